"""The Rescorla-Wagner updates of one tile: a few outcomes forward, or a few queries backward.

One event is W ← (I − η x xᵀ) W + η λ x yᵀ. Indices are unsigned, which spares numba's test for
negative ones. The short loops over an event's cues are `while` loops, which LLVM does not unroll:
unrolled, they have more branches to mispredict.
"""

from typing import Any

import numpy as np
from numba import njit

from cuelex.ndl.lanes import add, load, prefetch, scale, store
from cuelex.ndl.steps import LOOK_AHEAD, Steps
from cuelex.text.corpus import BREAK

NO_LANE = 255
_ONE, _NEAR, _AHEAD = np.uint64(1), np.uint64(LOOK_AHEAD // 4), np.uint64(LOOK_AHEAD)


@njit(cache=True, nogil=True)
def forward(
    steps: Steps,
    saliences: np.ndarray | None,
    lam: float,
    lane_of: np.ndarray,
    weights: np.ndarray,
    scratch: np.ndarray,
) -> None:
    """Update `weights` (cues × lanes), in which outcome j has lane `lane_of[j]`."""
    sizes, cues, outcomes, present, absent = steps
    first, first_outcome = _AHEAD, _AHEAD
    for t in range(len(sizes)):
        n_cues, repeats = sizes[t, 0], sizes[t, 2]
        stop, stop_outcome = first + n_cues, first_outcome + sizes[t, 1]
        total = load(weights, cues[first])
        i = first + _ONE
        while i != stop:
            total = add(total, load(weights, cues[i]))
            i += _ONE

        occurs = False
        for j in range(first_outcome, stop_outcome):
            if lane_of[outcomes[j]] != NO_LANE:
                occurs = True
                break
        if occurs:
            store(scratch, 0, total)
            store(scratch, 1, scale(total, -absent[n_cues, repeats]))
            for j in range(first_outcome, stop_outcome):
                lane = lane_of[outcomes[j]]
                if lane != NO_LANE:
                    scratch[1, lane] = present[n_cues, repeats] * (lam - scratch[0, lane])
            change = load(scratch, 1)
        else:
            change = scale(total, -absent[n_cues, repeats])

        i = first
        while i != stop:
            prefetch(weights, cues[i + _AHEAD])
            cue = cues[i]
            own = change if saliences is None else scale(change, saliences[cue])
            store(weights, cue, add(load(weights, cue), own))
            i += _ONE
        first, first_outcome = stop, stop_outcome


@njit(cache=True, nogil=True)
def backward(
    steps: Steps, saliences: np.ndarray | None, queries: np.ndarray, losses: np.ndarray
) -> None:
    """Carry `queries` (cues × lanes) back from the last event to the first.

    What an event takes from a query is added to its outcomes in `losses` (outcomes × lanes), which
    ends as the query's activations over −λ.
    """
    sizes, cues, outcomes, rates, _ = steps
    stop, stop_outcome = np.uint64(len(cues)) - _AHEAD, np.uint64(len(outcomes)) - _AHEAD
    for step in range(len(sizes) - 1, -1, -1):
        t = np.uint64(step)
        n_cues = sizes[t, 0]
        first, first_outcome = stop - n_cues, stop_outcome - sizes[t, 1]
        total = load(queries, cues[first])
        if saliences is not None:
            total = scale(total, saliences[cues[first]])
        i = first + _ONE
        while i != stop:
            row = load(queries, cues[i])
            total = add(total, row if saliences is None else scale(row, saliences[cues[i]]))
            i += _ONE

        change = scale(total, -rates[n_cues, sizes[t, 2]])
        i = first
        while i != stop:
            prefetch(queries, cues[i - _AHEAD])
            cue = cues[i]
            store(queries, cue, add(load(queries, cue), change))
            i += _ONE
        j = first_outcome
        while j != stop_outcome:
            prefetch(losses, outcomes[j - _NEAR])
            outcome = outcomes[j]
            store(losses, outcome, add(load(losses, outcome), change))
            j += _ONE
        stop, stop_outcome = first, first_outcome


@njit(cache=True, nogil=True)
def forward_windows(
    tokens: np.ndarray, rate: float, lam: float, lane_of: np.ndarray, weights: np.ndarray
) -> None:
    """`forward` straight from a text that starts and ends with a break: no loops over cues."""
    last = len(tokens) - 1
    for t in range(1, last):
        prefetch(weights, tokens[np.uint64(min(t + LOOK_AHEAD, last))])
        left, centre, right = _window(tokens, t)
        if centre == BREAK or left == BREAK:
            continue
        _unlearn(weights, left, right, rate)
        lane = lane_of[np.uint64(centre)]
        if lane != NO_LANE:
            weights[left, lane] += rate * lam
            if right != BREAK:
                weights[right, lane] += rate * lam


@njit(cache=True, nogil=True)
def backward_windows(
    tokens: np.ndarray, rate: float, queries: np.ndarray, losses: np.ndarray
) -> None:
    """`backward` straight from a text that starts and ends with a break."""
    for t in range(len(tokens) - 2, 0, -1):
        coming = tokens[np.uint64(max(t - LOOK_AHEAD, 0))]
        prefetch(queries, coming)
        prefetch(losses, coming)
        left, centre, right = _window(tokens, t)
        if centre == BREAK or left == BREAK:
            continue
        change = _unlearn(queries, left, right, rate)
        store(losses, centre, add(load(losses, centre), change))


@njit(inline="always")
def _window(tokens: np.ndarray, t: int) -> tuple[Any, Any, Any]:
    """The cues and outcome at t; a lone cue is the left one."""
    left, right = tokens[np.uint64(t - 1)], tokens[np.uint64(t + 1)]
    if left == BREAK or right == left:
        return np.int64(right), np.int64(tokens[np.uint64(t)]), np.int64(BREAK)
    return np.int64(left), np.int64(tokens[np.uint64(t)]), np.int64(right)


@njit(inline="always")
def _unlearn(tile: np.ndarray, left: int, right: int, rate: float) -> Any:
    """Add −rate × the sum of one or two rows to each of them, and return it."""
    if right == BREAK:
        change = scale(load(tile, left), -rate)
    else:
        change = scale(add(load(tile, left), load(tile, right)), -rate)
        store(tile, right, add(load(tile, right), change))
    store(tile, left, add(load(tile, left), change))
    return change
