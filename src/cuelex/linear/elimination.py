"""Exact elimination of the loosely coupled unknowns of a sparse, positive definite system.

Most n-grams occur in a few words and meet few other n-grams. Unknowns that do not meet each other
form a diagonal block, so a whole set of them leaves by one sparse Schur complement. A few dozen
such rounds leave a core that is much cheaper to factor than the whole.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy import sparse

SMALL_ORDER = 200
SPARSE_COST = 250  # dense floating-point operations that take as long as one sparse entry
MAX_ENTRIES = 40_000_000


@dataclass(frozen=True)
class _Round:
    gone: np.ndarray
    kept: np.ndarray
    pivots: np.ndarray
    multipliers: sparse.csr_array  # gone × all unknowns


@dataclass(frozen=True)
class Reduced:
    rounds: list[_Round]
    core: sparse.csr_array

    def solve(
        self, right: np.ndarray, solve_core: Callable[[np.ndarray], np.ndarray]
    ) -> np.ndarray:
        """Solve the whole system, given a solver for the core; `right` is overwritten."""
        if not self.rounds:
            return solve_core(right)
        right = np.ascontiguousarray(right)
        for step in self.rounds:
            touched = np.unique(step.multipliers.indices)
            right[touched] -= step.multipliers.T.tocsr()[touched] @ right[step.gone]
        if len(kept := self.rounds[-1].kept):
            right[kept] = solve_core(right[kept])
        for step in reversed(self.rounds):
            right[step.gone] = right[step.gone] / step.pivots[:, None] - step.multipliers @ right
        return right


def eliminate(matrix: sparse.csr_array) -> Reduced:
    total = matrix.shape[0]
    names = np.arange(total)
    rounds = []
    while (order := matrix.shape[0]) > SMALL_ORDER and matrix.nnz < MAX_ENTRIES:
        chosen = _independent_set(matrix)
        gone, kept = np.flatnonzero(chosen), np.flatnonzero(~chosen)
        work = matrix.nnz + (np.diff(matrix.indptr)[gone].astype(float) ** 2).sum() / 4
        if (order**3 - len(kept) ** 3) / 3 < SPARSE_COST * work:
            break
        pivots = matrix.diagonal()[gone]
        coupling = matrix[gone][:, kept]
        multipliers = sparse.csr_array(sparse.diags_array(1 / pivots) @ coupling)
        matrix = matrix[kept][:, kept] - coupling.T.tocsr() @ multipliers
        widened = sparse.csr_array(
            (multipliers.data, names[kept][multipliers.indices], multipliers.indptr),
            shape=(len(gone), total),
        )
        rounds.append(_Round(names[gone], names[kept], pivots, widened))
        names = names[kept]
    return Reduced(rounds, matrix)


def _independent_set(matrix: sparse.csr_array) -> np.ndarray:
    """Unknowns with few neighbours, none of them a neighbour of another, fewest first."""
    degrees = np.diff(matrix.indptr)
    chosen, blocked = np.zeros((2, len(degrees)), dtype=bool)
    starts = matrix.indptr.tolist()
    for unknown in np.argsort(degrees, kind="stable")[: len(degrees) // 2].tolist():
        if not blocked[unknown]:
            chosen[unknown] = True
            blocked[matrix.indices[starts[unknown] : starts[unknown + 1]]] = True
    return chosen
