"""Tables in and out: delimited text (also gzipped), xlsx, RData, RDS and Parquet."""

import re
import unicodedata
import warnings
from collections.abc import Collection, Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from cuelex.errors import UserError
from cuelex.io.cells import Cells, choose_part, fold, read_delimited, read_worksheet
from cuelex.io.files import atomic
from cuelex.io.inputs import Input
from cuelex.io.numbers import (
    NotANumber,
    evident_marks,
    is_missing,
    parse_numbers,
    possible_marks,
    refuse_doubtful_points,
)

# Text that a spreadsheet would run as a formula is written behind an apostrophe, and read back
# without it.
_FORMULA = r"'*(?:[=@].|[+-][\d.]*[^\d.])"


def read_table(
    source: Input | Path | str,
    *,
    text: Sequence[str] = (),
    numbers: Sequence[str] = (),
    infer: Sequence[str] = (),
    optional: Collection[str] = (),
    others: bool = False,
) -> pd.DataFrame:
    """Read the named columns, whatever their letter case, under the names asked for.

    In `text` columns only an empty cell is missing, so "NA" and "null" stay words. `infer`
    columns hold either numbers or text. Those also listed in `optional` may be absent. With
    `others`, or with no column named, the remaining columns come too. The files of an `Input`
    are stacked.
    """
    if not isinstance(source, Input):
        source = Input(str(source), (Path(source),))
    kinds = dict.fromkeys(infer, "infer") | dict.fromkeys(text, "text")
    kinds |= dict.fromkeys(numbers, "numbers")
    frames = [_read(path, source, kinds, optional, others or not kinds) for path in source.paths]
    return frames[0] if len(frames) == 1 else pd.concat(frames, ignore_index=True)


def write_table(frame: pd.DataFrame, path: Path | str) -> None:
    """Write without the index, as the suffix says: Parquet, xlsx, CSV, or else TSV."""
    path = Path(path)
    with atomic(path) as partial:
        if path.suffix.lower() == ".parquet":
            frame.to_parquet(partial, index=False)
        elif path.suffix.lower() == ".xlsx":
            with pd.ExcelWriter(partial, engine="openpyxl") as workbook:
                frame.to_excel(workbook, index=False)
                for row in workbook.book.active.iter_rows():
                    for cell in row:
                        if cell.data_type in "fe":  # text taken for a formula or an error code
                            cell.data_type = "s"
        else:
            separator = "," if ".csv" in map(str.lower, path.suffixes) else "\t"
            guard_formulas(frame).to_csv(partial, sep=separator, index=False, lineterminator="\n")


def guard_formulas(frame: pd.DataFrame) -> pd.DataFrame:
    """The table as it goes into delimited text, with nothing that a spreadsheet would run."""
    formula = re.compile(_FORMULA)

    def guard(cell: object) -> object:
        return f"'{cell}" if isinstance(cell, str) and formula.match(cell) else cell

    guarded = frame.rename(columns=guard)
    for at, dtype in enumerate(frame.dtypes):
        column = frame.iloc[:, at]
        if dtype == "str" and not column.str.match(_FORMULA).any():
            continue
        if not pd.api.types.is_numeric_dtype(dtype):
            guarded.isetitem(at, column.map(guard))
    return guarded


def _read(
    path: Path, source: Input, kinds: dict[str, str], optional: Collection[str], others: bool
) -> pd.DataFrame:
    in_file = {name: source.columns.get(name, name) for name in kinds}
    table: Cells | pd.DataFrame
    match path.suffix.lower():
        case ".parquet" | ".rda" | ".rdata" | ".rds":
            table = _read_typed(path, source.sheet)
        case ".xlsx" | ".xlsm":
            table = read_worksheet(path, in_file.values(), source.sheet)
        case ".xls" | ".ods" | ".sav":
            raise UserError(f"{path}: this format is not read; save the table as xlsx or CSV")
        case _:
            table = read_delimited(path, in_file.values())
    names = table.names if isinstance(table, Cells) else [str(name) for name in table.columns]
    found = {name: _find(path, names, theirs) for name, theirs in in_file.items()}
    for name, at in found.items():
        if at is None and (name not in optional or name in source.columns):
            raise UserError(
                f"{path}: no column '{in_file[name]}'; the columns are {', '.join(names[:60])}"
            )
    positions = {name: at for name, at in found.items() if at is not None}
    if others:
        renamed = {fold(theirs): ours for ours, theirs in source.columns.items()}
        for at, name in enumerate(names):
            if name and at not in positions.values():
                name = renamed.get(fold(name), name)
                if name in positions:
                    raise UserError(f"{path}: two columns are called '{name}'")
                positions[name] = at
        positions = dict(sorted(positions.items(), key=lambda item: item[1]))
    decimal = source.decimal or (_decimal_mark(table) if isinstance(table, Cells) else ".")
    columns = {}
    for name, at in positions.items():
        kind = kinds.get(name, "other")
        try:
            if isinstance(table, Cells):
                columns[name] = _convert(table.columns[at], kind, source.missing, decimal)
                if table.separator and columns[name].dtype == "str":
                    columns[name] = columns[name].str.replace(f"^'({_FORMULA})", r"\1", regex=True)
                elif table.separator and not decimal and kind != "other":
                    refuse_doubtful_points(table.columns[at], table.separator == ";")
            else:
                columns[name] = _convert_typed(table.iloc[:, at], kind, source.missing)
        except NotANumber as error:
            row = error.position
            place = f"line {table.lines[row]}" if isinstance(table, Cells) else f"row {row + 1}"
            raise UserError(f"{path}, {place}, column '{names[at]}': {error}") from None
    frame = pd.DataFrame(columns)
    if isinstance(table, Cells) and _ends_in_totals(table, frame):
        raise UserError(f"{path}, line {table.lines[-1]}: this row holds totals; delete it")
    return frame


def _ends_in_totals(table: Cells, frame: pd.DataFrame) -> bool:
    """Going by the sums too, since "total" is also a word."""
    if not any(fold(column[-1]).strip(":") in ("total", "sum") for column in table.columns):
        return False
    numbers = frame.select_dtypes("number")
    return len(frame) > 2 and bool(np.isclose(numbers[:-1].sum(), numbers.iloc[-1]).any())


def _find(path: Path, names: list[str], wanted: str) -> int | None:
    matches = [at for at, name in enumerate(names) if name == wanted] or [
        at for at, name in enumerate(names) if fold(name) == fold(wanted)
    ]
    if len(matches) > 1:
        raise UserError(f"{path}: {len(matches)} columns are called '{wanted}'")
    return matches[0] if matches else None


def _decimal_mark(table: Cells) -> str | None:
    marks = evident_marks(cell for column in table.columns for cell in column[:200])
    return marks.pop() if len(marks) == 1 else None


def _read_typed(path: Path, chosen: str | None) -> pd.DataFrame:
    path.stat()  # a missing file is reported as such, not as a damaged one
    try:
        if path.suffix.lower() == ".parquet":
            frame = pd.read_parquet(path)
            return frame.reset_index(drop=frame.index.names == [None])
        import rdata

        with warnings.catch_warnings(action="ignore"):  # about R classes such as tibbles
            if path.suffix.lower() == ".rds":
                objects = {path.stem: rdata.read_rds(path, default_encoding="utf8")}
            else:
                objects = rdata.read_rda(path, default_encoding="utf8")
    except Exception as error:  # the readers raise many kinds on a damaged file
        raise UserError(f"{path}: cannot be read as {path.suffix[1:]}: {error}") from None
    frames = [name for name, value in objects.items() if isinstance(value, pd.DataFrame)]
    return objects[choose_part(path, frames, chosen, "data frame")].reset_index(drop=True)


def _as_text(cells: Sequence[str]) -> pd.Series:
    words = {cell: unicodedata.normalize("NFC", cell.strip()) or None for cell in set(cells)}
    return pd.Series([words[cell] for cell in cells], dtype="str")


def _convert(
    cells: Sequence[str], kind: str, missing: Collection[str], decimal: str | None
) -> pd.Series:
    if kind == "text" or (kind == "other" and any(re.match(r"0\d", cell) for cell in cells[:200])):
        return _as_text(cells)
    try:
        values = parse_numbers(cells, missing, decimal)
    except NotANumber:
        if kind == "numbers" or (kind == "infer" and _mostly_numbers(cells, missing)):
            raise
        return _as_text(cells)
    if kind == "other" and np.isnan(values).all():
        return _as_text(cells)
    whole = np.all(values == np.round(values)) and np.abs(values).max() < 2**53
    return pd.Series(values.astype(np.int64) if whole and kind != "numbers" else values)


def _mostly_numbers(cells: Sequence[str], missing: Collection[str]) -> bool:
    """Whether taking the column for a factor would hide a slip among its numbers."""
    distinct = [cell for cell in set(cells) if not is_missing(cell, missing)]
    return sum(bool(possible_marks(cell)) for cell in distinct) > 0.8 * len(distinct)


def _convert_typed(column: pd.Series, kind: str, missing: Collection[str]) -> pd.Series:
    if pd.api.types.is_numeric_dtype(column) and kind != "text":
        if isinstance(column.dtype, np.dtype) and kind != "numbers":
            return column
        return pd.Series(column.to_numpy(dtype=float, na_value=np.nan))
    if isinstance(column.dtype, pd.CategoricalDtype) and kind in ("infer", "other"):
        return column  # keeps the order of a factor's levels
    if pd.api.types.is_float_dtype(column) and (column.dropna() % 1 == 0).all():
        column = column.astype("Int64")  # R stores reader 7 as 7.0
    cells = column.astype("str").fillna("").tolist()
    return _convert(cells, "numbers" if kind == "numbers" else "text", missing, None)
