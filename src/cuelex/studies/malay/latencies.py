"""Lexical decision times as a function of the model's measures (Tables 6 and 7)."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from cuelex.gam import Gam, gam
from cuelex.io.inputs import Input
from cuelex.io.tables import read_table
from cuelex.pipeline.generalisation.accuracy import report_accuracy
from cuelex.pipeline.generalisation.experiment import Experiment
from cuelex.pipeline.regression import report_model
from cuelex.report.findings import Findings
from cuelex.stats.joins import join
from cuelex.stats.trials import transform_rts
from cuelex.studies.malay.analysis import word_measures
from cuelex.studies.malay.words import english_prefixes

MODELS = {
    "train": "Table 6 and Figure 6, training words",
    "test": "Table 7 and Figure 7, held-out words",
}
PREDICTORS = ("log_frequency", "target_correlation", "length", "prefix")


def regress(findings: Findings, measures: Path, rts: Input, formula: str) -> None:
    _regress(findings, read_table(measures), rts, formula)


def regress_analogue(
    findings: Findings,
    parses: Input,
    rts: Input,
    vectors: Input,
    design: dict[str, Any],
    formula: str,
    prefix_types: int,
) -> None:
    """The whole analysis on the prefixed words of another language."""
    prefixed = english_prefixes(read_table(parses, text=["word", "parse"]), prefix_types)
    counts = read_table(rts, text=["word"], numbers=["frequency"]).dropna()
    words, loss = join(prefixed, counts, "word", ("the prefixed words", "their frequencies"))
    findings.note(loss)
    experiment = Experiment.load(words, vectors, design)
    caption = f"Comprehension of English words with one of {words['prefix'].nunique()} prefixes."
    scores = report_accuracy(findings, experiment, caption)
    _regress(findings, word_measures(experiment, scores["endstate"]), rts, formula)


def _regress(findings: Findings, measures: pd.DataFrame, rts: Input, formula: str) -> None:
    times = read_table(rts, text=["word"], numbers=["rt"]).dropna()
    times["inverse_rt"] = transform_rts(times["rt"], "inverse", str(rts.paths[0]))
    table, loss = join(measures, times, "word", ("the model's words", str(rts.paths[0].name)))
    findings.note(loss)
    table["log_frequency"] = np.log1p(table["frequency"])
    for part, caption in MODELS.items():
        model = gam(formula, table[table["set"] == part])
        report_model(findings, part, model, caption)
        findings.value(f"{part}_r2", model.r2_adj)
        _record_effects(findings, part, model, table[table["set"] == part])


def _record_effects(findings: Findings, part: str, model: Gam, table: pd.DataFrame) -> None:
    p = model.smooth_table()["p"]
    for name in PREDICTORS:
        labels = [label for label in p.index if name in model.terms[label].columns]
        if labels:
            findings.value(f"{part}_{name}_p", p[labels[0]])
        else:
            findings.not_run(f"{part}_{name}_p", f"the formula has no smooth of {name}")

    def course(name: str, low: float, high: float) -> np.ndarray:
        """Predictions between two quantiles of one predictor, with the others at their medians."""
        values = np.linspace(table[name].quantile(low), table[name].quantile(high), 50)
        grid = pd.DataFrame(table.median(numeric_only=True).to_dict() | {name: values})
        return model.predict(grid, random=False)["fit"].to_numpy()

    for name in ("log_frequency", "length"):
        fitted = course(name, 0.25, 0.75)
        findings.value(f"{part}_{name}_effect", fitted[-1] - fitted[0])
    fitted = course("centroid_correlation", 0.025, 0.975)
    findings.value(f"{part}_centroid_dip", min(fitted[0], fitted[-1]) - fitted.min())
