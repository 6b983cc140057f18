"""Solving (X'WX + S) b = r, with the largest grouping factor eliminated by Schur complement.

Coefficients of different levels of one factor never share a row, so their part of X'WX is block
diagonal. Only what is left is factored as a dense matrix.
"""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy import sparse
from scipy.linalg import lapack

from cuelex.gam.design import Design
from cuelex.gam.terms import Term

_WORTH_ELIMINATING = 40


@dataclass
class Partition:
    """`group[level]` lists the eliminated coefficients of a level, `rest` all the others."""

    group: np.ndarray
    rest: np.ndarray

    @cached_property
    def flat(self) -> np.ndarray:
        return self.group.ravel()

    @cached_property
    def position(self) -> np.ndarray:
        """Each coefficient's place in the order: eliminated ones first, then the rest."""
        return np.argsort(np.concatenate([self.flat, self.rest]))

    def blocks_at(self, blocks: np.ndarray, a: np.ndarray, b: np.ndarray) -> np.ndarray:
        """Entries (a, b) of a block-diagonal matrix, by place among the eliminated."""
        width = self.group.shape[1]
        return blocks[a // width, a % width, b % width] * (a // width == b // width)

    def submatrix(
        self, parts: tuple[np.ndarray, np.ndarray, np.ndarray], rows: np.ndarray, cols: np.ndarray
    ) -> np.ndarray:
        """Rows and columns of the symmetric matrix held as (blocks, cross, rest)."""
        blocks, cross, rest = parts
        cut, a, b = self.flat.size, self.position[rows], self.position[cols]
        ag, ar, bg, br = a[a < cut], a[a >= cut] - cut, b[b < cut], b[b >= cut] - cut
        result = np.zeros((len(a), len(b)))
        result[np.ix_(a >= cut, b >= cut)] = rest[np.ix_(ar, br)]
        if cut:
            result[np.ix_(a < cut, b >= cut)] = cross[np.ix_(ag, br)]
            result[np.ix_(a >= cut, b < cut)] = cross[np.ix_(bg, ar)].T
            width = self.group.shape[1]
            i, j = np.nonzero((ag // width)[:, None] == bg // width)
            places = np.flatnonzero(a < cut)[i], np.flatnonzero(b < cut)[j]
            result[places] = self.blocks_at(blocks, ag[i], bg[j])
        return result


def choose_partition(terms: list[Term], design: Design) -> Partition:
    """Eliminate as many coefficients as can be with each row touching a single level."""
    random = [term for term in terms if term.random]
    best = np.zeros((0, 1), dtype=np.int64)
    for seed in random:
        members: list[Term] = []
        alike = [
            t for t in random if t.groups == seed.groups and {*t.variables} & {*seed.variables}
        ]
        for term in [seed, *(t for t in alike if t is not seed)]:
            spans = [
                np.arange(t.start, t.span.stop).reshape(t.groups, -1) for t in [*members, term]
            ]
            group = np.hstack(spans)
            if not _rows_stay_in_one_level(group, design):
                continue
            members.append(term)
            if group.size > max(best.size, _WORTH_ELIMINATING):
                best = group
    return Partition(best, np.setdiff1d(np.arange(design.size), best))


def _rows_stay_in_one_level(group: np.ndarray, design: Design) -> bool:
    level = np.full(design.size, -1, dtype=np.int32)
    level[group] = np.arange(len(group))[:, None]
    touched = np.where(design.entries != 0, level[design.columns], -1)
    return bool(((touched < 0) | (touched == touched.max(axis=1, keepdims=True))).all())


@dataclass
class Gram:
    """X'WX as blocks (level, width, width), cross (eliminated, rest) and rest (rest, rest)."""

    partition: Partition
    blocks: np.ndarray
    cross: np.ndarray
    rest: np.ndarray

    @classmethod
    def of(cls, design: Design, weights: np.ndarray, partition: Partition) -> "Gram":
        (levels, width), fixed = partition.group.shape, design.dense.shape[1]
        root = np.sqrt(weights)
        dense = design.dense * root[:, None]
        blocks = np.zeros((levels, width, width))
        if design.size == fixed:
            return cls(partition, blocks, np.zeros((0, fixed)), dense.T @ dense)
        random = design.random.copy()
        random.data *= np.repeat(root, design.columns.shape[1])
        mixed, pairs = random.T @ dense, sparse.coo_array(random.T @ random)
        group, others, cut = partition.flat - fixed, partition.rest[fixed:] - fixed, levels * width
        right = np.zeros((design.size, len(partition.rest)))
        right[:cut, :fixed], right[cut + fixed :, :fixed] = mixed[group], mixed[others]
        right[cut : cut + fixed] = np.hstack([dense.T @ dense, mixed[others].T])
        a, b = partition.position[pairs.row + fixed], partition.position[pairs.col + fixed]
        right[a[b >= cut], b[b >= cut] - cut] = pairs.data[b >= cut]
        inside = (a < cut) & (b < cut) & (a // width == b // width)
        blocks[a[inside] // width, a[inside] % width, b[inside] % width] = pairs.data[inside]
        return cls(partition, blocks, right[:cut], right[cut:])

    def diagonal(self) -> np.ndarray:
        return _diagonal(self.partition, self.blocks, self.rest)

    def level_blocks(self, levels: np.ndarray) -> np.ndarray:
        """The diagonal blocks of one term, whose coefficients are given level by level."""
        places, cut = self.partition.position[levels], self.partition.flat.size
        a, b = places[:, :, None], places[:, None, :]
        if places[0, 0] < cut:
            return self.partition.blocks_at(self.blocks, a, b)
        return self.rest[a - cut, b - cut]

    def submatrix(self, rows: np.ndarray, cols: np.ndarray) -> np.ndarray:
        return self.partition.submatrix((self.blocks, self.cross, self.rest), rows, cols)


def _diagonal(partition: Partition, blocks: np.ndarray, rest: np.ndarray) -> np.ndarray:
    values = np.concatenate([np.diagonal(blocks, axis1=1, axis2=2).ravel(), np.diag(rest)])
    return values[partition.position]


def cholesky(matrix: np.ndarray) -> np.ndarray:
    """The lower factor. LAPACK is called directly: small fits make thousands of calls."""
    if not matrix.size:
        return matrix
    factor, info = lapack.dpotrf(matrix.T, lower=1)
    if info:
        raise np.linalg.LinAlgError("not positive definite")
    return factor


def cholesky_inverse(factor: np.ndarray) -> np.ndarray:
    if not factor.size:
        return factor
    lower = lapack.dpotri(factor, lower=1)[0]
    full = lower + lower.T
    np.fill_diagonal(full, np.diag(lower))
    return full


def _log_det(factor: np.ndarray) -> float:
    return 2 * float(np.log(np.diagonal(factor, axis1=-2, axis2=-1)).sum())


class Factorisation:
    """Of X'WX plus a diagonal penalty."""

    def __init__(self, gram: Gram, penalty: np.ndarray) -> None:
        self.partition = partition = gram.partition
        self.schur = gram.rest + np.diag(penalty[partition.rest])
        self.blocks, self.link, self.block_log_det = gram.blocks, gram.cross, 0.0
        if partition.flat.size:
            shape = partition.group.shape
            factors = np.linalg.cholesky(
                gram.blocks + penalty[partition.group][:, :, None] * np.eye(shape[1])
            )
            roots = np.linalg.inv(factors)
            half = roots @ gram.cross.reshape(*shape, -1)
            self.blocks, self.block_log_det = roots.mT @ roots, _log_det(factors)
            self.link = (roots.mT @ half).reshape(gram.cross.shape)
            half = half.reshape(gram.cross.shape)
            self.schur -= half.T @ half
        self.factor = cholesky(self.schur)

    def solve(self, right: np.ndarray) -> np.ndarray:
        partition, result = self.partition, np.empty_like(right)
        top, bottom = right[partition.flat], right[partition.rest]
        if len(bottom):
            bottom = lapack.dpotrs(self.factor, bottom - self.link.T @ top, lower=1)[0]
        if len(top):
            within = self.blocks @ top.reshape(*partition.group.shape, -1)
            result[partition.flat] = within.reshape(top.shape) - self.link @ bottom
        result[partition.rest] = bottom
        return result

    def inverse(self, among: np.ndarray | None = None) -> tuple["Inverse", float]:
        """The inverse and log determinant of the matrix, or of its rows and columns `among`."""
        if among is None:
            factor, rest = self.factor, cholesky_inverse(self.factor)
        else:
            kept = np.ix_(among[self.partition.rest], among[self.partition.rest])
            factor, rest = cholesky(self.schur[kept]), np.zeros_like(self.schur)
            rest[kept] = cholesky_inverse(factor)
        inverse = Inverse(self.partition, self.blocks, self.link, rest)
        return inverse, self.block_log_det + _log_det(factor)


@dataclass
class Inverse:
    """V = [[blocks + link rest link', -link rest], [-rest link', rest]], never held in full."""

    partition: Partition
    blocks: np.ndarray
    link: np.ndarray
    rest: np.ndarray

    @cached_property
    def cross(self) -> np.ndarray:
        return self.link @ -self.rest

    @cached_property
    def own_blocks(self) -> np.ndarray:
        """The diagonal blocks of V's eliminated part."""
        shape = (*self.partition.group.shape, len(self.rest))
        return self.blocks - self.cross.reshape(shape) @ self.link.reshape(shape).mT

    def diagonal(self) -> np.ndarray:
        return _diagonal(self.partition, self.own_blocks, self.rest)

    def submatrix(self, rows: np.ndarray, cols: np.ndarray) -> np.ndarray:
        result = self.partition.submatrix((self.blocks, self.cross, self.rest), rows, cols)
        cut, position = self.partition.flat.size, self.partition.position
        a, b = position[rows], position[cols]
        result[np.ix_(a < cut, b < cut)] -= self.cross[a[a < cut]] @ self.link[b[b < cut]].T
        return result

    def pair_traces(self, diagonals: np.ndarray) -> np.ndarray:
        """tr(V A V B) for every pair of diagonal matrices A and B, given as rows."""
        outer, inner = diagonals[:, self.partition.rest], diagonals[:, self.partition.flat]
        traces = outer @ self.rest**2 @ outer.T
        if not inner.any():
            return traces
        mixed = inner @ self.cross**2 @ outer.T
        stacked = diagonals[:, self.partition.group].transpose(1, 0, 2)
        within = self.blocks * (2 * self.own_blocks - self.blocks)
        traces += mixed + mixed.T + (stacked @ within @ stacked.mT).sum(axis=0)
        products = {}
        for index in np.flatnonzero(inner.any(axis=1)):
            used = np.flatnonzero(inner[index])
            products[index] = (self.cross[used].T * inner[index, used]) @ self.link[used]
        for j, first in products.items():
            for k, second in products.items():
                traces[j, k] += np.einsum("ab,ba->", first, second)
        return traces

    def row_variances(self, design: Design) -> np.ndarray:
        """diag(X V X'), for a design whose rows each touch one eliminated level."""
        fixed, cut = design.dense.shape[1], self.partition.flat.size
        spread = design.dense @ self.rest[:fixed, :fixed]
        if not design.columns.size:
            return np.einsum("ij,ij->i", spread, design.dense)
        spread += 2 * (
            design.random @ self.submatrix(np.arange(fixed, design.size), np.arange(fixed))
        )
        result = np.einsum("ij,ij->i", spread, design.dense)
        places, entries = self.partition.position[design.columns].T.copy(), design.entries.T.copy()
        for i in range(len(places)):
            for j in range(i + 1):
                a, b = sorted((places[i], places[j]), key=lambda column: column[0])
                if b[0] < cut:
                    values = self.partition.blocks_at(self.own_blocks, a, b)
                else:
                    values = self.cross[a, b - cut] if a[0] < cut else self.rest[a - cut, b - cut]
                result += (1 if i == j else 2) * values * entries[i] * entries[j]
        return result

    def transformed(self, columns: np.ndarray, forward: np.ndarray, back: np.ndarray) -> "Inverse":
        """V after the dense coefficients `columns` are multiplied by `forward`."""
        link, rest = self.link.copy(), self.rest.copy()
        link[:, columns] = link[:, columns] @ back
        rest[columns] = forward @ rest[columns]
        rest[:, columns] = rest[:, columns] @ forward.T
        return replace(self, link=link, rest=rest)


def dense_inverse(matrix: np.ndarray) -> Inverse:
    """An inverse that is already held in full."""
    nothing = Partition(np.zeros((0, 1), dtype=np.int64), np.arange(len(matrix)))
    return Inverse(nothing, np.zeros((0, 1, 1)), matrix[:0], matrix)
