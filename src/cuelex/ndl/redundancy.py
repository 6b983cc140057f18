"""Cues whose weights follow from those of others.

A cue's weights are the summed errors of the event types that hold it. So if its column of the
types × cues matrix is a sum of other columns, its weights are the same sum of theirs. Among
n-grams that is common: those that end in "qu" occur exactly where those that start with it do.
"""

import numpy as np
from numba import njit
from scipy import sparse

_MOST_TYPES = 100  # commoner cues are rarely redundant, and slow to test
_MOST_REDUCTIONS = 30

Terms = dict[int, int]


def redundant_cues(cue_matrix: sparse.csr_array) -> tuple[np.ndarray, sparse.csr_array]:
    """Some of the redundant cues, and for each a row of the multiples of other cues that make it.

    No redundant cue is made of another. This is Gaussian elimination in integers, which gives up
    on a cue that takes long.
    """
    columns = cue_matrix.tocsc()
    sizes = np.diff(columns.indptr)
    pivots: dict[int, tuple[Terms, Terms]] = {}  # by last type: a column, and its sum of cues
    redundant = {}
    for cue in np.argsort(sizes, kind="stable")[: np.sum(sizes <= _MOST_TYPES)].tolist():
        types = columns.indices[columns.indptr[cue] : columns.indptr[cue + 1]]
        column, cues = dict.fromkeys(types.tolist(), 1), {cue: 1}
        for _ in range(_MOST_REDUCTIONS):
            if not column:
                redundant[cue] = {other: -times for other, times in cues.items() if other != cue}
                break
            last = max(column)
            if last not in pivots:
                if abs(column[last]) == 1 and max(map(abs, cues.values())) <= 2:
                    pivots[last] = column, cues
                break
            pivot_column, pivot_cues = pivots[last]
            times = column[last] * pivot_column[last]
            _subtract(column, times, pivot_column)
            _subtract(cues, times, pivot_cues)
    starts = np.cumsum([0, *map(len, redundant.values())])
    others = [other for terms in redundant.values() for other in terms]
    multiples = [float(times) for terms in redundant.values() for times in terms.values()]
    sums = sparse.csr_array((multiples, others, starts), shape=(len(redundant), len(sizes)))
    return np.array(list(redundant), dtype=np.int64), sums


@njit(cache=True, nogil=True)
def add_up(
    values: np.ndarray,
    redundant: np.ndarray,
    starts: np.ndarray,
    others: np.ndarray,
    multiples: np.ndarray,
) -> None:
    """Fill in the redundant columns of `values` (outcomes × cues), from the rows of their sums."""
    for outcome in range(len(values)):
        for row in range(len(redundant)):
            total = 0.0
            for i in range(starts[row], starts[row + 1]):
                total += multiples[i] * values[outcome, np.uint64(others[i])]
            values[outcome, redundant[row]] = total


def _subtract(terms: Terms, times: int, other: Terms) -> None:
    for key, value in other.items():
        if left := terms.get(key, 0) - times * value:
            terms[key] = left
        else:
            del terms[key]
