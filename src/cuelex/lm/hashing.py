"""A hash table for compiled code: rows of an integer array, keyed by their first column."""

from typing import Any

import numpy as np
from numba import njit

# These kernels allocate nothing, so they can do without counting references to their arrays.
_OPTIONS: dict[str, Any] = {"cache": True, "_nrt": False}
compiled: Any = njit(**_OPTIONS)


def empty_table(entries: float, columns: int) -> np.ndarray:
    """A table that is at most half full with that many entries. A key of 0 marks a free row."""
    return np.zeros((1 << int(2 * entries + 1).bit_length(), columns), np.int64)


@compiled
def find(table: np.ndarray, key: int) -> int:
    """The row that holds the key, or else the free row where it belongs."""
    mask = len(table) - 1
    row = ((key ^ (key >> 29)) * 0x2545F4914F6CDD1D >> 31) & mask
    while table[row, 0] != key and table[row, 0] != 0:
        row = (row + 1) & mask
    return row


@compiled
def insert_rows(table: np.ndarray, rows: np.ndarray) -> None:
    for i in range(len(rows)):
        row = find(table, rows[i, 0])
        for column in range(rows.shape[1]):
            table[row, column] = rows[i, column]
