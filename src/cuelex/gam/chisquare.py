"""Tail probabilities of weighted sums of chi-squared variables."""

import numpy as np

_STEP = 0.04


def matching_three_moments(
    first: float, second: float, third: float
) -> tuple[np.ndarray, np.ndarray]:
    """Two weights and their degrees of freedom that stand in for many with these power sums."""
    if min(first, second, third) <= 0:
        return np.zeros(1), np.ones(1)
    weight = third / second
    df = second / weight**2
    # What remains of the mean is a constant: a tiny weight on very many degrees of freedom.
    tiny = weight * 1e-5
    return np.array([weight, tiny]), np.array([df, max(first - weight * df, 0) / tiny])


def mixture_tail(
    statistic: float, weights: np.ndarray, residual_df: float | None, df: np.ndarray | float = 1.0
) -> float:
    """P(sum of weights * chi2(df) > statistic), the statistic being divided by an estimated scale
    on `residual_df` degrees of freedom, or by a known one if that is None.

    The moment generating function is inverted along a path through its saddle point, so the
    result keeps its relative accuracy far into the tail.
    """
    if not weights.size or weights.max() <= 0 or statistic <= 1e-12 * weights.max():
        return 1.0
    df, threshold = np.broadcast_to(df, weights.shape)[weights > 0], statistic / weights.max()
    weights = weights[weights > 0] / weights.max()
    if residual_df is not None:
        count = max(1, round(residual_df))
        weights, df, threshold = np.append(weights, -threshold / count), np.append(df, count), 0.0

    # The saddle point of M(s) exp(-s threshold) / s, between the pole at 0 and the cut at 1/2.
    low, high = 0.0, 0.5
    for _ in range(32):
        saddle = (low + high) / 2
        tilted = weights / (1 - 2 * saddle * weights)
        low, high = (saddle, high) if df @ tilted < threshold + 1 / saddle else (low, saddle)
    width = (2 * df @ tilted**2 + saddle**-2) ** -0.5

    def along(lean: float) -> float | None:
        total, peak = 0.0, None
        for t in np.arange(750).reshape(10, -1) * _STEP:
            s = saddle + width * (lean * (np.cosh(t) - 1) + 1j * np.sinh(t))
            exponent = -np.log(1 - 2 * np.outer(s, weights)) @ df / 2 - s * threshold
            peak = exponent[0].real if peak is None else peak
            if lean and exponent.real.max() > peak + 2:
                return None
            values = np.exp(exponent) * width * (lean * np.sinh(t) + 1j * np.cosh(t)) / s
            total += values.imag @ np.where(t, 1, 0.5)
            if abs(values[-1]) <= 1e-12 * abs(total):
                break
        return float(np.clip(total * _STEP / np.pi, 0, 1))

    # A hyperbola that leans right damps the integrand's oscillation. Where the integrand grows
    # along it instead, the upright path decays fast enough.
    leaning = along(0.4)
    return (along(0.0) or 0.0) if leaning is None else leaning
