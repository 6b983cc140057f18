"""A penalised regression made ready to fit: errors whitened and aliased columns set aside."""

from functools import cached_property

import numpy as np
from scipy.linalg import solve_triangular

from cuelex.errors import UserError
from cuelex.gam.algebra import Gram, choose_partition
from cuelex.gam.design import Design, penalty_matrix
from cuelex.gam.terms import Term
from cuelex.limits import require_memory


class Whitening:
    """Turns weighted errors with AR(1) correlation into independent ones of equal variance."""

    def __init__(self, weights: np.ndarray, rho: float, starts: np.ndarray | None) -> None:
        self.root = np.sqrt(weights)
        self.own, self.previous = np.ones(len(weights)), np.zeros(len(weights))
        if rho and starts is not None:
            self.own[~starts] = 1 / np.sqrt(1 - rho**2)
            self.previous[~starts] = -rho * self.own[~starts]
        self.own *= self.root
        self.previous *= np.roll(self.root, 1)
        self.log_jacobian = float(np.log(self.own[weights > 0]).sum())

    def values(self, values: np.ndarray) -> np.ndarray:
        return self.own * values + self.previous * np.roll(values, 1)

    def design(self, design: Design) -> Design:
        own = design.scaled(self.own)
        if not self.previous.any():
            return own
        lagged = design.scaled(np.roll(self.previous, -1))
        dense, columns, entries = (
            np.roll(part, 1, axis=0) for part in (lagged.dense, lagged.columns, lagged.entries)
        )
        return Design(
            own.dense + dense,
            np.hstack([own.columns, columns]),
            np.hstack([own.entries, entries]),
            design.size,
        )


class Problem:
    """The unpenalised columns are made orthonormal, which reveals those that are aliased and keeps
    the normal equations well conditioned. `forward` maps their coefficients back."""

    def __init__(
        self,
        terms: list[Term],
        design: Design,
        offset: np.ndarray,
        weights: np.ndarray,
        method: str,
        log_jacobian: float = 0.0,
    ) -> None:
        self.terms, self.offset, self.weights = terms, offset, weights
        self.method, self.log_jacobian = method, log_jacobian
        self.penalties = penalty_matrix(terms)
        self.penalty_labels = [term.label for term in terms for _ in term.penalties]
        self.penalised = self.penalties.sum(axis=0) > 0
        self.partition = choose_partition(terms, design)
        require_memory(
            8.0 * 10 * design.size * len(self.partition.rest),
            f"a model with {design.size:,} coefficients",
            f"simplify {self.widest_term()}",
        )
        self.free = np.flatnonzero(~self.penalised)
        used = np.count_nonzero(weights)
        if used <= len(self.free):
            raise UserError(
                f"{used} rows are too few for {len(self.free)} unpenalised coefficients; "
                f"simplify {self.widest_term()}"
            )
        columns = design.dense[:, self.free]
        self.forward, self.back, kept = _orthonormalise(columns[weights > 0])
        self.aliased = np.zeros(design.size, dtype=bool)
        self.aliased[self.free[~kept]] = True
        self.n_unpenalised = int(kept.sum())
        self.log_det_shift = 2 * float(np.log(np.abs(np.diag(self.back)[kept])).sum())
        dense = design.dense.copy()
        dense[:, self.free] = columns @ self.forward
        self.design = Design(dense, design.columns, design.entries, design.size)

    @cached_property
    def gram(self) -> Gram:
        return self.weighted_gram(self.weights)

    def weighted_gram(self, weights: np.ndarray) -> Gram:
        return Gram.of(self.design, weights, self.partition)

    def term_at(self, column: int) -> str:
        return next(term.label for term in self.terms if term.start <= column < term.span.stop)

    def widest_term(self) -> str:
        return max(self.terms, key=lambda term: term.size).label


def _orthonormalise(columns: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """R's inverse and R of a QR factorisation that skips columns spanned by earlier ones."""
    count = columns.shape[1]
    forward, back, kept = np.zeros((count, count)), np.zeros((count, count)), np.ones(count, bool)
    if not count:
        return forward, back, kept
    full: np.ndarray = np.asarray(np.linalg.qr(columns, mode="r"))
    r = full
    lengths = np.linalg.norm(full, axis=0)
    while (spanned := np.abs(np.diag(r)) <= 1e-9 * lengths[kept]).any():
        kept[np.flatnonzero(kept)[spanned.argmax()]] = False
        r = np.asarray(np.linalg.qr(full[:, kept], mode="r"))
    back[np.ix_(kept, kept)] = r
    forward[np.ix_(kept, kept)] = solve_triangular(r, np.eye(len(r)))
    return forward, back, kept
