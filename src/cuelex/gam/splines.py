"""Thin plate (Wood 2003) and cubic (Wood 2017, 5.3.1) regression splines, in mgcv's coordinates."""

import math
import random
from dataclasses import dataclass
from itertools import product

import numpy as np

from cuelex.errors import UserError

MAX_KNOTS = 2000
_DENSE_EIGEN = 120
_CHUNK = 16


@dataclass
class Spline:
    """Basis functions: the primitives at `knots` times `weights`. Order 0 is the cubic spline."""

    order: int
    shift: np.ndarray
    knots: np.ndarray
    weights: np.ndarray

    def __post_init__(self) -> None:
        # Building, fitting and summarising a model all ask for the basis at the same points.
        self.latest: tuple[np.ndarray, np.ndarray] | None = None

    def __call__(self, x: np.ndarray) -> np.ndarray:
        latest = self.latest
        if latest is None or not np.array_equal(latest[0], x):
            latest = self.latest = x, self._evaluate(x)
        return latest[1]

    def _evaluate(self, x: np.ndarray) -> np.ndarray:
        x = x - self.shift
        if self.order == 0:
            return _cubic_basis(x[:, 0], self.knots[:, 0]) @ self.weights
        count = len(self.knots)
        radial = _radial_product(x, self.knots, self.weights[:count], self.order)
        return radial + _polynomials(x, self.order) @ self.weights[count:]


@dataclass
class PenalisedSpline:
    spline: Spline
    penalty: np.ndarray
    null_dim: int

    def transformed(self, matrix: np.ndarray, null_dim: int) -> "PenalisedSpline":
        old = self.spline
        spline = Spline(old.order, old.shift, old.knots, old.weights @ matrix)
        if old.latest is not None:
            spline.latest = old.latest[0], old.latest[1] @ matrix
        return PenalisedSpline(spline, matrix.T @ self.penalty @ matrix, null_dim)


def cubic(x: np.ndarray, k: int | None, label: str) -> PenalisedSpline:
    if x.shape[1] > 1:
        raise UserError(f'{label}: bs="cr" takes one variable; use te() for more')
    distinct = np.unique(x)
    k = 10 if k is None else k
    _check_size(label, k, 3, len(distinct))
    knots = np.quantile(distinct, np.linspace(0, 1, k))
    differences, curvature = _curvature(knots)
    spline = Spline(0, np.zeros(1), knots[:, None], np.eye(k))
    return PenalisedSpline(spline, differences.T @ curvature[1:-1], 2)


def thin_plate(x: np.ndarray, k: int | None, order: int | None, label: str) -> PenalisedSpline:
    d = x.shape[1]
    if order is None:
        order = (d + 1) // 2 + 1
    if 2 * order <= d:
        raise UserError(f"{label}: m must be at least {d // 2 + 1}")
    null_dim = math.comb(order + d - 1, d)
    k = null_dim + (8, 27, 100)[min(d, 3) - 1] if k is None else k
    shift = x.mean(axis=0)
    knots = _thin_plate_knots(x - shift)
    _check_size(label, k, null_dim + 1, len(knots))

    values, vectors = _leading_eigenpairs(knots, k, order)
    free = _null_basis(_polynomials(knots, order).T @ vectors)
    weights = np.zeros((len(knots) + null_dim, k))
    weights[: len(knots), :-null_dim] = vectors @ free
    weights[len(knots) :, -null_dim:] = np.eye(null_dim)
    penalty = np.zeros((k, k))
    penalty[:-null_dim, :-null_dim] = free.T * values @ free
    spline = Spline(order, shift, knots, weights)
    size = np.sqrt(np.mean(spline(x) ** 2, axis=0))
    if not size.all():
        raise UserError(f"{label}: one of its variables is constant")
    return PenalisedSpline(spline, penalty, null_dim).transformed(np.diag(1 / size), null_dim)


def _check_size(label: str, k: int, smallest: int, distinct: int) -> None:
    if k < smallest:
        raise UserError(f"{label}: k must be at least {smallest}")
    if distinct < k:
        advice = f"set k={distinct} or less" if distinct >= smallest else "use a linear term"
        raise UserError(f"{label}: {distinct} distinct value(s) are too few for k={k}; {advice}")


def _thin_plate_knots(x: np.ndarray) -> np.ndarray:
    distinct = np.unique(x)[:, None] if x.shape[1] == 1 else np.unique(x, axis=0)
    if len(distinct) <= MAX_KNOTS:
        return distinct
    if x.shape[1] > 1:
        # mgcv draws from the points sorted as text.
        texts = ["*".join(f"{value:.15g}" for value in point) for point in distinct.tolist()]
        distinct = distinct[np.argsort(texts)]
    return distinct[np.sort(_sample_as_r_does(len(distinct), MAX_KNOTS))]


def _sample_as_r_does(population: int, count: int) -> list[int]:
    """R's `set.seed(1); sample(population, count)`, from 0: the draw by which mgcv picks knots."""
    words = [1]
    for _ in range(51 + 624):
        words.append((69069 * words[-1] + 1) % 2**32)
    twister = random.Random()
    twister.setstate((3, (*words[-624:], 624), None))
    moved: dict[int, int] = {}
    chosen = []
    for left in range(population, population - count, -1):
        bits, index = (left - 1).bit_length(), left
        while index >= left:
            index = 0
            for _ in range(bits // 16 + 1):
                index = index << 16 | twister.getrandbits(16)
            index %= 2**bits
        chosen.append(moved.get(index, index))
        moved[index] = moved.get(left - 1, left - 1)
    return chosen


def _curvature(knots: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Maps from a natural spline's values at the knots to slope changes and second derivatives."""
    gaps = np.diff(knots)
    differences = np.diff(np.diff(np.eye(len(knots)), axis=0) / gaps[:, None], axis=0)
    band = np.diag((gaps[:-1] + gaps[1:]) / 3)
    band += np.diag(gaps[1:-1] / 6, 1) + np.diag(gaps[1:-1] / 6, -1)
    return differences, np.pad(np.linalg.solve(band, differences), ((1, 1), (0, 0)))


def _cubic_basis(x: np.ndarray, knots: np.ndarray) -> np.ndarray:
    """The cardinal natural splines, which continue as straight lines beyond the end knots."""
    left = np.clip(np.searchsorted(knots, x) - 1, 0, len(knots) - 2)
    gap = np.diff(knots)[left]
    along = (x - knots[left]) / gap
    curvature = _curvature(knots)[1]
    basis = np.zeros((len(x), len(knots)))
    for knot, share in ((left, 1 - along), (left + 1, along)):
        bend = np.maximum(share, 0) ** 3 - share
        basis += (bend * gap**2 / 6)[:, None] * curvature[knot]
        basis[np.arange(len(x)), knot] += share
    return basis


def _polynomials(x: np.ndarray, order: int) -> np.ndarray:
    powers = [p[::-1] for p in product(range(order), repeat=x.shape[1]) if sum(p) < order]
    return np.column_stack([np.prod(x ** np.array(power), axis=1) for power in powers])


def _radial_constant(d: int, m: int) -> float:
    common = math.pi ** (d / 2) * math.factorial(m - 1) * 4**m
    if d % 2:
        return math.gamma(d / 2 - m) / common
    return 2 * (-1) ** (m + 1 + d // 2) / (common * math.factorial(m - d // 2))


def _radial(x: np.ndarray, knots: np.ndarray, order: int) -> np.ndarray:
    d, values = x.shape[1], np.empty((len(x), len(knots)))
    for first in range(0, len(x), _CHUNK):
        part = x[first : first + _CHUNK]
        squared = np.asarray(sum((part[:, [axis]] - knots[:, axis]) ** 2 for axis in range(d)))
        shape = np.sqrt(squared) if d % 2 else np.log(squared + 1e-300) * squared / 2
        for _ in range(order - d // 2 - 1):
            shape *= squared
        values[first : first + _CHUNK] = shape * _radial_constant(d, order)
    return values


def _radial_product(
    x: np.ndarray, knots: np.ndarray, weights: np.ndarray, order: int
) -> np.ndarray:
    """The radial basis at `x` times `weights`, without holding the basis."""
    if x.shape[1] > 1:
        distinct, inverse = np.unique(x, axis=0, return_inverse=True)
        parts = np.array_split(distinct, len(distinct) // 256 + 1)
        return np.vstack([_radial(part, knots, order) @ weights for part in parts])[inverse]
    # In one dimension |x - knot|^power is a polynomial on each side of x, so running sums over
    # the sorted knots replace the n-by-knots matrix.
    power, position = 2 * order - 1, np.searchsorted(knots[:, 0], x[:, 0])
    result = np.zeros((len(x), weights.shape[1]))
    sums = np.zeros((len(knots) + 1, weights.shape[1]))
    moments = weights
    for degree in range(power + 1):
        np.cumsum(moments, axis=0, out=sums[1:])
        result *= x
        result += (math.comb(power, degree) * (2 * sums - sums[-1]))[position]
        moments = moments * -knots
    return result * _radial_constant(1, order)


def _leading_eigenpairs(knots: np.ndarray, k: int, order: int) -> tuple[np.ndarray, np.ndarray]:
    """The k eigenpairs of the radial matrix that are largest in size, by descending value."""
    count = len(knots)
    if count <= max(_DENSE_EIGEN, 3 * k):
        values, vectors = np.linalg.eigh(_radial(knots, knots, order))
    else:
        from scipy.sparse.linalg import LinearOperator, eigsh

        if knots.shape[1] > 1:
            operator = _radial(knots, knots, order)
        else:
            operator = LinearOperator(
                (count, count),
                lambda v: _radial_product(knots, knots, v.reshape(-1, 1), order),
                dtype=float,
            )
        values, vectors = eigsh(operator, k, v0=np.random.default_rng(0).normal(size=count))
    kept = np.argsort(-np.abs(values))[:k]
    kept = kept[np.argsort(-values[kept])]
    return values[kept], vectors[:, kept]


def _null_basis(constraints: np.ndarray) -> np.ndarray:
    """An orthonormal basis of what the constraints leave free, by reflections from the right."""
    rotation = np.linalg.qr(constraints.T[::-1], mode="complete")[0]
    return rotation[::-1, ::-1][:, : -len(constraints)]
