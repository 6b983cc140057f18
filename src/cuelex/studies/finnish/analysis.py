"""Accuracy by inflectional class, and what the word-final cues stand for."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from cuelex import dlm
from cuelex.io.inputs import Input
from cuelex.pipeline.generalisation.accuracy import report_accuracy
from cuelex.pipeline.generalisation.experiment import Experiment
from cuelex.report.findings import Findings
from cuelex.stats.correlations import correlate
from cuelex.studies.finnish import figures
from cuelex.studies.finnish.paradigms import plain_cells
from cuelex.text.ngrams import ngrams

PRODUCTIVITY = ("types", "hapaxes", "median_frequency")
TABLE_1 = ("pl ill", "sg ess", "sg nom")
TABLE_1_ROWS = 11


def analyse(findings: Findings, words: Path, vectors: Input, design: dict[str, Any]) -> None:
    experiment = Experiment.load(words, vectors, design)
    scores = report_accuracy(findings, experiment, "Comprehension of inflected nouns.")
    _report_classes(findings, experiment, scores["frequency"])
    _report_endings(findings, experiment)


def by_class(table: pd.DataFrame, test: np.ndarray, correct: np.ndarray) -> pd.DataFrame:
    """For each class with held-out forms, its productivity and the accuracy on those forms."""
    marked = table.assign(
        hapax=table["frequency"].round() == 1, correct=np.where(test, correct, np.nan)
    )
    classes = marked.groupby("class").agg(
        types=("word", "size"),
        hapaxes=("hapax", "sum"),
        median_frequency=("frequency", "median"),
        held_out=("correct", "count"),
        accuracy=("correct", "mean"),
    )
    return classes[classes["held_out"] > 0].reset_index()


def _report_classes(findings: Findings, experiment: Experiment, scores: pd.DataFrame) -> None:
    classes = by_class(experiment.table, experiment.test, scores["rank"].to_numpy() == 1)
    tests = {
        name: correlate(classes[name], classes["accuracy"], "spearman") for name in PRODUCTIVITY
    }
    for name, test in tests.items():
        findings.value(f"class_{name}", test.r)
    findings.heading("Inflectional classes")
    findings.figure(
        "classes",
        figures.classes(classes, tests),
        "Figure 1. Held-out accuracy of frequency-informed learning by inflectional class, with "
        "Spearman's ρ over classes. A dot's area follows the number of held-out forms.",
    )
    findings.table("classes", classes, "The classes of Figure 1.", folded=True)


def ending_ranks(
    cue_vectors: np.ndarray, cues: list[str], means: pd.DataFrame, endings: pd.DataFrame
) -> pd.DataFrame:
    """For each cell's own final cues (`label`, `cue`), their rank among all cues."""
    return dlm.rank_cues(cue_vectors, cues, means).merge(endings, on=["label", "cue"])


def _report_endings(findings: Findings, experiment: Experiment) -> None:
    lexicon, design, cells = experiment.lexicon, experiment.design, plain_cells(experiment.table)
    means = dlm.centroids(lexicon.S, cells)
    finals = [ngrams(word, design.grams)[-1] for word in lexicon.words]
    endings = pd.DataFrame({"label": cells, "cue": finals}).value_counts().reset_index(name="forms")
    G = np.asarray(lexicon.production(ridge=design.ridge))
    ranks = {
        "F": ending_ranks(experiment.comprehension(), lexicon.cues, means, endings),
        "G": ending_ranks(G.T, lexicon.cues, means, endings),
    }
    summary = pd.concat(
        own.groupby("label")
        .agg(
            endings=("cue", "size"),
            max_r=("r", "max"),
            mean_top5_r=("r", lambda r: r.nlargest(5).mean()),
            in_top10=("rank", lambda rank: (rank <= 10).sum()),
            best_rank=("rank", "min"),
        )
        .reset_index(names="cell")
        .assign(mapping=name)
        for name, own in ranks.items()
    ).reset_index(drop=True)
    of_f, of_g = (summary[summary["mapping"] == name].set_index("cell") for name in ranks)
    findings.value("ending_first_in_f", (of_f["best_rank"] == 1).mean())
    findings.value("ending_first_in_g", (of_g["best_rank"] == 1).mean())
    findings.value("f_above_g", [of_f["max_r"].mean(), of_g["max_r"].mean()])

    findings.heading("Final cues and the centroids of case and number")
    findings.figure(
        "endings",
        figures.endings(summary),
        "Figure 2. How the final cues of each case and number correlate with its centroid, as rows "
        "of F (comprehension) and columns of G (production), by endstate learning of all words.",
    )
    findings.table("endings", summary, "The values of Figure 2.", folded=True)
    shown = {cell: ranks["F"][ranks["F"]["label"] == cell] for cell in TABLE_1}
    table = pd.concat(own.head(TABLE_1_ROWS) for own in shown.values())
    findings.table(
        "best_endings",
        table.rename(columns={"label": "cell"}),
        "Table 1. The final cues of three cells: the correlation of their row of F with the cell's "
        "centroid, its rank among all cues, and the number of forms that end so.",
    )
    illative, essive, nominative = (own.set_index("cue") for own in shown.values())
    findings.value("illative_ranks", illative["rank"].reindex(["iin#", "hin#"]).max(skipna=False))
    findings.value("illative_r", illative["r"].max())
    findings.value("essive_r", essive["r"].max())
    findings.value("essive_in_top10", (essive["rank"] <= 10).sum())
    findings.value(
        "nominative_lower", min(illative["r"].max(), essive["r"].max()) - nominative["r"].max()
    )
