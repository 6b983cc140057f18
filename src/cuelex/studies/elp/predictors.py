"""The table that both models are fitted to: reaction times, counts and learning measures."""

from pathlib import Path

import numpy as np
import pandas as pd

from cuelex.errors import UserError
from cuelex.io.tables import read_table
from cuelex.ndl import concept_frequency
from cuelex.stats.joins import join

LOGGED = ["g2l_prior", "g2l_diversity", "l2l_prior", "l2l_diversity"]
MEASURES = [*LOGGED, "g2l_activation", "semantic_density", "semantic_typicality"]


def read_measures(g2l: Path, l2l: Path, activation_offset: float) -> pd.DataFrame:
    """One row for each word that both networks have learned, with skewed measures logged.

    `frequency` is the log count in the G2L network's corpus, `l2l_frequency` in the other's.
    """
    form, meaning = (read_table(path, text=["word"], others=True) for path in (g2l, l2l))
    form = form.rename(columns={"corpus_frequency": "frequency"})
    table = form.merge(meaning.rename(columns={"corpus_frequency": "l2l_frequency"}), on="word")
    counted = ["frequency", "l2l_frequency", *LOGGED]
    table = table[["word", "frequency", "l2l_frequency", *MEASURES]].dropna()
    table = table[(table[counted] > 0).all(axis=1)]
    if table.empty:
        raise UserError(f"{g2l}, {l2l}: none of the words occurs in the corpora of both networks")
    return table.assign(
        **np.log(table[counted].astype(float)),
        g2l_activation=np.log(table["g2l_activation"].clip(lower=0) + activation_offset),
        semantic_density=np.log1p(table["semantic_density"]),
    )


def assemble(times: Path, measures: pd.DataFrame) -> tuple[pd.DataFrame, str]:
    """The rows that have measures, and a sentence on those that were lost."""
    table = pd.read_parquet(times)
    table, loss = join(table, measures, "word", ("the reaction times", "the words in the corpus"))
    return with_concept_frequency(table, "l2l_frequency"), str(loss)


def with_concept_frequency(table: pd.DataFrame, frequency: str) -> pd.DataFrame:
    """Add what the learning measures leave unexplained of the column `frequency`."""
    words = table.drop_duplicates("word").set_index("word")
    residuals = pd.Series(concept_frequency(words[frequency], words[MEASURES]), words.index)
    return table.assign(concept_frequency=table["word"].map(residuals))
