"""A fitted model's tables, as mgcv's summary() has them."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd
from scipy.special import ndtr, ndtri, stdtr

from cuelex.gam.algebra import Gram
from cuelex.gam.design import penalty_matrix
from cuelex.gam.edf import rho_covariance
from cuelex.gam.significance import Tests
from cuelex.gam.threads import one_thread

if TYPE_CHECKING:
    from cuelex.gam.model import Gam


def parametric_table(model: Gam) -> pd.DataFrame:
    count = sum(term.size for term in model.terms.values() if term.kind == "parametric")
    estimate = model.coefficients.iloc[:count]
    se = np.where(model.aliased[:count], np.nan, np.sqrt(np.diag(model.covariance(slice(count)))))
    statistic = estimate / se
    below = -np.abs(statistic)
    p = 2 * (stdtr(model.residual_df, below) if model.family == "gaussian" else ndtr(below))
    return pd.DataFrame({"estimate": estimate, "se": se, "statistic": statistic, "p": p})


@one_thread()
def smooth_table(model: Gam) -> pd.DataFrame:
    terms = list(model.terms.values())
    design, partition = model.design(), model.inverse.partition
    design = replace(design, dense=design.dense * ~model.aliased[: design.dense.shape[1]])
    gram = plain = Gram.of(design, model.whitening.root**2, partition)
    if model.rho:
        gram = Gram.of(model.whitening.design(design), np.ones(model.n), partition)
    penalty = np.exp(model.log_sp) @ penalty_matrix(terms)
    df = model.residual_df if model.family == "gaussian" else None
    tests = Tests(
        terms, model.beta, gram, plain, model.inverse, penalty, model.aliased, model.scale, df
    )
    rows = {
        term.label: (edf, *tests.run(term, upper))
        for term, edf, upper in zip(terms, model.term_edf, model.term_upper_edf, strict=True)
        if term.kind != "parametric"
    }
    columns = ["edf", "ref_df", "statistic", "p"]
    return pd.DataFrame(list(rows.values()), list(rows), columns, dtype=float)


def variance_components(model: Gam) -> pd.DataFrame:
    scales = [scale for term in model.terms.values() for scale in term.penalty_scales]
    names, count = list(model.sp.index), len(scales)
    log_sd = (np.log(model.scale) + np.log(scales) - model.log_sp) / 2
    slopes = -np.eye(count) / 2
    if model.family == "gaussian":
        names, log_sd = [*names, "scale"], np.append(log_sd, np.log(model.scale) / 2)
        slopes = np.pad(slopes, (0, 1))
        slopes[:, -1] = 0.5
    variances = np.diag(slopes @ rho_covariance(model.score_hessian, 2e-9) @ slopes.T)
    reach = ndtri(0.975) * np.sqrt(variances)
    with np.errstate(over="ignore"):
        bounds = {"lower": np.exp(log_sd - reach), "upper": np.exp(log_sd + reach)}
    return pd.DataFrame({"sd": np.exp(log_sd), **bounds}, names)


def adjusted_r2(model: Gam) -> float:
    root, used = np.sqrt(model.weights), np.count_nonzero(model.weights)
    centred = model.y - np.average(model.y, weights=model.weights)
    unexplained = np.var(root * (model.y - model.fitted)) / np.var(root * centred)
    return float(1 - unexplained * (used - 1) / model.residual_df)


def deviance_explained(model: Gam) -> float:
    """Against a model with only a constant and the offset."""
    family = model.distribution
    rest = family.start() - model.offset
    low, high = rest.min() - 20, rest.max() + 20
    for _ in range(50):
        middle = (low + high) / 2
        rising = family.derivatives(model.offset + middle)[0].sum() > 0
        low, high = (middle, high) if rising else (low, middle)
    return 1 - model.deviance / float(family.deviances(model.offset + low).sum())


def as_dict(model: Gam) -> dict[str, Any]:
    def records(table: pd.DataFrame) -> dict[str, Any]:
        return table.astype(object).where(np.isfinite(table), None).to_dict("index")

    return {
        "n": model.n,
        "dropped": model.dropped,
        "score": model.score,
        "aic": model.aic,
        "r2_adj": model.r2_adj,
        "coefficients": records(model.parametric_table().drop(columns="statistic")),
        "smooths": records(model.smooth_table()),
        "notes": model.notes,
        "fitted": model.fitted.tolist(),
    }


def text(model: Gam) -> str:
    gaussian = model.family == "gaussian"
    family = model.family if model.quantile is None else f"quantile {model.quantile:g} (ELF loss)"
    errors = f"   AR(1) rho: {model.rho:g}" if model.rho else ""
    lines = [
        f"Formula: {model.formula}",
        f"Family: {family}   Link: {model.distribution.link}{errors}",
    ]
    for title, table, header in (
        (
            "Parametric coefficients",
            model.parametric_table(),
            ["Estimate", "Std. Error", "t value" if gaussian else "z value", "p-value"],
        ),
        (
            "Approximate significance of smooth terms",
            model.smooth_table(),
            ["edf", "Ref.df", "F" if gaussian else "Chi.sq", "p-value"],
        ),
    ):
        if len(table):
            formats = {"estimate": "{:#.5g}".format, "se": "{:#.5g}".format, "p": _p_value}
            shown = table.apply(lambda c, f=formats: c.map(f.get(c.name, "{:.3f}".format)))
            lines += ["", f"{title}:", shown.to_string(header=header, col_space=10)]
    dropped = f" ({model.dropped} dropped for missing values)" if model.dropped else ""
    lines += [
        "",
        f"R-sq.(adj) = {model.r2_adj:.4f}   Deviance explained = {model.deviance_explained:.1%}",
        f"-{model.method} = {model.score:.3f}   AIC = {model.aic:.3f}   "
        f"Scale est. = {model.scale:.5g}   n = {model.n}{dropped}",
        *(f"Note: {note}" for note in model.notes),
    ]
    return "\n".join(lines)


def _p_value(p: float) -> str:
    return "<2e-16" if p < 2e-16 else f"{p:.3g}"
