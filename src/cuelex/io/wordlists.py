"""Words with their counts: `[count ]word` lists, frequency tables and wordfreq's lists."""

import gzip
import math
import re
import unicodedata
from collections.abc import Iterable, Mapping
from itertools import islice
from pathlib import Path

from cuelex.errors import UserError
from cuelex.io.files import atomic, decode

_TABLE_SUFFIXES = {".csv", ".xlsx", ".parquet", ".rdata", ".rda", ".rds"}
_HEADER = re.compile(r"""(^|[\t,;])"?word"?\s*([\t,;]|$)""", re.IGNORECASE)
_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")


def read_wordlist(path: Path, columns: Mapping[str, str] | None = None) -> dict[str, float]:
    """Each word's count, in the file's order; the counts of a repeated word are added.

    The file holds lines `word`, `count word` or `word count` (plain or gzip; a line that
    starts with `#` is a comment), or is a table with the column `word` and, if it has counts,
    `frequency`. `columns` gives the table's own names for these two.
    """
    if columns or _TABLE_SUFFIXES & {suffix.lower() for suffix in path.suffixes}:
        entries = _table_entries(path, columns or {})
    else:
        lines = read_lines(path)
        is_table = bool(lines) and _is_header(lines[0][1], path)
        entries = _table_entries(path, {}) if is_table else _line_entries(path, lines)
    counts: dict[str, float] = {}
    for place, word, count in entries:
        if not 0 <= count < math.inf:
            raise UserError(f"{path}, {place}: a count must be zero or more, not {count:g}")
        if count:
            counts[word] = counts.get(word, 0.0) + count
    if not counts:
        raise UserError(f"{path}: holds no word with a count above zero")
    return counts


def read_lines(path: Path) -> list[tuple[int, str]]:
    """The numbered lines of a plain or gzip list, without blank lines and `#` comments."""
    raw = path.read_bytes()
    if path.suffix == ".gz":
        try:
            raw = gzip.decompress(raw)
        except (OSError, EOFError) as error:
            raise UserError(f"{path}: not a whole gzip file ({error})") from error
    stripped = map(str.strip, decode(raw).splitlines())
    return [(number, line) for number, line in enumerate(stripped, 1) if line and line[0] != "#"]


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


def _table_entries(path: Path, columns: Mapping[str, str]) -> Iterable[tuple[str, str, float]]:
    from cuelex.io.tables import read_table

    word, frequency = columns.get("word", "word"), columns.get("frequency", "frequency")
    optional = [] if "frequency" in columns else [frequency]
    table = read_table(path, text=[word], numbers=[frequency], optional=optional)
    counts = table[frequency] if frequency in table else [1.0] * len(table)
    for row, (text, count) in enumerate(zip(table[word], counts, strict=True), 1):
        if not isinstance(text, str) or not text:
            raise UserError(f"{path}, row {row}: the word is missing")
        yield f"row {row} ({text})", text, float(count)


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
