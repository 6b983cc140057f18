"""Numbers as people write them: decimal commas, grouped thousands, marks for missing."""

import re
from collections.abc import Collection, Iterable, Sequence

import numpy as np

MISSING = {"", "na", "n/a", "#n/a", "nan", "null", "none", ".", "-", "–"}

_SPELLINGS = {
    mark: re.compile(
        rf"[+-]?(?:(?:\d+|[1-9]\d{{0,2}}(?:[{group} ']\d{{3}})+)(?:[{mark}]\d*)?|[{mark}]\d+)"
        r"(?:[eE][+-]?\d+)?"
    )
    for mark, group in ((".", ","), (",", "."))
}
_TYPOGRAPHY = str.maketrans({"−": "-", "\u00a0": " ", "\u202f": " ", "’": "'"})


class NotANumber(ValueError):
    """The cell at `position` cannot be read as one number."""

    def __init__(self, position: int, cause: str) -> None:
        super().__init__(cause)
        self.position = position


def possible_marks(cell: str) -> set[str]:
    """The decimal marks under which `cell` is a number."""
    cell = cell.strip().translate(_TYPOGRAPHY)
    return {mark for mark, spelling in _SPELLINGS.items() if spelling.fullmatch(cell)}


def evident_marks(cells: Iterable[str]) -> set[str]:
    """The decimal marks that some cell proves, as 0,5 does and 1,500 does not."""
    return {
        mark for cell in set(cells) if len(marks := possible_marks(cell)) == 1 for mark in marks
    }


def refuse_doubtful_points(cells: Sequence[str], semicolons: bool) -> None:
    """1.204 may well be a thousand and more: beside 612, or in a file from a comma locale."""
    pointed = [cell for cell in cells if "." in cell]
    if (
        pointed
        and all(len(possible_marks(cell)) == 2 for cell in pointed)
        and (semicolons or any(len(cell) == 3 and cell.isdigit() for cell in cells))
    ):
        raise _doubtful(cells, pointed[0], "point")


def _doubtful(cells: Sequence[str], cell: str, mark: str) -> NotANumber:
    return NotANumber(
        cells.index(cell),
        f"the {mark} in '{cell}' could mark decimals or thousands; save the numbers without "
        "thousands marks or as xlsx, or set `decimal` for this input",
    )


def is_missing(cell: str, missing: Collection[str]) -> bool:
    return cell.strip().lower() in MISSING or cell.strip() in missing


def parse_numbers(
    cells: Sequence[str], missing: Collection[str], decimal: str | None
) -> np.ndarray:
    """`decimal` is the file's mark, where known; a column's own evidence comes first."""
    joined = "".join(cells)
    if decimal != "," and not missing and "_" not in joined:
        try:
            plain = np.array(cells, dtype=float)
            if not np.isinf(plain).any():
                return plain
        except ValueError:
            pass
    distinct = [cell for cell in dict.fromkeys(cells) if not is_missing(cell, missing)]
    marks = {cell: possible_marks(cell) for cell in distinct}
    proven = [next(iter(found)) for found in marks.values() if len(found) == 1]
    mark = proven[0] if proven else decimal
    values = {}
    for cell, found in marks.items():
        if not found:
            raise NotANumber(cells.index(cell), f"'{cell}' is not a number")
        if mark is None and "," in cell:
            raise _doubtful(cells, cell, "comma")
        if (mark or ".") not in found:
            raise NotANumber(cells.index(cell), f"'{cell}' has another decimal mark than the rest")
        digits = re.sub("[. ']" if mark == "," else "[, ']", "", cell.translate(_TYPOGRAPHY))
        values[cell] = float(digits.replace(",", "."))
    return np.array([values.get(cell, np.nan) for cell in cells])
