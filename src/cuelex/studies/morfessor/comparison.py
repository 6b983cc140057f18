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
    words: Path,
    scores: Path,
    measures: Path,
    common: str,
    predictors: dict[str, str],
    folds: int,
    seed: int,
    findings: Findings,
) -> None:
    learned = read_table(measures, text=["word"], others=True)
    learned = learned[learned["corpus_frequency"] > 0].drop(columns="corpus_frequency")
    costs = read_table(scores, text=["word"], others=True).rename(
        columns={FREQUENCY: "log_frequency"}
    )
    table = read_table(words, text=["word"])
    for name, other in {
        "the models' costs": costs,
        "the words of the network's corpus": learned,
    }.items():
        table, loss = join(table, other, "word", ("the chosen words", name))
        findings.note(loss)

    others = [name for name in predictors if name != "frequency"]
    with_frequency = {f"frequency + {name}": ["frequency", name] for name in others}
    chosen = {"common terms": [], **{name: [name] for name in [*others, "frequency"]}}
    chosen |= with_frequency | {"everything": list(predictors)}
    formulas = {
        model: "log_rt ~ " + " + ".join([common, *(predictors[name] for name in names)])
        for model, names in chosen.items()
    }
    validation = cross_validate(formulas, table, "word", folds, seed)
    fits = validation.scores()
    findings.figure(
        "explained",
        figures.explained(fits),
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
        "scores", fits.assign(formula=list(formulas.values())), "The models", folded=True
    )
