"""Compounds and their constituents as one lexicon."""

from collections.abc import Mapping
from pathlib import Path

import pandas as pd

from cuelex.errors import UserError
from cuelex.io.inputs import Input
from cuelex.io.tables import read_table, write_table
from cuelex.io.wordlists import read_wordlist

COLUMNS = ["word", "left", "right"]


def list_words(compounds: Input, counts: Input, words: Path) -> None:
    parses = read_table(compounds, text=[*COLUMNS, "correct"], optional=["correct"])
    if "correct" in parses:
        parses = parses[parses["correct"] != "no"]
    parses = parses[COLUMNS].apply(lambda column: column.str.lower())
    if (wrong := parses["word"].ne(parses["left"] + parses["right"])).any():
        word, left, right = parses[wrong].iloc[0]
        raise UserError(f"{compounds.path}: {word!r} is not {left!r} followed by {right!r}")
    write_table(with_constituents(parses, read_wordlist(counts.path, counts.columns)), words)


def with_constituents(parses: pd.DataFrame, counts: Mapping[str, float]) -> pd.DataFrame:
    """One row a word. `count` sums over letter case, and `frequency` raises a count of 0 to 1."""
    parts = pd.concat([parses["left"], parses["right"]]).to_frame("word")
    table = (
        pd.concat([parses, parts]).drop_duplicates("word").sort_values("word", ignore_index=True)
    )
    count = table["word"].map(pd.Series(counts).groupby(str.lower).sum()).fillna(0)
    return table.assign(frequency=count.where(count > 0, 1), count=count)


def constituent_rows(table: pd.DataFrame) -> pd.DataFrame:
    """The row numbers of each compound (`word`) and its two parts, if the table has both."""
    words = pd.Index(table["word"])
    rows = table[COLUMNS].apply(words.get_indexer)
    return rows[(rows >= 0).all(axis=1)]
