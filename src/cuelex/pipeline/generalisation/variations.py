"""How held-out accuracy moves with the split, the ridge, the candidates and the encoder."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from scipy import special

from cuelex import dlm
from cuelex.io.inputs import Input
from cuelex.io.tables import write_table
from cuelex.pipeline.generalisation.accuracy import NULL, beside_null
from cuelex.pipeline.generalisation.experiment import LEARNERS, Experiment, Fit
from cuelex.report.findings import Findings


def vary_design(
    findings: Findings,
    words: Path,
    vectors: Input,
    design: dict[str, Any],
    splits: int,
    ridges: Sequence[float],
) -> None:
    experiment = Experiment.load(words, vectors, design)
    by_split = _over_splits(experiment, splits)
    redrawn = " Each further split draws the counts again from a Poisson distribution."
    findings.table(
        "splits",
        summarise(by_split, ["learning"]),
        f"Held-out accuracy over {splits} splits: means, and the 95% t interval of at1. At most "
        f"{experiment.design.sample:,} held-out words of a split are scored."
        f"{redrawn if experiment.design.split == 'frequency' else ''} {NULL}",
    )
    findings.table("each_split", by_split, "The same, split by split.", folded=True)

    by_ridge, by_candidates = [], []
    for learning in LEARNERS:
        for ridge in sorted({*ridges, experiment.design.ridge}):
            fit = experiment.fit(learning, ridge)
            held_out = _held_out_accuracy(experiment, fit)
            by_ridge.append({"learning": learning, "ridge": f"{ridge:g}"} | held_out)
            if ridge == experiment.design.ridge:
                narrow = _held_out_accuracy(experiment, fit, among_held_out=True)
                by_candidates.append({"learning": learning, "candidates": "all words"} | held_out)
                by_candidates.append({"learning": learning, "candidates": "held out"} | narrow)
    findings.table(
        "ridge",
        pd.DataFrame(by_ridge),
        "Held-out accuracy by ridge. Frequency-informed learning weighs a word by f / max f, so "
        "the same ridge shrinks the cues of rare words far more than in endstate learning.",
    )
    findings.table(
        "candidates",
        pd.DataFrame(by_candidates),
        "Held-out accuracy when a prediction competes with all words, as in every other table, "
        "or with the held-out words alone.",
    )


def use_common_encoder(
    words: Path,
    vectors: Input,
    design: dict[str, Any],
    splits: int,
    grams: Sequence[int],
    accuracies: Path,
) -> None:
    """Write held-out accuracy by cue size, split and learner, to compare with other lexicons."""
    experiment = Experiment.load(words, vectors, design)
    tables = [
        _over_splits(experiment.with_grams(size), splits).assign(grams=size) for size in grams
    ]
    write_table(pd.concat(tables), accuracies)


def summarise(by_split: pd.DataFrame, keys: list[str]) -> pd.DataFrame:
    groups = by_split.drop(columns=["split", "words"]).groupby(keys, sort=False)
    means = groups.mean()
    margin = special.stdtrit(groups.size() - 1, 0.975) * groups["at1"].sem()
    means.insert(1, "low", (means["at1"] - margin).clip(lower=0))
    means.insert(2, "high", (means["at1"] + margin).clip(upper=1))
    return means.reset_index()


def _over_splits(experiment: Experiment, splits: int) -> pd.DataFrame:
    rows = []
    for repeat in range(splits):
        again = replace(experiment, repeat=repeat)
        for learning in LEARNERS:
            about = {"learning": learning, "split": repeat + 1, "words": again.test.sum()}
            rows.append(about | _held_out_accuracy(again, again.fit(learning)))
    return pd.DataFrame(rows)


def _held_out_accuracy(
    experiment: Experiment, fit: Fit, among_held_out: bool = False
) -> dict[str, float]:
    rows = experiment.sample(experiment.test)

    def judge(lexicon: dlm.Lexicon, mapping: np.ndarray) -> dict[str, float]:
        if not among_held_out:
            return dlm.accuracy(lexicon.understand(mapping, rows))
        pool = np.flatnonzero(experiment.test)
        predicted, forms = lexicon.C[rows] @ mapping, [lexicon.words[row] for row in pool]
        return dlm.accuracy(
            dlm.score(predicted, lexicon.S[pool], pool.searchsorted(rows), forms=forms)
        )

    return beside_null(judge(experiment.lexicon, fit.F), judge(experiment.null, fit.null))
