"""The model matrix: dense columns for fixed terms, then sparse ones for random terms."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import product

import numpy as np
from scipy import sparse

from cuelex.errors import UserError
from cuelex.gam.formula import Formula
from cuelex.gam.smooths import smooth_terms
from cuelex.gam.terms import Term, coded
from cuelex.gam.variables import Variables
from cuelex.limits import require_memory


@dataclass
class Design:
    """Row i has `dense[i]` first, and `entries[i]` in the columns `columns[i]` of `size`."""

    dense: np.ndarray
    columns: np.ndarray
    entries: np.ndarray
    size: int

    @cached_property
    def random(self) -> sparse.csr_array:
        (n, fixed), per_row = self.dense.shape, self.columns.shape[1]
        parts = self.entries.ravel(), self.columns.ravel() - fixed, np.arange(n + 1) * per_row
        return sparse.csr_array(parts, shape=(n, self.size - fixed))

    def __matmul__(self, coefficients: np.ndarray) -> np.ndarray:
        fixed = self.dense.shape[1]
        result = self.dense @ coefficients[:fixed]
        return result + self.random @ coefficients[fixed:] if self.size > fixed else result

    def transposed_times(self, values: np.ndarray) -> np.ndarray:
        top = self.dense.T @ values
        return np.concatenate([top, self.random.T @ values]) if self.size > len(top) else top

    def toarray(self) -> np.ndarray:
        require_memory(16.0 * len(self.dense) * self.size, "the model matrix", "ask for fewer rows")
        return np.hstack([self.dense, self.random.toarray()])

    def scaled(self, factors: np.ndarray) -> "Design":
        column = factors[:, None]
        return Design(self.dense * column, self.columns, self.entries * column, self.size)


def build_terms(formula: Formula, data: Variables, select: bool) -> list[Term]:
    """The formula's terms, with their places among the coefficients."""
    terms = _parametric_terms(formula, data)
    parametric = np.hstack([np.zeros((data.n, 0)), *(term.values(data) for term in terms)])
    terms += smooth_terms(formula.smooths, data, parametric, select)
    start = 0
    for term in sorted(terms, key=lambda term: term.random):
        term.start, start = start, start + term.size
    return terms


def build_design(terms: Iterable[Term], data: Variables, excluded: Iterable[str] = ()) -> Design:
    """The model matrix for `data`. Excluded terms get zeros, and their variables are not read."""
    terms, excluded = list(terms), set(excluded)
    dense = np.zeros((data.n, sum(term.size for term in terms if not term.random)))
    columns, entries = [np.zeros((data.n, 0), dtype=np.int64)], [np.zeros((data.n, 0))]
    for term in terms:
        if term.label in excluded:
            continue
        if term.random:
            first = term.start + term.group_codes(data) * term.width
            columns.append(first[:, None] + np.arange(term.width))
            entries.append(term.values(data))
        else:
            dense[:, term.span] = term.values(data)
    return Design(dense, np.hstack(columns), np.hstack(entries), sum(term.size for term in terms))


def penalty_matrix(terms: Iterable[Term]) -> np.ndarray:
    """One row per smoothing parameter: the diagonal of its penalty over all coefficients."""
    terms = list(terms)
    matrix = np.zeros((sum(len(term.penalties) for term in terms), sum(t.size for t in terms)))
    pairs = ((term, diagonal) for term in terms for diagonal in term.penalties)
    for row, (term, diagonal) in zip(matrix, pairs, strict=True):
        row[term.span] = np.tile(diagonal, term.groups)
    return matrix


def _parametric_terms(formula: Formula, data: Variables) -> list[Term]:
    terms = []
    if formula.intercept:
        terms.append(Term("(Intercept)", "parametric", [], null_dim=1, names=["(Intercept)"]))
    has_constant = formula.intercept
    for index, nodes in enumerate(formula.parametric):
        label, contrasts = ":".join(map(str, nodes)), []
        for node in nodes:
            # R's rule: a factor gets contrasts if the term without it is already in the model.
            others = set(nodes) - {node}
            covered = not others or any(others <= set(t) for t in formula.parametric[:index])
            contrasts.append(covered and has_constant)
            if data.is_factor(node):
                has_constant = True
                if len(data.levels(node)) < 2:
                    raise UserError(f"{label}: {node} has only one level, '{data.levels(node)[0]}'")
        factors = list(filter(data.is_factor, nodes))
        cells = math.prod(len(data.levels(node)) for node in factors)
        if factors and cells >= data.n:
            raise UserError(
                f"{label} has {cells} levels for {data.n} rows: is a numeric column stored as text?"
            )
        require_memory(40.0 * cells * (data.n + cells), label, 'make it random, with bs="re"')
        parts = [coded(data, *pair, label)[1] for pair in zip(nodes, contrasts, strict=True)]
        names = [":".join(cell[::-1]) for cell in product(*parts[::-1])]
        term = Term(label, "parametric", [*map(str, nodes)], contrasts=contrasts, names=names)
        term.width = term.null_dim = len(names)
        terms.append(term)
    return terms
