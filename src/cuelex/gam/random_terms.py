"""The test that a random, or otherwise fully penalised, term is zero (Wood 2013b).

Other random effects count as part of the error, and smooths as fixed. The statistic is a quadratic
form b'Gb in the term's coefficients. With C their covariance under the null hypothesis, it is a
sum of chi-squared variables weighted by the eigenvalues of GC.
"""

from dataclasses import dataclass

import numpy as np
from scipy import linalg

from cuelex.gam.algebra import Gram, Inverse
from cuelex.gam.chisquare import matching_three_moments
from cuelex.gam.terms import Term

_EXACT_UP_TO = 500


@dataclass
class _LowRank:
    """A block-diagonal matrix plus `left @ right.T`."""

    blocks: np.ndarray
    left: np.ndarray
    right: np.ndarray

    def __matmul__(self, values: np.ndarray) -> np.ndarray:
        return _blockwise(self.blocks, values) + self.left @ (self.right.T @ values)

    def toarray(self) -> np.ndarray:
        (levels, width, _), full = self.blocks.shape, self.left @ self.right.T
        every = np.arange(levels)
        full.reshape(levels, width, levels, width)[every, :, every] += self.blocks
        return full

    def times(self, other: "_LowRank") -> "_LowRank":
        left = np.hstack([self @ other.left, self.left])
        right = np.hstack([other.right, _blockwise(other.blocks.mT, self.right)])
        return _LowRank(self.blocks @ other.blocks, left, right)

    def power_traces(self) -> tuple[float, float, float]:
        """The traces of the matrix, its square and its cube."""
        once = _blockwise(self.blocks, self.left)
        plain, through = self.right.T @ self.left, self.right.T @ once
        square = self.blocks @ self.blocks
        first = np.einsum("gii->", self.blocks) + np.trace(plain)
        second = np.einsum("gii->", square) + 2 * np.trace(through) + np.sum(plain * plain.T)
        third = np.sum(square * self.blocks.mT) + np.sum(plain @ plain * plain.T)
        third += 3 * (
            np.sum(self.right * _blockwise(self.blocks, once)) + np.sum(through * plain.T)
        )
        return first, second, third


def _blockwise(blocks: np.ndarray, values: np.ndarray) -> np.ndarray:
    stacked = values.reshape(len(blocks), blocks.shape[2], -1)
    return (blocks @ stacked).reshape(len(blocks) * blocks.shape[1], *values.shape[1:])


def null_distribution(
    term: Term,
    beta: np.ndarray,
    gram: Gram,
    inverse: Inverse,
    penalty: np.ndarray,
    error: np.ndarray,
) -> tuple[float, np.ndarray, np.ndarray]:
    """The unscaled statistic, and the weights and degrees of freedom of its chi-squared parts.

    `error` marks the coefficients of the other random effects.
    """
    columns = np.arange(term.start, term.span.stop)
    own = np.isin(np.arange(len(beta)), columns)
    form = _quadratic_form(gram, penalty, error, own)
    statistic = float(beta[columns] @ (form @ beta[columns]))
    fixed_penalty = np.where(error, 0, penalty)
    if isinstance(form, _LowRank):
        covariance = _eliminated_covariance(inverse, fixed_penalty, own)
        if term.size > max(_EXACT_UP_TO, 2 * len(inverse.rest)):
            return statistic, *matching_three_moments(*form.times(covariance).power_traces())
        form, dense = form.toarray(), covariance.toarray()
    else:
        shrunk = np.flatnonzero(fixed_penalty)
        spread = inverse.submatrix(columns, shrunk) * np.sqrt(fixed_penalty[shrunk])
        dense = inverse.submatrix(columns, columns) - spread @ spread.T
    weights = linalg.eigvalsh(dense, form, type=2, driver="gv", check_finite=False)
    return statistic, weights, np.ones(len(weights))


def _quadratic_form(
    gram: Gram, penalty: np.ndarray, error: np.ndarray, own: np.ndarray
) -> np.ndarray | _LowRank:
    """G: the Schur complement on the term of X'X + S, with the error terms' block set to -S."""
    group, rest = gram.partition.group, gram.partition.rest
    signed = np.where(error, -penalty, penalty)
    dense = gram.rest * ~np.outer(error[rest], error[rest]) + np.diag(signed[rest])
    if group.size:
        inner = error[group[0]]
        blocks = gram.blocks * ~np.outer(inner, inner) + signed[group][:, None] * np.eye(len(inner))
        cross = gram.cross.reshape(*group.shape, -1) * ~np.outer(inner, error[rest])
        mine, other = own[group[0]], ~own[group[0]]
        pivots = np.linalg.inv(blocks[:, other][:, :, other])
        solved, between = pivots @ cross[:, other], blocks[:, mine][:, :, other]
        dense -= np.tensordot(cross[:, other], solved, ([0, 1], [0, 1]))
        if mine.any():
            reduced = (cross[:, mine] - between @ solved).reshape(own.sum(), len(rest))
            within = blocks[:, mine][:, :, mine] - between @ pivots @ between.mT
            return _LowRank(within, -_solve(dense, reduced.T).T, reduced)
    mine, other = own[rest], ~own[rest]
    between = dense[np.ix_(other, mine)]
    return dense[np.ix_(mine, mine)] - between.T @ _solve(dense[np.ix_(other, other)], between)


def _solve(matrix: np.ndarray, right: np.ndarray) -> np.ndarray:
    """Scaled to a unit diagonal first, since penalties differ by many orders of magnitude."""
    scale = np.abs(np.diag(matrix))[:, None] ** -0.5
    return scale * np.linalg.solve(scale * matrix * scale.T, scale * right)


def _eliminated_covariance(inverse: Inverse, penalty: np.ndarray, own: np.ndarray) -> _LowRank:
    """C = V - VSV on the term's coefficients, where the term is among the eliminated."""
    partition, link = inverse.partition, inverse.link
    rows, mine = own[partition.flat], own[partition.group[0]]
    shrunk = inverse.blocks * penalty[partition.group][:, None]
    blocks = (inverse.blocks - shrunk @ inverse.blocks)[:, mine][:, :, mine]
    cross, pulled = inverse.cross[rows], _blockwise(shrunk[:, mine], link)
    middle = link.T * penalty[partition.flat] @ link + np.diag(penalty[partition.rest])
    left = np.hstack([pulled - link[rows] - cross @ middle, cross])
    return _LowRank(blocks, left, np.hstack([cross, pulled]))


def added_rank(term: Term, gram: Gram, unpenalised: np.ndarray) -> int:
    """How many directions the term adds to those of the unpenalised columns."""
    levels = np.arange(term.start, term.span.stop).reshape(term.groups, term.width)
    values, vectors = np.linalg.eigh(gram.level_blocks(levels))
    kept = values > 1e-11 * values.max(axis=1, keepdims=True)
    if not len(unpenalised):
        return int(kept.sum())
    cross = gram.submatrix(levels.ravel(), unpenalised).reshape(*levels.shape, -1)
    explained = (vectors.mT @ cross)[kept] / np.sqrt(values[kept])[:, None]
    shares = linalg.eigvalsh(explained.T @ explained, gram.submatrix(unpenalised, unpenalised))
    return int(kept.sum() - np.sum(shares > 1 - 1e-9))
