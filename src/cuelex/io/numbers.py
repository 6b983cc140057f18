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
            raise NotANumber(
                cells.index(cell),
                f"the comma in '{cell}' could mark decimals or thousands; "
                "save without it, or set `decimal` for this input",
            )
        if (mark or ".") not in found:
            raise NotANumber(cells.index(cell), f"'{cell}' has another decimal mark than the rest")
        digits = re.sub("[. ']" if mark == "," else "[, ']", "", cell.translate(_TYPOGRAPHY))
        values[cell] = float(digits.replace(",", "."))
    return np.array([values.get(cell, np.nan) for cell in cells])
