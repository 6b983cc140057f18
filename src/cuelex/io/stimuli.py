"""A user's words, pseudowords or prime-target pairs."""

import re
from pathlib import Path

import pandas as pd

from cuelex.errors import UserError
from cuelex.io.inputs import Input
from cuelex.io.tables import read_table
from cuelex.io.wordlists import read_items, read_lines

_COLUMNS = ["word", "target", "prime"]


def read_stimuli(source: Input | Path) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The whole table, and its stimuli as the columns `word` and, if there are primes, `prime`.

    The file is a plain list, or a table with `word`, or with `target` and perhaps `prime`.
    """
    if not isinstance(source, Input):
        source = Input(str(source), (source,))
    path = source.paths[0]
    if len(source.paths) == 1 and not source.columns and _is_list(path):
        table = read_items(path)
    else:
        table = read_table(source, text=_COLUMNS, optional=_COLUMNS, others=True)
    word = next((name for name in _COLUMNS[:2] if name in table), None)
    if word is None:
        raise UserError(f"{path}: no column 'word' or 'target'; the columns are {', '.join(table)}")
    if "word" in table and "target" in table and "prime" in table and "word" not in source.columns:
        word = "target"
    if table.empty:
        raise UserError(f"{path}: holds no word")
    items = table[[word, *(["prime"] if "prime" in table else [])]]
    for name in items:
        if items[name].isna().any():
            row = items[name].isna().argmax() + 1
            raise UserError(f"{path}, row {row}: the {name} is missing")
    return table, items.rename(columns={word: "word"})


def with_measures(table: pd.DataFrame, measures: pd.DataFrame, source: object) -> pd.DataFrame:
    if taken := [name for name in measures if name in table]:
        raise UserError(f"{source}: already has a column '{taken[0]}'; rename or remove it")
    return pd.concat([table, measures], axis=1)


def _is_list(path: Path) -> bool:
    """Whether it is a text file with no separators of columns."""
    if Path(path.name.lower().removesuffix(".gz")).suffix not in ("", ".txt"):
        return False
    return not any(re.search("[\t,;]", line) for _, line in read_lines(path) if line[0] != "#")
