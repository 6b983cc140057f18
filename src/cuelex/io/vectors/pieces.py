"""Vectors of words as means over the vectors of their pieces."""

from collections.abc import Callable
from itertools import chain

import numpy as np
from scipy import sparse


def average(
    pieces: dict[str, list[int]], fetch: Callable[[np.ndarray], np.ndarray]
) -> dict[str, np.ndarray]:
    """Each word's mean over its rows of a table; `fetch` gets the rows needed, in rising order."""
    pieces = {word: rows for word, rows in pieces.items() if rows}
    if not pieces:
        return {}
    lengths = np.array([len(rows) for rows in pieces.values()])
    flat = np.fromiter(chain.from_iterable(pieces.values()), np.int64)
    needed, columns = np.unique(flat, return_inverse=True)
    counts = sparse.csr_array((np.ones(len(flat), np.float32), columns, np.r_[0, lengths.cumsum()]))
    return dict(zip(pieces, counts @ fetch(needed) / lengths[:, None], strict=True))
