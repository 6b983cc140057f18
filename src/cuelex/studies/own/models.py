"""Reporting and comparing a study's models."""

from pathlib import Path

from cuelex.errors import UserError
from cuelex.gam import Gam
from cuelex.io.models import load_model
from cuelex.io.tables import read_table
from cuelex.pipeline.regression import report_comparison, report_model
from cuelex.report.findings import Findings
from cuelex.stats.crossvalidation import cross_validate


def report_models(fits: list[Path], table: Path, folds: int, seed: int, findings: Findings) -> None:
    """Each later model is compared with the first."""
    models = {path.stem: load_model(path) for path in fits}
    for name, model in models.items():
        findings.heading(f"The model {name}")
        report_model(findings, name, model, name)
        for term, estimate in model.parametric_table()["estimate"].items():
            findings.value(f"{name}: {term}", estimate)
        for term, p in model.smooth_table()["p"].items():
            findings.value(f"{name}: p of {term}", p)
    first, *later = models
    if later:
        findings.heading("Comparison")
    for name in later:
        pair = {first: models[first], name: models[name]}
        try:
            compared = report_comparison(
                findings, f"{name}_against_{first}", pair, " against ".join(pair)
            )
            findings.value(f"AIC of {first} minus {name}", compared.aic_difference)
        except UserError as error:  # such as an accuracy model beside an RT model
            findings.note(f"{error}.")
    if folds:
        _cross_validate(models, table, folds, seed, findings)


def _cross_validate(
    models: dict[str, Gam], table: Path, folds: int, seed: int, findings: Findings
) -> None:
    response = next(iter(models.values())).response
    plain = {
        name: model.formula
        for name, model in models.items()
        if (model.family, model.response, model.quantile) == ("gaussian", response, None)
        and not (model.select or model.rho)
        and (model.weights == 1).all()
    }
    if others := [name for name in models if name not in plain]:
        findings.note(
            f"Not cross-validated: {', '.join(others)}. That takes unweighted Gaussian models of "
            "the first model's response, with no selection or AR(1) errors."
        )
    if plain:
        scores = cross_validate(plain, read_table(table), "word", folds, seed).scores()
        caption = f"Prediction of unseen words in {folds} folds, without the random effects."
        findings.table("cross_validation", scores, caption)
