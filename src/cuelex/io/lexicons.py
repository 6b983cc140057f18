"""Tables of words with their frequencies and features, one row a word or reading of a word."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from cuelex.errors import UserError
from cuelex.io.inputs import Input
from cuelex.io.tables import read_table


def read_words(
    source: Input | Path, features: Sequence[str] = (), *, need_frequency: bool = True
) -> pd.DataFrame:
    """The columns `word`, `frequency` and `features`. A feature may be empty; the others not."""
    optional = () if need_frequency else ("frequency",)
    table = read_table(source, text=["word", *features], numbers=["frequency"], optional=optional)
    path = source if isinstance(source, Path) else source.paths[0]
    if table.empty:
        raise UserError(f"{path}: holds no words")
    faults = {"the word is missing": table["word"].isna()}
    if "frequency" in table:
        faults["the frequency is missing or negative"] = ~(table["frequency"] >= 0)
    for cause, rows in faults.items():
        if rows.any():
            word = table["word"].fillna("")[rows.idxmax()]
            raise UserError(f"{path}, row {rows.idxmax() + 1} below the header ({word!r}): {cause}")
    return table
