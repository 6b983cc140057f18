"""The learning experiment: two binomial mixed models of forced choices."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from scipy.special import expit

from cuelex.errors import UserError
from cuelex.gam import Gam, gam
from cuelex.gam.comparison import compare_ml
from cuelex.gam.grids import prediction_grid
from cuelex.io.inputs import Input
from cuelex.io.tables import read_table
from cuelex.pipeline.regression import report_model
from cuelex.report.figures import new_figure
from cuelex.report.findings import Findings
from cuelex.studies.order.markings import MARKINGS, draw_bars

# The first level is the paper's reference.
LEVELS = {
    "marking": ["postmarking", "premarking"],
    "task": ["form", "meaning", "noun"],
    "position": ["first", "second"],
    "stress": ["2", "1", "3"],
}
CLAIMED = {
    "categories": {
        "form_intercept": "(Intercept)",
        "form_premarking": "markingpremarking",
        "form_second": "positionsecond",
        "meaning_task": "taskmeaning",
        "meaning_premarking": "markingpremarking:taskmeaning",
    },
    "nouns": {
        "noun_premarking": "markingpremarking",
        "noun_second": "positionsecond",
        "noun_stress": "stress3",
    },
}
CAPTIONS = {"categories": "Form and meaning category tests", "nouns": "Noun test"}


def read_choices(source: Input) -> pd.DataFrame:
    """`correct` may be missing where there was no response, and `stress` outside the noun test."""
    place, design = source.paths[0], ["subject", "item", "marking", "task", "position"]
    trials = read_table(source, text=design, numbers=["correct", "stress", "frequency"])
    if (empty := trials[design].isna().any()).any():
        raise UserError(f"{place}: column '{empty.idxmax()}' has an empty cell")
    trials["stress"] = trials["stress"].map("{:g}".format, na_action="ignore").astype("str")
    for column, levels in LEVELS.items():
        values = trials[column].str.lower()
        if unknown := sorted(set(values.dropna()) - set(levels)):
            known = ", ".join(sorted(levels))
            raise UserError(f"{place}, column '{column}': '{unknown[0]}' is none of {known}")
        if absent := sorted(set(levels) - set(values)):
            raise UserError(f"{place}, column '{column}': no row has '{absent[0]}'")
        trials[column] = pd.Categorical(values, levels)
    if not trials["correct"].dropna().isin([0, 1]).all():
        raise UserError(f"{place}, column 'correct': the values must be 0 or 1")
    return trials


def analyse(choices: Input, models: Mapping[str, Mapping[str, Any]], findings: Findings) -> None:
    trials = read_choices(choices)
    subsets = {"categories": trials["task"] != "noun", "nouns": trials["task"] == "noun"}
    fits, tests = {}, []
    for name, rows in subsets.items():
        data = trials[rows].assign(task=lambda d: d["task"].cat.remove_unused_categories())
        fixed, random = models[name]["fixed"], models[name]["random"]
        fits[name] = model = _fit([*fixed, *random], data)
        report_model(findings, name, model, CAPTIONS[name], plots=False)
        estimates = model.parametric_table()["estimate"]
        for claim, term in CLAIMED[name].items():
            findings.value(claim, estimates.get(term, np.nan))
        for term in models[name]["tested"]:
            if term not in fixed:
                raise UserError(f"config, order.models.{name}.tested: '{term}' is not in `fixed`")
            rest = [other for other in [*fixed, *random] if other != term]
            test = compare_ml(_fit(rest, model.data), model)
            p = 1.0 if np.isnan(test.p) else test.p  # the term made the score no better
            tests.append((name, term, test.score_difference, -test.df_difference, p))
    table = pd.DataFrame(tests, columns=["model", "term", "score_difference", "df", "p"])
    findings.table("term_tests", table, "What each term adds to its model's ML score.")
    findings.value("three_way_p", table.loc[table["model"] == "categories", "p"])
    findings.value("noun_effects_p", table.loc[table["model"] == "nouns", "p"])
    findings.value("noun_frequency", _frequency_effect(fits["nouns"]))
    for position, number in (("first", "8"), ("second", "C1")):
        findings.figure(
            f"figure_{number.lower()}",
            _plot_accuracy(trials[trials["position"] == position], fits, position),
            f"Figure {number}. Estimated accuracy ± 1 SE without random effects, when the correct "
            f"answer came {position}. Nouns have the commonest stress and the median frequency. "
            "Dots are participants' means; the line is chance.",
        )


def _fit(terms: list[str], data: pd.DataFrame) -> Gam:
    return gam("correct ~ " + " + ".join(terms or ["1"]), data, family="binomial", method="ML")


def _frequency_effect(model: Gam) -> float:
    if "frequency" not in model.data:
        return np.nan
    ends = model.predict(prediction_grid(model, {"frequency": None}, points=2), random=False)
    return float(np.diff(ends["fit"])[0])


def _plot_accuracy(trials: pd.DataFrame, fits: Mapping[str, Gam], position: str) -> Figure:
    tasks = {"noun": fits["nouns"], "form": fits["categories"], "meaning": fits["categories"]}
    fit, se = np.empty((2, len(MARKINGS), len(tasks)))
    for t, (task, model) in enumerate(tasks.items()):
        typical = prediction_grid(model, {}).assign(task=task, position=position)
        grid = pd.concat([typical.assign(marking=marking) for marking in MARKINGS])
        fit[:, t], se[:, t] = model.predict(grid, random=False)[["fit", "se"]].to_numpy().T
    figure, axes = new_figure(size=(6, 3.6))
    labels = [f"{task} test" for task in tasks]
    places = draw_bars(axes, labels, expit(fit), expit(np.array([fit - se, fit + se])))
    for (marking, task), group in trials.groupby(["marking", "task"]):
        means = group.groupby("subject")["correct"].mean()
        place = places[MARKINGS.index(marking), list(tasks).index(task)]
        axes.plot(place + np.linspace(-0.13, 0.13, len(means)), means, ".", color="0.3", ms=3)
    axes.axhline(0.5, color="black", linewidth=0.8)
    axes.set_ylabel("accuracy")
    figure.legend(loc="outside lower center", ncols=2)
    return figure
