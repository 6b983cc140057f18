"""Reaction times by the network's measures (section 3.6): Tables 5 and 6, Figure 5, footnote 13."""

from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd

from cuelex.gam import Gam
from cuelex.gam.plots import plot_terms
from cuelex.pipeline.regression import report_comparison, report_model
from cuelex.report.findings import Findings
from cuelex.studies.german.classical import CLASSICAL, effects, fit
from cuelex.studies.german.conditions import MORPHOLOGICAL, PAIR

MEASURES = ["log_activation", "log_preactivation", "cosine"]
SLICES = (0.1, 0.3, 0.5, 0.7, 0.9)


def analyse_measures(findings: Findings, trials: pd.DataFrame, settings: Mapping[str, Any]) -> Gam:
    """Report the models with learning-based predictors, and return that with main effects only."""
    complete = trials.dropna(subset=MEASURES)
    findings.note(f"{len(complete):,} of {len(trials):,} trials have all three measures.")
    tensor = _tensor(MEASURES, settings)
    full, classical = fit(tensor, complete, settings), fit(CLASSICAL, complete, settings)
    main = fit(" + ".join(MEASURES), complete, settings)
    caption = "Table 5. −1000/RT by target activation, pre-activation and cosine similarity."
    report_model(findings, "table5", full, caption, plots=False, diagnostics=False)
    label = next(label for label, term in full.terms.items() if term.kind == "te")
    findings.figure(
        "figure5",
        plot_terms(full, [label], slices=SLICES),
        "Figure 5. The tensor smooth at five quantiles of the cosine. Lower is faster; the surface "
        "is blank far from any pair.",
    )
    findings.value("table5_tensor", full.smooth_table().loc[label, "p"])
    findings.value("figure5_interaction", _priming_by_similarity(full, label, complete))
    comparison = report_comparison(
        findings,
        "classical_or_learning",
        {"classical": classical, "learning": full},
        "Prime type and frequency against the tensor smooth of the three measures.",
    )
    findings.value("learning_gain", comparison.score_difference)

    reduced = {
        name: fit(_tensor([m for m in MEASURES if m != name], settings), complete, settings).score
        for name in MEASURES
    }
    scores = {"full": full.score} | {f"without {name}": score for name, score in reduced.items()}
    scores |= {"main effects only": main.score, "classical": classical.score}
    table = pd.Series(scores, name="REML").rename_axis("model").to_frame()
    findings.table(
        "table6",
        table.assign(above_full=table["REML"] - full.score),
        "Table 6, and the two baselines. As in the paper, these are REML scores of models with "
        "different fixed effects, which depend on the predictors' units: a rough guide only.",
    )
    order = ["log_activation", "cosine", "log_preactivation"]
    findings.value("table6_order", [full.score, *(reduced[name] for name in order)])
    findings.value("main_effects_order", [full.score, classical.score, main.score])
    _analyse_related_only(findings, complete, tensor, settings)
    _analyse_ratings(findings, complete, tensor, settings)
    return main


def _tensor(variables: Sequence[str], settings: Mapping[str, Any]) -> str:
    return f"te({', '.join(variables)}, k={settings['tensor_basis']})"


def _priming_by_similarity(model: Gam, label: str, trials: pd.DataFrame) -> float:
    """How much less pre-activation speeds responses at a high cosine than at a low one.

    High and low are the last and the first decile; target activation is at its median.
    """
    low, high = (trials[MEASURES].quantile(q) for q in (0.1, 0.9))
    corners = pd.DataFrame(
        {
            "log_activation": trials["log_activation"].median(),
            "log_preactivation": [side["log_preactivation"] for side in (high, low, high, low)],
            "cosine": [side["cosine"] for side in (high, high, low, low)],
        }
    )
    return float(model.predict_term(label, corners)["fit"] @ [1, -1, -1, 1])


def _analyse_related_only(
    findings: Findings, trials: pd.DataFrame, tensor: str, settings: Mapping[str, Any]
) -> None:
    related = trials[trials["condition"].isin(MORPHOLOGICAL)]
    comparison = report_comparison(
        findings,
        "footnote13",
        {
            "classical": fit(CLASSICAL, related, settings),
            "learning": fit(tensor, related, settings),
        },
        "Footnote 13. The same comparison on transparent and opaque pairs alone.",
    )
    findings.value("footnote13", comparison.score_difference)


def _analyse_ratings(
    findings: Findings, trials: pd.DataFrame, tensor: str, settings: Mapping[str, Any]
) -> None:
    rated = trials.dropna(subset="rating")
    if rated["rating"].nunique() < 2:
        findings.not_run("ratings", "the pairs have no ratings of relatedness")
        findings.note("These pairs have no ratings of relatedness, so none are tested.")
        return
    rows = {
        name: effects(fit(f"{terms} + rating", rated, settings)).loc["rating"]
        for name, terms in {"classical": CLASSICAL, "learning": tensor}.items()
    }
    table = pd.DataFrame(rows).T.rename_axis("model")
    findings.table(
        "ratings",
        table,
        f"The rating of relatedness, added to each model, on the {len(rated):,} trials of the "
        f"{len(rated.drop_duplicates(PAIR))} rated pairs.",
    )
    findings.value("ratings", table["p"].min())
