"""The cells of a delimited file or a worksheet: finding the separator and the header."""

import csv
import gzip
import io
import zlib
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from cuelex.errors import UserError
from cuelex.io.files import decode

SEPARATORS = "\t;,| "
HEADER_WITHIN = 50  # rows

Row = tuple[int, list[str]]  # line number, cells


@dataclass
class Cells:
    names: list[str]
    columns: list[tuple[str, ...]]
    lines: list[int]
    separator: str = ""


def fold(name: str) -> str:
    """A column name without the differences of case and spacing that people introduce."""
    return "_".join(name.casefold().replace("-", " ").split())


def read_delimited(path: Path, wanted: Collection[str]) -> Cells:
    raw = path.read_bytes()
    try:
        text = decode(gzip.decompress(raw) if path.suffix.lower() == ".gz" else raw)
    except (gzip.BadGzipFile, EOFError, zlib.error, UnicodeError) as error:
        raise UserError(f"{path}: cannot be read as text: {error}") from None
    if "\0" in text:
        raise UserError(f"{path}: holds binary data, or UTF-16 with no byte-order mark")

    def fit(separator: str) -> tuple[int, bool, float]:
        sample = list(islice(_split(text[:200_000], separator, strict=False), HEADER_WITHIN))
        if not sample:
            return 0, False, 0
        width, agreeing = Counter(len(cells) for _, cells in sample).most_common(1)[0]
        named = max(_count_named(cells, wanted) for _, cells in sample)
        # Spaces also occur inside cells, so only the wanted names can speak for them.
        splits = width > 1 and (separator != " " or named > 1)
        return named if splits or separator != " " else 0, splits, agreeing / len(sample)

    separator = max(SEPARATORS, key=fit)
    # Tab-separated files often leave quotation marks unescaped.
    stray_quotes = (
        separator == "\t"
        and '"' in text
        and any(
            cell.startswith('"') and (len(cell) == 1 or not cell.rstrip().endswith('"'))
            for line in text.splitlines()
            for cell in line.split("\t")
        )
    )
    rows: list[Row] = []
    try:
        rows.extend(_split(text, separator, strict=True, quoted=not stray_quotes))
    except csv.Error as error:
        after = rows[-1][0] if rows else 0
        raise UserError(f"{path}, line {after + 1}: unbalanced quotation mark ({error})") from None
    return _below_header(path, rows, wanted, separator)


def read_worksheet(path: Path, wanted: Collection[str], sheet: str | None) -> Cells:
    from zipfile import BadZipFile

    import openpyxl

    try:
        workbook = openpyxl.load_workbook(path, read_only=True, data_only=True)
    except (BadZipFile, KeyError):
        raise UserError(f"{path}: not an xlsx workbook") from None
    sheets = {
        worksheet.title: list(_filled(enumerate(map(_as_text, worksheet.values), start=1)))
        for worksheet in workbook.worksheets
    }
    workbook.close()
    names = [name for name, rows in sheets.items() if rows]
    if sheet is None and wanted:
        named = {name: _best_header(sheets[name], wanted)[1] for name in names}
        names = [name for name in names if named[name] == max(named.values())]
    return _below_header(path, sheets[choose_part(path, names, sheet, "sheet")], wanted, "")


def choose_part(path: Path, names: list[str], chosen: str | None, noun: str) -> str:
    """The one table of a file that can hold several."""
    if chosen is not None and chosen in names:
        return chosen
    if chosen is None and len(names) == 1:
        return names[0]
    if not names:
        raise UserError(f"{path}: holds no table")
    problem = f"has no {noun} '{chosen}'" if chosen else f"has several {noun}s"
    raise UserError(
        f"{path}: {problem}; save one of {', '.join(names)} alone, or name it under `sheet`"
    )


def _as_text(values: Iterable[object]) -> list[str]:
    # A spreadsheet turns the words "true" and "false" into truth values.
    return [
        "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)
        for value in values
    ]


def _split(text: str, separator: str, *, strict: bool, quoted: bool = True) -> Iterator[Row]:
    reader = csv.reader(
        io.StringIO(text, newline=""),
        delimiter=separator,
        skipinitialspace=True,
        strict=strict,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
    )
    return _filled((reader.line_num, cells) for cells in reader)


def _filled(rows: Iterable[Row]) -> Iterator[Row]:
    return (row for row in rows if "".join(row[1]).strip())


def _count_named(cells: list[str], wanted: Collection[str]) -> int:
    return len({fold(cell) for cell in cells} & {fold(name) for name in wanted})


def _best_header(rows: list[Row], wanted: Collection[str]) -> tuple[int, int]:
    """The position of the header below any titles, and how many wanted names it holds."""
    top = [cells for _, cells in rows[:HEADER_WITHIN]]
    named = [_count_named(cells, wanted) for cells in top]
    if max(named):
        return named.index(max(named)), max(named)
    filled = [sum(bool(cell.strip()) for cell in cells) for cells in top]
    widest = max(filled)
    enough = widest - 1 if widest > 2 else widest  # R leaves the row names' column unnamed
    return next(at for at, count in enumerate(filled) if count >= enough), 0


def _below_header(path: Path, rows: list[Row], wanted: Collection[str], separator: str) -> Cells:
    if not rows:
        raise UserError(f"{path}: the file is empty")
    at, _ = _best_header(rows, wanted)
    header = rows[at][1]
    # Files joined end to end repeat their header; in one column, that could be the word "word".
    body = [row for row in rows[at + 1 :] if row[1] != header or len(header) == 1]
    if not body:
        raise UserError(f"{path}: no rows below the header on line {rows[at][0]}")
    if all(len(cells) == len(header) + 1 for _, cells in body) and any(c[-1] for _, c in body):
        labels = [cells[0] for _, cells in body]
        if separator != "," and len(set(labels)) == len(labels):
            header = ["", *header]  # R's write.table adds row names with no name above them
    width = len(header)
    for line, cells in body:
        if len(cells) != width:
            # Editors strip trailing tabs, but a short row with commas has lost a cell.
            if "".join(cells[width:]).strip() or (len(cells) < width and separator not in "\t"):
                raise UserError(
                    f"{path}, line {line}: {len(cells)} cells, but the header has {width}"
                )
            cells[:] = (cells + [""] * width)[:width]
    columns = list(zip(*(cells for _, cells in body), strict=True))
    return Cells([name.strip() for name in header], columns, [line for line, _ in body], separator)
