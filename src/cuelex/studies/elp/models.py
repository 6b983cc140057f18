"""Section 3: Tables 3 to 5, Figures 5 and 6, and the comparison of the two models."""

from pathlib import Path

import numpy as np
import pandas as pd

from cuelex.gam import Gam
from cuelex.pipeline.regression import report_comparison, report_model
from cuelex.report.figures import new_figure
from cuelex.report.findings import Findings
from cuelex.stats.crossvalidation import cross_validate
from cuelex.studies.elp.fits import (
    Formulas,
    box_cox_profile,
    complete_rows,
    contest,
    fit_both,
    mean_slopes,
)
from cuelex.studies.elp.predictors import MEASURES, assemble, read_measures

CAPTIONS = {
    "classical": "Table 3 and Figure 5, the classical model",
    "learning": "Table 4 and Figure 6, the learning model",
}
COEFFICIENTS = {
    "intercept": "(Intercept)",
    "age": "ageyoung",
    "voicing": "voicingvoiceless",
    "category": "categoryverb",
    **{name: name for name in ("pc1", "bigram_frequency", "noun_verb_ratio", "neighbours")},
}
COUNTS = ["frequency", "family_size", "complex_synsets", "inflectional_entropy"]
SMOOTHED = [*COUNTS, "written_spoken", *MEASURES, "concept_frequency"]


def compare_models(
    times: Path,
    g2l: Path,
    l2l: Path,
    formulas: Formulas,
    activation_offset: float,
    folds: int,
    seed: int,
    findings: Findings,
) -> None:
    joined, loss = assemble(times, read_measures(g2l, l2l, activation_offset))
    table = complete_rows(joined, formulas)
    models = fit_both(table, formulas)

    findings.heading("Data")
    findings.note(
        f"{loss} A further {len(joined) - len(table):,} rows lack a value, which leaves "
        f"{table['word'].nunique():,} words. The response is −1000 / RT."
    )
    caption = (
        "The table that both models are fitted to; frequencies and skewed measures are logged."
    )
    findings.table("data", table, caption, rows=5, folded=True)
    _report_box_cox(findings, table["rt"].to_numpy(), models["classical"])
    _report_correlations(findings, table.drop_duplicates("word"))
    for name, model in models.items():
        findings.heading(f"The {name} model")
        report_model(findings, name, model, CAPTIONS[name])
        _report_effects(findings, name, model)

    findings.heading("Which model is better?")
    report_comparison(findings, "comparison", models, "Section 3.3")
    result = contest(models)
    for name, value in result.items():
        findings.value(name, value)
    findings.value("r2_difference", result["learning_r2"] - result["classical_r2"])
    _report_cross_validation(findings, table, formulas, folds, seed)


def _report_box_cox(findings: Findings, times: np.ndarray, model: Gam) -> None:
    powers = np.linspace(-4, 2, 301)
    profile = box_cox_profile(times, model.design_matrix(), powers)
    profile -= profile.max()
    best, plausible = powers[profile.argmax()], powers[profile > -1.92]  # half of χ²(1) at 95%
    findings.value("box_cox", best)
    figure, axes = new_figure(size=(4.8, 2.8))
    axes.plot(powers, profile)
    axes.axvline(-1, color="0.5", linestyle="--", linewidth=0.8)
    axes.set(xlabel="power of the reaction time", ylabel="relative log likelihood")
    findings.figure(
        "box_cox",
        figure,
        f"Box-Cox check, with the classical model's terms unpenalised: the best power is "
        f"{best:.2f} (95% interval {plausible[0]:.2f} to {plausible[-1]:.2f}). The dashed line "
        "is the reciprocal.",
    )


def _report_correlations(findings: Findings, words: pd.DataFrame) -> None:
    classical = [*COUNTS, "bigram_frequency", "neighbours", "pc1"]
    table = words[[*classical, *MEASURES]].corr().loc[classical, MEASURES]
    for (count, measure), value in table.stack().items():
        findings.value(f"r_{count}_{measure}", value)
    caption = "Table 5. Pearson correlations of classical predictors with learning measures."
    findings.table("correlations", table.round(3).rename_axis("predictor"), caption)


def _report_effects(findings: Findings, name: str, model: Gam) -> None:
    """A claim on a term that the user's formula lacks gets no value."""
    estimates, tests = model.parametric_table()["estimate"], model.smooth_table()["p"]
    for claim, term in COEFFICIENTS.items():
        findings.value(f"{name}_{claim}", estimates.get(term, np.nan))
    slopes = mean_slopes(model, SMOOTHED)
    by_age = slopes.reindex(SMOOTHED, columns=["old", "young"])
    for column in SMOOTHED:
        labels = [label for label in tests.index if column in model.terms[label].columns]
        findings.value(f"{name}_p_{column}", tests[labels])
        findings.value(f"{name}_slope_{column}", by_age.loc[column])
    findings.value(f"{name}_frequency_by_age", by_age.loc["frequency", ["young", "old"]])
    findings.value(f"{name}_l2l_diversity_by_age", by_age.loc["l2l_diversity"])
    findings.table(
        f"{name}_slopes",
        slopes,
        "The direction of each smooth effect: its slope per standard deviation, averaged over the "
        "words with all else held fixed. Negative means faster. Where predictors are strongly "
        "correlated, such slopes can be large and of opposite signs.",
    )


def _report_cross_validation(
    findings: Findings, table: pd.DataFrame, formulas: Formulas, folds: int, seed: int
) -> None:
    result = cross_validate(formulas, table, "word", folds, seed)
    gap = result.compare("learning", "classical")
    findings.table(
        "cross_validation",
        result.scores(),
        f"Beyond the paper: predicting unseen words, in {folds} folds. The learning model has the "
        f"smaller error in {gap['folds_won']} of them.",
    )
    caption = "Mean squared error on unseen words, learning minus classical, with its 95% interval."
    findings.table("cross_validation_difference", pd.DataFrame([gap]), caption)
