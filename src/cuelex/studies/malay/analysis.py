"""Accuracy on derived words, and the cues that stand for each prefix."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from cuelex import dlm
from cuelex.io.inputs import Input
from cuelex.io.tables import write_table
from cuelex.pipeline.generalisation.accuracy import report_accuracy
from cuelex.pipeline.generalisation.experiment import Experiment
from cuelex.report.figures import new_figure
from cuelex.report.findings import Findings
from cuelex.studies.malay.prefixes import ALLOMORPHS
from cuelex.text.ngrams import BOUNDARY

MAIN_PREFIXES = ("beR", "meN", "peN", "peR", "teR")
CHECK_GRAMS = 3
CUES_A_PREFIX = 4  # in the heat map


def analyse(
    findings: Findings, words: Path, vectors: Input, design: dict[str, Any], measures: Path
) -> None:
    experiment = Experiment.load(words, vectors, design)
    scores = report_accuracy(findings, experiment, "Table 4. Comprehension of prefixed words.")
    write_table(word_measures(experiment, scores["endstate"]), measures)

    findings.heading("Cues and the centroids of prefixes")
    table = experiment.table
    kinds = [name for name in ("prefix", "allomorph") if name in table]
    counts = table.groupby(kinds).size().reset_index(name="words")
    findings.table("prefixes", counts, "The words by outer prefix.", folded=True)
    ranks = _report_cues(findings, experiment, "", ("Figure 5.", "Table 5."))
    for prefix in (*MAIN_PREFIXES, "peri", "pra"):
        own = ranks[(ranks["label"] == prefix) & ranks["own"]]
        if own.empty:
            findings.not_run(f"r_{prefix}", f"no word of these data has the prefix {prefix}-")
        else:
            findings.value(f"r_{prefix}", own["r"].max())
    check = f"The check with {CHECK_GRAMS}-grams."
    _report_cues(findings, experiment.with_grams(CHECK_GRAMS), "_check", (check, check))


def word_measures(experiment: Experiment, scores: pd.DataFrame) -> pd.DataFrame:
    """The predictors of reaction time, for each word with a prefix."""
    table, S = experiment.table, experiment.lexicon.S
    means = dlm.centroids(S, table["prefix"]).reindex(table["prefix"]).to_numpy()
    return (
        table[["word", "frequency", "prefix"]]
        .assign(
            set=np.where(experiment.test, "test", "train"),
            length=table["word"].str.len(),
            target_correlation=scores["correlation"],
            centroid_correlation=dlm.correlate_rows(S, means),
        )
        .dropna(subset="prefix")
    )


def spells_prefix(cue: str, prefix: str) -> bool:
    """Whether a word-initial cue starts with an allomorph of the prefix, or begins one."""
    letters = cue.removeprefix(BOUNDARY)
    forms = ALLOMORPHS.get(prefix, (prefix.lower(),))
    return letters != cue and any(letters.startswith(form[: len(letters)]) for form in forms)


def _report_cues(
    findings: Findings, experiment: Experiment, suffix: str, titles: tuple[str, str]
) -> pd.DataFrame:
    lexicon, prefixes = experiment.lexicon, experiment.table["prefix"]
    ranks = dlm.rank_cues(
        experiment.comprehension(), lexicon.cues, dlm.centroids(lexicon.S, prefixes)
    )
    openings = BOUNDARY + experiment.table["word"].str[: experiment.design.grams - 1]
    used = (
        pd.DataFrame({"label": prefixes, "cue": openings}).value_counts().reset_index(name="words")
    )
    used = used[[spells_prefix(*pair) for pair in zip(used["cue"], used["label"], strict=True)]]
    ranks = ranks.merge(used, how="left").assign(own=lambda frame: frame["words"].notna())

    best = ranks[(ranks["rank"] == 1) & ranks["label"].isin(MAIN_PREFIXES)]
    findings.value(f"own_cue_first{suffix}", best["own"].sum())
    shown = used.groupby("label").head(CUES_A_PREFIX).sort_values(["label", "cue"])["cue"].unique()
    grid = ranks[ranks["cue"].isin(shown)].pivot(index="label", columns="cue", values="r")
    findings.figure(
        f"prefix_cues{suffix}",
        _heat_map(grid[shown]),
        f"{titles[0]} Correlations of the prefixes' centroids with the rows of F for each prefix's "
        "most common initial cues (endstate learning of all words).",
    )
    top = ranks[ranks["rank"] <= 5]
    cells = top["cue"] + top["r"].map(" {:.3f}".format) + np.where(top["own"], " *", "")
    wide = top.assign(cell=cells).pivot(index="label", columns="rank", values="cell")
    findings.table(
        f"best_cues{suffix}",
        wide.rename(columns=str).reset_index(names="prefix"),
        f"{titles[1]} The five rows of F that correlate most with each centroid. A star marks an "
        "initial cue that spells the prefix.",
    )
    return ranks


def _heat_map(grid: pd.DataFrame) -> Figure:
    figure, axis = new_figure(size=(9, 3.6))
    image = axis.imshow(grid, cmap="Blues", aspect="auto")
    axis.set_xticks(range(grid.shape[1]), grid.columns, rotation=90)
    axis.set_yticks(range(grid.shape[0]), grid.index)
    axis.set(xlabel="row of F", ylabel="centroid")
    figure.colorbar(image, label="r")
    return figure
