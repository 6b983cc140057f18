"""Checks of a fitted model: concurvity, basis size, and the residuals' shape and memory."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy import linalg

from cuelex.errors import UserError
from cuelex.gam import Gam
from cuelex.gam.crosscheck import obstacle, pygam_check
from cuelex.gam.grids import covariates, observed, rows_of, smooth_terms
from cuelex.gam.threads import one_thread

NEIGHBOURS = 3
LARGEST_SAMPLE = 5000


@dataclass(frozen=True)
class Checks:
    smooths: pd.DataFrame
    residuals: dict[str, float]
    pygam: dict[str, float] | str
    """The cross-check's figures, or why there are none."""

    def describe(self) -> str:
        figures = (f"{name.replace('_', ' ')} {x:.3f}" for name, x in self.residuals.items())
        if isinstance(self.pygam, str):
            peer = f"No cross-check: {self.pygam}."
        else:
            peer = (
                "Fitted values of an independent pyGAM fit correlate with ours at {correlation:.4f}"
                " and differ by {rms_difference:.1%} of the response's SD."
            ).format(**self.pygam)
        return f"Residuals: {', '.join(figures)}. {peer}"


def check_model(model: Gam) -> Checks:
    """Every check at once."""
    smooths = basis_check(model).join(concurvity(model).add_prefix("concurvity_"))
    return Checks(smooths, residual_summary(model), obstacle(model) or pygam_check(model))


@one_thread()
def concurvity(model: Gam) -> pd.DataFrame:
    """The share of each smooth that the other terms can mimic, from 0 to 1.

    `worst` is the largest share over all shapes, `observed` that of the fitted shape, `estimate`
    that of the basis. Random effects are left out: item intercepts mimic any item predictor.
    """
    triangle = np.asarray(np.linalg.qr(model.design(random=False).dense, mode="r"))
    rows = {}
    for term in smooth_terms(model, random=False):
        own = triangle[:, term.span]
        rest = _span(np.delete(triangle, term.span, axis=1))
        mimicked = rest.T @ own
        beta = model.beta[term.span]
        back = np.linalg.inv(term.standard)  # `estimate` depends on the basis, so take mgcv's
        rows[term.label] = (
            np.linalg.svd(rest.T @ _span(own), compute_uv=False).max(initial=0) ** 2,
            np.sum((mimicked @ beta) ** 2) / np.sum((own @ beta) ** 2),
            np.sum((mimicked @ back) ** 2) / np.sum((own @ back) ** 2),
        )
    return pd.DataFrame.from_dict(rows, "index", columns=["worst", "observed", "estimate"])


def _span(matrix: np.ndarray) -> np.ndarray:
    """An orthonormal basis of the columns, whatever their units."""
    norms = np.linalg.norm(matrix, axis=0)
    return linalg.orth(matrix[:, norms > 0] / norms[norms > 0], rcond=1e-10)


def basis_check(model: Gam, permutations: int = 400, seed: int = 1) -> pd.DataFrame:
    """Whether residuals of neighbouring points are alike, as when a basis is too small.

    Raise a term's k if `k_index` is below 1, p is small and `edf` is near `k` (Wood 2017, 5.9).
    """
    rng = np.random.default_rng(seed)
    residuals, edf = model.residuals(), model.smooth_table()["edf"]
    rows = {}
    for term in smooth_terms(model, random=False):
        sample = rows_of(model, term)
        if len(sample) > LARGEST_SAMPLE:
            sample = np.sort(rng.choice(sample, LARGEST_SAMPLE, replace=False))
        here, there = _neighbours(covariates(model, term).to_numpy(float)[sample])
        own = residuals[sample]
        orders = [own, *(rng.permutation(own) for _ in range(permutations))]
        variances = np.array([np.mean((one[here] - one[there]) ** 2) / 2 for one in orders])
        rows[term.label] = (
            term.size,
            edf[term.label],
            variances[0] / np.mean(own**2),
            np.mean(variances <= variances[0]),
        )
    return pd.DataFrame.from_dict(rows, "index", columns=["k", "edf", "k_index", "p"])


def _neighbours(points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Pairs of rows that lie next to each other."""
    if points.shape[1] == 1:
        order = np.argsort(points[:, 0], kind="stable")
        return order[:-1], order[1:]
    from scipy.spatial import KDTree

    points = points / points.std(axis=0)
    there = KDTree(points).query(points, min(NEIGHBOURS + 1, len(points)))[1]
    here = np.broadcast_to(np.arange(len(points))[:, None], there.shape)
    # Among tied points a row need not be its own nearest neighbour.
    return here[here != there], there[here != there]


def autocorrelation(model: Gam, series: str | ArrayLike | None = None, lags: int = 20) -> pd.Series:
    """The residuals' autocorrelation by lag, in row order, after any AR(1) correction.

    `series` is a column of the model, or one label for each row used; no pair crosses two series.
    By default the series are those of the AR(1) starts, else of the first factor smooth.
    """
    residuals = model.residuals("whitened" if model.rho else "deviance")
    labels = _series(model, series)
    order = np.argsort(labels, kind="stable")
    centred, labels = (residuals - residuals.mean())[order], labels[order]
    steps = pd.RangeIndex(1, min(lags, model.n - 1) + 1, name="lag")
    products = [(centred[lag:] * centred[:-lag])[labels[lag:] == labels[:-lag]] for lag in steps]
    return pd.Series([one.sum() for one in products], steps) / (centred @ centred)


def _series(model: Gam, series: str | ArrayLike | None) -> np.ndarray:
    if series is None:
        if model.rho:
            return np.cumsum(model.ar_start)
        factor_smooths = [term for term in model.terms.values() if term.kind == "fs"]
        if not factor_smooths:
            return np.zeros(model.n)
        series = factor_smooths[0].group_codes(observed(model))
    elif isinstance(series, str):
        if series not in model.data:
            raise UserError(f"the model does not use a column {series!r}; pass its values instead")
        series = model.data[series]
    labels = pd.factorize(np.asarray(series))[0]
    if len(labels) != model.n:
        raise UserError(f"{len(labels)} series labels were given for the {model.n} rows used")
    return labels


def residual_summary(model: Gam) -> dict[str, float]:
    """Figures that show a misfit of the family; for a quantile, the share of points below it."""
    if model.quantile is not None:
        return {"share_below_fit": float(np.mean(model.y < model.fitted))}
    residuals = model.residuals()
    z = (residuals - residuals.mean()) / residuals.std()
    summary = {
        "skewness": float(np.mean(z**3)),
        "excess_kurtosis": float(np.mean(z**4) - 3),
        "share_beyond_2.5_sd": float(np.mean(abs(z) > 2.5)),
        "lag_1_autocorrelation": float(autocorrelation(model, lags=1).iloc[0]),
    }
    if model.family != "gaussian":
        summary["dispersion"] = float(np.sum(model.residuals("pearson") ** 2) / model.residual_df)
    return summary
