"""Words with their counts: `[count ]word` lists, frequency tables and wordfreq's lists."""

import math
import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from cuelex.errors import UserError
from cuelex.io.files import atomic, decode
from cuelex.io.inputs import Input
from cuelex.io.streams import open_bytes

if TYPE_CHECKING:
    import pandas as pd

_TITLE_ROWS = 10  # a table's header is looked for in this many lines
_TABLE_SUFFIXES = {".csv", ".xlsx", ".xlsm", ".xls", ".ods", ".parquet", ".rdata", ".rda", ".rds"}
_HEADER = re.compile(r"""(^|[\t,;])"?word"?\s*([\t,;]|$)""", re.IGNORECASE)
_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")


def read_wordlist(
    source: Input | Path, columns: Mapping[str, str] | None = None
) -> dict[str, float]:
    """Each word's count, in the file's order; the counts of a repeated word are added.

    The file holds lines `word`, `count word` or `word count` (plain or gzip; a line that
    starts with `#` is a comment), or is a table with the column `word` and, if it has counts,
    `frequency`. `columns` gives the table's own names for these two.
    """
    if not isinstance(source, Input):
        source = Input(str(source), (source,), columns=dict(columns or {}))
    counts: dict[str, float] = {}
    for path in source.paths:
        lines = None if source.columns else _list_lines(path)
        table = replace(source, paths=(path,))
        for place, word, count in (
            _table_entries(table) if lines is None else _line_entries(path, lines)
        ):
            if not 0 <= count < math.inf:
                found = "missing" if math.isnan(count) else f"{count:g}"
                raise UserError(f"{path}, {place}: a count must be zero or more, not {found}")
            if count:
                counts[word] = counts.get(word, 0.0) + count
    if not counts:
        raise UserError(f"{source.paths[0]}: holds no word with a count above zero")
    return counts


def read_items(path: Path) -> "pd.DataFrame":
    """A table with a column `word`, all its rows and columns kept; or a list as such a table."""
    import pandas as pd

    from cuelex.io.tables import read_table

    if (lines := _list_lines(path)) is not None:
        items = pd.DataFrame({"word": [word for _, word, _ in _line_entries(path, lines)]})
    else:
        items = read_table(path, text=["word"], others=True)
        _require_words(items["word"], path)
    if items.empty:
        raise UserError(f"{path}: holds no word")
    return items


def read_lines(path: Path) -> list[tuple[int, str]]:
    """The lines of a plain or gzip file that are not blank, stripped and numbered."""
    with open_bytes(path) as stream:
        stripped = map(str.strip, decode(stream.read()).splitlines())
    return [(number, line) for number, line in enumerate(stripped, 1) if line]


def _list_lines(path: Path) -> list[tuple[int, str]] | None:
    """A list's lines without its comments, or None if the file is a table."""
    if _TABLE_SUFFIXES & {suffix.lower() for suffix in path.suffixes}:
        return None
    lines = [entry for entry in read_lines(path) if entry[1][0] != "#"]
    return None if any(_is_header(line, path) for _, line in lines[:_TITLE_ROWS]) else lines


def _is_header(line: str, path: Path) -> bool:
    if line.lower() == "word":  # in a plain list, this is a word like any other
        return ".tsv" in path.suffixes
    return bool(_HEADER.search(line)) and not any(map(_NUMBER.fullmatch, line.split()))


def _line_entries(path: Path, lines: list[tuple[int, str]]) -> Iterable[tuple[str, str, float]]:
    count_at = _count_position(line for _, line in lines)
    for number, line in lines:
        fields = line.split()
        if len(fields) == 1:
            yield "", line, 1.0
        elif len(fields) == 2 and _NUMBER.fullmatch(fields[count_at]):
            yield f"line {number}", fields[1 - count_at], float(fields[count_at])
        else:
            layout = ("count word", "word count")[count_at]
            raise UserError(f"{path}, line {number}: expected `word` or `{layout}`: {line[:60]!r}")


def _count_position(lines: Iterable[str]) -> int:
    """Whether counts come first (0) or last (1), by the first line that shows it."""
    for fields in map(str.split, lines):
        is_number = [bool(_NUMBER.fullmatch(field)) for field in fields]
        if len(fields) == 2 and sum(is_number) == 1:
            return is_number.index(True)
    return 0


def _table_entries(source: Input) -> Iterable[tuple[str, str, float]]:
    from cuelex.io.tables import read_table

    table = read_table(
        source, text=["word"], numbers=["frequency"], optional=["frequency"], others=True
    )
    _require_words(table["word"], source.path)
    if "frequency" not in table:
        if numeric := list(table.select_dtypes("number")):
            raise UserError(f"{source.path}: no column 'frequency'; is it called '{numeric[0]}'?")
        table["frequency"] = 1.0
    rows = zip(table["word"].tolist(), table["frequency"].tolist(), strict=True)
    return ((f"row {row} ({word})", word, count) for row, (word, count) in enumerate(rows, 1))


def _require_words(words: "pd.Series", path: Path) -> None:
    if words.isna().any():
        raise UserError(f"{path}, row {words.isna().argmax() + 1}: the word is missing")


def write_wordlist(counts: Mapping[str, float], path: Path) -> None:
    """Lines `count word`, as Morfessor reads them when the counts are whole."""
    with atomic(path) as partial:
        text = "".join(f"{count:.15g} {word}\n" for word, count in counts.items())
        partial.write_text(text, encoding="utf-8")


def pseudo_counts(
    language: str, tokens: float, types: int | None = None, letters_only: bool = True
) -> dict[str, float]:
    """wordfreq's list for a language, most frequent first, as counts in a corpus of `tokens`.

    wordfreq stores rounded proportions, so the counts are fractional and nominal. Its words
    are case-folded (ß is ss). `types` keeps that many of the most frequent words, and
    `letters_only` first drops entries with digits, apostrophes or other signs.
    """
    import wordfreq

    lists = wordfreq.available_languages("best")
    if language not in lists:
        raise UserError(f"wordfreq has no language {language!r}; it has {', '.join(sorted(lists))}")
    entries = (
        (unicodedata.normalize("NFC", word), tokens * 10 ** (-centibels / 100))
        for centibels, words in enumerate(wordfreq.read_cBpack(lists[language]))
        for word in words
        if word.isalpha() or not letters_only
    )
    return dict(islice(entries, types))
