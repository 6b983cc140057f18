"""The regression stage: fitting the models declared in the config, and reporting any model."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pandas as pd

from cuelex.errors import UserError
from cuelex.gam import Gam, gam
from cuelex.gam.comparison import Comparison, compare_ml
from cuelex.gam.diagnostics import check_model
from cuelex.gam.grids import smooth_terms
from cuelex.io.inputs import Input
from cuelex.io.models import read_model_table, save_model
from cuelex.report.findings import Findings

FIT_SETTINGS = ("family", "method", "select", "weights", "rho", "ar_start", "quantile")


def fit_declared(spec: Mapping[str, Any], frame: pd.DataFrame) -> Gam:
    """Fit an entry of `models:`, or any mapping with a `formula` and the same settings."""
    settings = {key: spec[key] for key in FIT_SETTINGS if spec.get(key) is not None}
    return gam(spec["formula"], frame, **settings)


def fit_model(
    name: str,
    declared: Mapping[str, Any],
    model: Path,
    summary: Path,
    source: Input | None,
    table: Path | None = None,
) -> None:
    """The shared rule: the data are either an input, `source`, or another rule's `table`."""
    try:
        columns = declared["formula"], declared.get("weights"), declared.get("ar_start")
        fitted = fit_declared(declared, read_model_table(source or str(table), *columns))
    except UserError as error:
        raise UserError(f"models.{name}: {error}") from None
    save_model(fitted, model)
    summary.write_text(fitted.summary() + "\n", encoding="utf-8")


def describe_fit(model: Gam) -> str:
    """The formula and the statistics that a paper prints under a model's table."""
    rows = f"n = {model.n:,}"
    if model.dropped:
        rows += f" ({model.dropped:,} rows dropped for missing values)"
    if model.quantile is not None:
        figures = f"quantile {model.quantile:g}"
    else:
        figures = (
            f"{model.family}; {model.method} score = {model.score:.1f}; AIC = {model.aic:.1f}; "
            f"adjusted R² = {model.r2_adj:.3f}"
        )
    return " ".join([f"Model: {model.formula.strip()}; {rows}; {figures}.", *model.notes])


def report_model(
    findings: Findings,
    name: str,
    model: Gam,
    caption: str,
    *,
    plots: bool = True,
    diagnostics: bool = True,
    folded: bool = False,
) -> None:
    """Add a model's summary tables, partial effects and checks, named after `name`.

    With `diagnostics` the model itself is saved too, for `cuelex predict` and `cuelex compare`.
    """
    caption = caption.rstrip(".")
    coefficients = model.parametric_table().rename_axis("term")
    text = f"{caption}: parametric coefficients. {describe_fit(model)}"
    findings.table(f"{name}_coefficients", coefficients, text, folded=folded)
    smooths = smooth_terms(model)
    if smooths:
        table = model.smooth_table().rename_axis("term")
        findings.table(f"{name}_smooths", table, f"{caption}: smooth terms.", folded=folded)
    if plots and smooths:
        from cuelex.gam.plots import plot_terms

        text = f"{caption}: partial effects. Bands are 95% intervals; darker means lower."
        findings.figure(f"{name}_effects", plot_terms(model), text, folded=folded)
    if diagnostics:
        save_model(model, findings.folder / f"{name}.gam")
        _report_checks(findings, name, model, caption)


def _report_checks(findings: Findings, name: str, model: Gam, caption: str) -> None:
    from cuelex.gam.plots import plot_residuals

    if any(term.random for term in smooth_terms(model)):
        components = model.variance_components().rename_axis("component")
        text = f"{caption}: variance components, as standard deviations with 95% intervals."
        findings.table(f"{name}_variances", components, text, folded=True)
    checks = check_model(model)
    if len(checks.smooths):
        text = (
            f"{caption}: basis size and concurvity. A basis is too small if edf is near k and p "
            "is low; concurvity near 1 means that other terms can mimic the smooth."
        )
        findings.table(f"{name}_checks", checks.smooths.rename_axis("term"), text, folded=True)
    text = f"{caption}. {checks.describe()}"
    findings.figure(f"{name}_residuals", plot_residuals(model), text, folded=True)


def report_quantiles(
    findings: Findings, name: str, models: Mapping[float, Gam], caption: str
) -> None:
    """Add the tables of one formula fitted at several quantiles, and its coefficients' course."""
    from cuelex.gam.plots import plot_quantile_coefficients

    caption, first = caption.rstrip("."), next(iter(models.values()))
    text = f"{caption}: coefficients by quantile, with 95% intervals. Model: {first.formula}"
    findings.figure(f"{name}_quantiles", plot_quantile_coefficients(models), text)
    parts = {"coefficients": Gam.parametric_table}
    if smooth_terms(first):
        parts["smooths"] = Gam.smooth_table
    for part, table_of in parts.items():
        table = pd.concat({q: table_of(m) for q, m in models.items()}, names=["quantile", "term"])
        text = f"{caption}: {part} by quantile."
        findings.table(f"{name}_{part}", table, text, rows=len(table), folded=True)


def report_comparison(
    findings: Findings, name: str, models: Mapping[str, Gam], caption: str
) -> Comparison:
    """Add the comparison of two named models, and return it."""
    (first_name, first), (second_name, second) = models.items()
    comparison = compare_ml(first, second, (first_name, second_name))
    text = f"{caption.rstrip('.')}. Lower scores are better. {comparison.conclusion()}"
    findings.table(name, comparison.table(), text)
    return comparison
