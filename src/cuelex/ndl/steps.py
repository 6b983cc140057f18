"""Events written out as flat arrays, which the kernel reads from end to end."""

from typing import NamedTuple

import numpy as np
from numba import njit

from cuelex.limits import require_memory
from cuelex.ndl.events import Events
from cuelex.ndl.rule import Rule
from cuelex.text.corpus import tally

LOOK_AHEAD = 16  # spare entries at both ends of the id arrays, for the kernel to prefetch from
_MOST_REPEATS = 255


class Steps(NamedTuple):
    """Step t has `sizes[t]` = (cues, outcomes, repeats), and takes that many of the next ids.

    `present[n, k]` and `absent[n, k]` are the rates that make one update equal k in a row, of an
    event with n cues.
    """

    sizes: np.ndarray
    cues: np.ndarray
    outcomes: np.ndarray
    present: np.ndarray
    absent: np.ndarray


def write_steps(events: Events, rule: Rule) -> Steps:
    saliences = rule.saliences(events.cues)
    cues, outcomes = events.cue_matrix, events.outcome_matrix
    n_cues = np.diff(cues.indptr) * (events.type_counts() > 0)
    n_outcomes = np.diff(outcomes.indptr)
    if n_cues.any():
        loads = n_cues if saliences is None else (cues @ saliences) * (n_cues > 0)
        rule.refuse_divergence(n_cues[loads.argmax()], loads.max())

    most_repeats = _MOST_REPEATS if saliences is None else 1
    order = np.ascontiguousarray(events.order, dtype=np.int32)
    repeats = np.asarray([] if events.repeats is None else events.repeats, dtype=np.int64)
    pieces = None if events.repeats is None else -(-repeats // most_repeats)
    arrays = _allocate(tally(order, len(n_cues), pieces), n_cues, n_outcomes, len(events.cues))
    lists = cues.indptr, cues.indices, outcomes.indptr, outcomes.indices
    ends = _fill(order, repeats, most_repeats, len(events.cues), *map(_wide, lists), *arrays)
    present, absent = (_repeated(rate, n_cues.max(initial=0), most_repeats) for rate in rule.rates)
    sizes, cue_ids, outcome_ids = (array[:end] for array, end in zip(arrays, ends, strict=True))
    return Steps(sizes, cue_ids, outcome_ids, present, absent)


def _wide(indices: np.ndarray) -> np.ndarray:
    """One integer type, so that numba compiles once."""
    return indices.astype(np.int64)


def _repeated(rate: float, most_cues: int, most_repeats: int) -> np.ndarray:
    rates = np.zeros((most_cues + 1, most_repeats + 1))
    errors_left = (1 - rate * np.arange(most_cues + 1))[:, None] ** np.arange(most_repeats)
    rates[:, 1:] = rate * errors_left.cumsum(axis=1)
    return rates


def _allocate(
    steps_of_type: np.ndarray, n_cues: np.ndarray, n_outcomes: np.ndarray, cue_names: int
) -> tuple[np.ndarray, ...]:
    """Room for the steps if none were joined. Pages that stay unused cost no memory."""
    longest = max(n_cues.max(initial=0), n_outcomes.max(initial=0))
    size_type = np.dtype(np.uint8 if longest < 2**8 else np.uint32)
    cue_type = np.dtype(np.uint16 if cue_names <= 2**16 else np.uint32)
    step_bytes = 3.0 * size_type.itemsize + n_cues * float(cue_type.itemsize) + 4.0 * n_outcomes
    require_memory(
        steps_of_type @ step_bytes, "learning from these events", "train on a part at a time"
    )
    return (
        np.zeros((steps_of_type.sum(), 3), size_type),
        np.zeros(steps_of_type @ n_cues + 2 * LOOK_AHEAD, cue_type),
        np.zeros(steps_of_type @ n_outcomes + 2 * LOOK_AHEAD, np.uint32),
    )


@njit(cache=True, nogil=True)
def _fill(
    order: np.ndarray,
    repeats: np.ndarray,
    most_repeats: int,
    cue_names: int,
    cue_starts: np.ndarray,
    cue_ids: np.ndarray,
    outcome_starts: np.ndarray,
    outcome_ids: np.ndarray,
    sizes: np.ndarray,
    cues: np.ndarray,
    outcomes: np.ndarray,
) -> tuple[int, int, int]:
    """Events that share no cue commute, so an event joins the last step of its type if no other
    has touched its cues since. In running text that saves a quarter of the steps."""
    last_of_cue = np.zeros(cue_names, np.int64)
    last_of_type = np.zeros(len(cue_starts), np.int64)
    step, cue_end, outcome_end = 0, LOOK_AHEAD, LOOK_AHEAD
    for t in range(len(order)):
        kind = order[t]
        first, stop = cue_starts[kind], cue_starts[kind + 1]
        if first == stop:
            continue
        left = repeats[t] if len(repeats) else 1
        last = last_of_type[kind]
        untouched = last > 0
        for i in range(first, stop):
            untouched &= last_of_cue[cue_ids[i]] == last
        if untouched and sizes[last - 1, 2] + left <= most_repeats:
            sizes[last - 1, 2] += left
            continue
        while left > 0:
            sizes[step, 0] = stop - first
            sizes[step, 1] = outcome_starts[kind + 1] - outcome_starts[kind]
            sizes[step, 2] = min(left, most_repeats)
            left -= most_repeats
            step += 1
            last_of_type[kind] = step
            for i in range(first, stop):
                last_of_cue[cue_ids[i]] = step
                cues[cue_end] = cue_ids[i]
                cue_end += 1
            for i in range(outcome_starts[kind], outcome_starts[kind + 1]):
                outcomes[outcome_end] = outcome_ids[i]
                outcome_end += 1
    return step, cue_end + LOOK_AHEAD, outcome_end + LOOK_AHEAD
