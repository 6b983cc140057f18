"""Beyond the paper: costs, frequency and discrimination measures in one cross-validation."""

from pathlib import Path

import pandas as pd

from cuelex.io.tables import read_table
from cuelex.report.findings import Findings
from cuelex.stats.crossvalidation import cross_validate
from cuelex.stats.joins import join
from cuelex.studies.morfessor import figures
from cuelex.studies.morfessor.predictors import FREQUENCY


def compare(
    scores: Path,
    measures: Path,
    common: str,
    predictors: dict[str, str],
    folds: int,
    seed: int,
    findings: Findings,
) -> None:
    learned = read_table(measures, text=["word"], others=True)
    learned = learned[learned["frequency"] > 0].rename(columns={"frequency": "network_frequency"})
    words = read_table(scores).assign(log_frequency=lambda table: table[FREQUENCY])
    words, loss = join(words, learned, "word", ("the reaction times", "the network's words"))
    findings.note(loss)

    others = [name for name in predictors if name != "frequency"]
    with_frequency = {f"frequency + {name}": ["frequency", name] for name in others}
    chosen = {"common terms": [], **{name: [name] for name in [*others, "frequency"]}}
    chosen |= with_frequency | {"everything": list(predictors)}
    formulas = {
        model: "log_rt ~ " + " + ".join([common, *(predictors[name] for name in names)])
        for model, names in chosen.items()
    }
    validation = cross_validate(formulas, words, "word", folds, seed)
    table = validation.scores()
    findings.figure(
        "explained",
        figures.explained(table),
        f"Additive models of {len(validation.observed):,} words, by {folds}-fold cross-validation. "
        f"All share the terms {common}; blue ones include frequency.",
    )
    rivals = [model for model in formulas if model != "frequency"]
    findings.table(
        "against_frequency",
        pd.DataFrame(
            [{"model": model, **validation.compare(model, "frequency")} for model in rivals]
        ),
        "Mean squared error minus that of the frequency model, with a 95% interval: "
        "negative is better",
    )
    findings.table(
        "scores", table.assign(formula=list(formulas.values())), "The models", folded=True
    )
