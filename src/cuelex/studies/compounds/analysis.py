"""Understanding and producing compounds."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from cuelex import dlm
from cuelex.io.inputs import Input
from cuelex.pipeline.generalisation.accuracy import beside_null, report_accuracy
from cuelex.pipeline.generalisation.experiment import Experiment
from cuelex.report.findings import Findings
from cuelex.studies.compounds.boundaries import report_boundaries
from cuelex.studies.compounds.composition import report_composition
from cuelex.studies.compounds.pivots import measure_pivots, report_pivots
from cuelex.studies.compounds.words import constituent_rows


def analyse(
    findings: Findings,
    words: Path,
    vectors: Input,
    design: dict[str, Any],
    example: str,
    pivot_types: int,
) -> None:
    experiment = Experiment.load(words, vectors, design)
    lexicon, table = experiment.lexicon, experiment.table
    caption = (
        "Table 2. Comprehension of compounds and their constituents; only compounds are held out."
    )
    scores = report_accuracy(findings, experiment, caption)
    _report_plurals(findings, experiment, scores["endstate"])
    rows = constituent_rows(table)
    report_boundaries(
        findings, lexicon, experiment.comprehension(), rows, experiment.design.grams, example
    )
    report_composition(findings, experiment, rows)
    counts = table["count"].to_numpy()
    report_pivots(findings, measure_pivots(lexicon.words, lexicon.S, counts, rows, pivot_types))


def _report_plurals(findings: Findings, experiment: Experiment, scores: pd.DataFrame) -> None:
    """A compound whose singular or plural was learned tests inflection, not compounding."""
    words, test = experiment.table["word"], experiment.test
    known = set(words[~test])
    known |= {word + ending for word in known for ending in ("s", "es")}
    twin = words.isin(known) | (words + "s").isin(words[~test]) | (words + "es").isin(words[~test])
    groups = {"with or without -(e)s in training": test & twin, "wholly new": test & ~twin}
    rows = [
        {"held-out compounds": name, "words": mask.sum()} | dlm.accuracy(scores[mask])
        for name, mask in groups.items()
    ]
    findings.table(
        "plurals",
        pd.DataFrame(rows).drop(columns=["tokens_at1", "tokens_at10"]),
        "Endstate accuracy on held-out compounds, by whether their other number was learned.",
    )


def produce(
    findings: Findings, words: Path, vectors: Input, design: dict[str, Any], network: dict[str, Any]
) -> None:
    experiment = Experiment.load(words, vectors, design)
    plan, train = experiment.design, ~experiment.test
    lexicons = (experiment.lexicon, experiment.null)
    rows = []
    for learning, options in (
        ("deep", network | {"seed": plan.seed}),
        ("endstate", {"ridge": plan.ridge}),
    ):
        G, null_G = (lexicon.production(learning, train, **options) for lexicon in lexicons)
        if isinstance(G, dlm.DeepMapping):
            epochs = f"It was best after epoch {np.argmin(G.losses) + 1} of {len(G.losses)}."
        for part, mask in (("train", train), ("test", ~train)):
            found = dlm.accuracy(experiment.lexicon.produce(G, mask))
            null = dlm.accuracy(experiment.null.produce(null_G, experiment.sample(mask)))
            findings.value(f"production_{learning}_{part}", found["at1"])
            rows.append({"mapping": learning, "set": part} | beside_null(found, null))
    findings.table(
        "production",
        pd.DataFrame(rows),
        "How often the form vector predicted from a meaning is closest to the word's own, by a "
        f"deep and by a linear mapping. The network has {network['hidden']:,} hidden units and "
        f"stops early on a twentieth of the training words. {epochs}",
    )
