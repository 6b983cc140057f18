"""Reaction times by prime type and frequency (section 2.4): Table 2, the deciles, footnote 12."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from cuelex.gam import Gam, gam, quantile_gams
from cuelex.gam.contrasts import wald_test
from cuelex.pipeline.regression import report_comparison, report_model
from cuelex.report.findings import Findings
from cuelex.studies.german.conditions import CONDITIONS, MORPHOLOGICAL, as_factor, by_prime_type
from cuelex.studies.german.figures import plot_decile_frequency, plot_decile_priming

CLASSICAL = "condition + log_frequency"
_TRANSPARENCY = {"conditiontransparent": 1, "conditionopaque": -1}


def fit(terms: str, trials: pd.DataFrame, settings: Mapping[str, Any]) -> Gam:
    return gam(f"inverse_rt ~ {terms} + {settings['random']}", as_factor(trials))


def effects(model: Gam) -> pd.DataFrame:
    return by_prime_type(model.parametric_table())


def analyse_prime_types(
    findings: Findings, trials: pd.DataFrame, settings: Mapping[str, Any]
) -> Gam:
    """Report the models with classical predictors, and return that of Table 2."""
    model = fit(CLASSICAL, trials, settings)
    report_model(
        findings,
        "table2",
        model,
        "Table 2. −1000/RT by prime type and target frequency.",
        plots=settings["diagnostics"],
        diagnostics=settings["diagnostics"],
    )
    table = effects(model).reindex([*CONDITIONS, "log_frequency"])
    for name in ("synonym", *MORPHOLOGICAL, "log_frequency"):
        findings.value(f"table2_{name}", table.loc[name, "statistic"])
    findings.value("table2_form", table.loc["form", "p"])
    contrast = wald_test(model, _TRANSPARENCY)
    findings.value("table2_transparency", contrast.p)
    findings.value("transparency_z", contrast.estimate / contrast.se)
    findings.note(
        f"Transparent minus opaque primes: {contrast.estimate:.3f} (SE {contrast.se:.3f}, "
        f"p = {contrast.p:.3g}). A negative difference means that transparent primes help more."
    )
    _analyse_deciles(findings, trials, settings)
    interaction = fit("condition * log_frequency", trials, settings)
    comparison = report_comparison(
        findings,
        "footnote12",
        {"with interaction": interaction, "main effects": model},
        "Footnote 12. Prime type by frequency.",
    )
    findings.value("footnote12", comparison.score_difference)
    return model


def _analyse_deciles(findings: Findings, trials: pd.DataFrame, settings: Mapping[str, Any]) -> None:
    formula = f"inverse_rt ~ {CLASSICAL} + {settings['quantile_random']}"
    models = quantile_gams(formula, as_factor(trials), sorted(settings["quantiles"]))
    table = pd.concat({q: effects(model) for q, model in models.items()}, names=["quantile"])
    transparency = pd.Series({q: wald_test(model, _TRANSPARENCY).p for q, model in models.items()})
    findings.figure(
        "figure1",
        plot_decile_priming(table, transparency),
        "Figure 1. Priming at each quantile, with 95% intervals and p against the unrelated "
        f"condition; the titles test transparent against opaque. Model: {formula}. "
        "Without random effects for words, these p-values are smaller than Table 2's.",
    )
    findings.figure(
        "figure2",
        plot_decile_frequency(table, trials["log_frequency"]),
        "Figure 2. The partial effect of target frequency at each quantile, with 95% intervals.",
    )
    findings.table("deciles", table, "The coefficients of the quantile models.", folded=True)
    estimate, p = table["estimate"].unstack(), table["p"].unstack()
    faster = p.where(estimate < 0, 1.0)
    findings.value("deciles_morphology", faster[MORPHOLOGICAL].max(axis=None))
    findings.value("deciles_form", p["form"].min() if "form" in p else np.nan)
    findings.value("deciles_transparency", transparency.min())
    findings.value("deciles_frequency", faster.loc[faster.index >= 0.2, "log_frequency"].max())
    growth = estimate.iloc[-1] - estimate.iloc[0]
    findings.value("deciles_priming_growth", np.mean(growth[MORPHOLOGICAL]))
    findings.value("deciles_frequency_growth", growth["log_frequency"])
