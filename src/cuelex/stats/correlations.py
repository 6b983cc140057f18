"""Correlations with p-values, and bootstrap intervals on them and on their differences."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy.special import betainc

from cuelex.errors import UserError

_CELLS_PER_BATCH = 4_000_000


@dataclass(frozen=True)
class Correlation:
    r: float
    p: float  # two-sided, from Student's t
    n: int


@dataclass(frozen=True)
class Interval:
    estimate: float
    low: float
    high: float


def correlate(
    x: ArrayLike, y: ArrayLike, method: str = "pearson", controls: ArrayLike | None = None
) -> Correlation:
    """Pearson's or Spearman's correlation over complete rows, partial if given `controls`.

    It is NaN if a variable is constant, or wholly explained by the controls.
    """
    extra = np.empty((np.size(x), 0)) if controls is None else np.asarray(controls, dtype=float)
    data = _complete_rows(np.column_stack([x, y, extra]), method)
    n, n_controls = len(data), data.shape[1] - 2
    df = n - 2 - n_controls
    if df < 1:
        return Correlation(np.nan, np.nan, n)
    r = _weighted_correlations(data, 1, np.ones((1, n)))[0, 0]
    return Correlation(float(r), float(betainc(df / 2, 0.5, 1 - r * r)), n)


class BootstrapCorrelations:
    """Several predictors' correlations with one response, on the same resamples of rows.

    Rows with any missing value are dropped, so that all correlations are about the same items.
    Intervals are percentile intervals. Spearman's ranks are taken once, before resampling.
    """

    def __init__(
        self,
        predictors: pd.DataFrame,
        response: ArrayLike,
        method: str = "pearson",
        controls: ArrayLike | None = None,
        resamples: int = 2000,
        level: float = 0.95,
        seed: int = 0,
    ) -> None:
        extra = [] if controls is None else [controls]
        data = _complete_rows(np.column_stack([predictors, response, *extra]), method)
        k = predictors.shape[1]
        if len(data) < data.shape[1] - k + 2:
            raise UserError(f"only {len(data)} complete rows: too few for a correlation")
        self.n, self.level = len(data), level
        self._tests = {
            name: correlate(data[:, i], data[:, k], controls=data[:, k + 1 :])
            for i, name in enumerate(predictors)
        }
        batches = _resample_weights(self.n, resamples, seed)
        draws = np.vstack([_weighted_correlations(data, k, weights) for weights in batches])
        self._draws = dict(zip(predictors, draws.T, strict=True))

    def table(self) -> pd.DataFrame:
        """One row a predictor: `predictor, r, low, high, p, n`."""
        rows = [
            (name, test.r, *_percentiles(self._draws[name], self.level), test.p, test.n)
            for name, test in self._tests.items()
        ]
        return pd.DataFrame(rows, columns=["predictor", "r", "low", "high", "p", "n"])

    def difference(self, first: str, second: str, absolute: bool = False) -> Interval:
        """r(first) − r(second), or with `absolute` the difference of their sizes."""
        size: Callable = np.abs if absolute else np.positive
        estimate = size(self._tests[first].r) - size(self._tests[second].r)
        draws = size(self._draws[first]) - size(self._draws[second])
        return Interval(float(estimate), *_percentiles(draws, self.level))

    def differences(self, pairs: Iterable[tuple[str, str]], absolute: bool = False) -> pd.DataFrame:
        """One row a pair: `first, second, estimate, low, high`."""
        rows = [
            {"first": a, "second": b, **vars(self.difference(a, b, absolute))} for a, b in pairs
        ]
        return pd.DataFrame(rows, columns=["first", "second", "estimate", "low", "high"])


def bootstrap(
    statistic: Callable[..., float],
    *samples: ArrayLike,
    resamples: int = 2000,
    level: float = 0.95,
    seed: int = 0,
) -> Interval:
    """A percentile interval for any statistic of equally long samples, resampled together."""
    arrays = [np.asarray(sample) for sample in samples]
    n, rng = len(arrays[0]), np.random.default_rng(seed)
    picks = (rng.integers(n, size=n) for _ in range(resamples))
    draws = np.array([statistic(*(array[rows] for array in arrays)) for rows in picks])
    return Interval(float(statistic(*arrays)), *_percentiles(draws, level))


def _percentiles(draws: np.ndarray, level: float) -> tuple[float, float]:
    draws = draws[np.isfinite(draws)]
    if not len(draws):
        return np.nan, np.nan
    low, high = np.quantile(draws, [(1 - level) / 2, (1 + level) / 2])
    return float(low), float(high)


def _complete_rows(data: np.ndarray, method: str) -> np.ndarray:
    if method not in ("pearson", "spearman"):
        raise UserError(f"a correlation's method is pearson or spearman, not {method!r}")
    data = data.astype(float)
    data = data[np.isfinite(data).all(axis=1)]
    return pd.DataFrame(data).rank().to_numpy() if method == "spearman" else data


def _resample_weights(n: int, resamples: int, seed: int) -> Iterator[np.ndarray]:
    """Batches of rows, each saying how often a resample draws each item."""
    rng, batch = np.random.default_rng(seed), max(1, _CELLS_PER_BATCH // n)
    for start in range(0, resamples, batch):
        picks = (rng.integers(n, size=n) for _ in range(min(batch, resamples - start)))
        yield np.array([np.bincount(rows, minlength=n) for rows in picks], dtype=float)


def _weighted_correlations(data: np.ndarray, k: int, weights: np.ndarray) -> np.ndarray:
    """For each row of weights, columns 0..k-1 against column k, given the columns after k."""
    spread = np.where(np.ptp(data, axis=0) > 0, data.std(axis=0), np.inf)
    data = (data - data.mean(axis=0)) / spread
    weights = weights / len(data)
    means = weights @ data
    variances = weights @ data**2 - means**2
    covariances = {
        j: weights @ (data * data[:, [j]]) - means * means[:, [j]] for j in range(k, data.shape[1])
    }
    with np.errstate(divide="ignore", invalid="ignore"):
        while len(covariances) > 1:  # sweep out one control at a time
            j, control = covariances.popitem()
            slopes = np.where(control[:, [j]] > 1e-12, control / control[:, [j]], 0)
            variances -= slopes * control
            for i, covariance in covariances.items():
                covariance -= slopes * control[:, [i]]
        variances[variances < 1e-12] = np.nan
        return np.clip(covariances[k][:, :k] / np.sqrt(variances[:, :k] * variances[:, [k]]), -1, 1)
