"""Weights and activations in the course of learning."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from cuelex.errors import UserError
from cuelex.limits import require_memory
from cuelex.ndl.events import Events
from cuelex.ndl.learning import learn
from cuelex.ndl.rule import Rule
from cuelex.ndl.weights import Weights, positions

if TYPE_CHECKING:
    import pandas as pd

DEFAULT_POINTS = 200


@dataclass(frozen=True, eq=False)
class Trace:
    """`values[s, j, i]` is the weight from `cues[i]` to `outcomes[j]` after `steps[s]` events."""

    steps: np.ndarray
    values: np.ndarray
    outcomes: list[str]
    cues: list[str]

    def at(self, step: int) -> Weights:
        found = np.flatnonzero(self.steps == step)
        if not len(found):
            raise UserError(f"the weights after {step:,} events were not recorded")
        return Weights(self.values[found[0]], self.outcomes, self.cues)

    def weights(self, outcome: str, cues: Sequence[str] | None = None) -> "pd.DataFrame":
        """Steps × cues: the weights that lead to one outcome."""
        names = self.cues if cues is None else _names(cues)
        (row,) = _find([outcome], self.outcomes, "outcome")
        return self._frame(self.values[:, row, _find(names, self.cues, "cue")], names)

    def activations(
        self, cues: Sequence[str], outcomes: Sequence[str] | None = None
    ) -> "pd.DataFrame":
        """Steps × outcomes: the support that a set of cues gives."""
        names = self.outcomes if outcomes is None else _names(outcomes)
        support = self.values[:, :, _find(_names(cues), self.cues, "cue")].sum(axis=2)
        return self._frame(support[:, _find(names, self.outcomes, "outcome")], names)

    def _frame(self, values: np.ndarray, names: list[str]) -> "pd.DataFrame":
        import pandas as pd

        return pd.DataFrame(values, index=pd.Index(self.steps, name="events"), columns=names)


def trace(
    events: Events,
    rule: Rule | None = None,
    *,
    steps: ArrayLike | None = None,
    cues: Iterable[str] | None = None,
    outcomes: Iterable[str] | None = None,
) -> Trace:
    """Learn from zero, recording the weights after each number of events in `steps`.

    By default the steps are 0 and up to 200 more, evenly spaced. `cues` and `outcomes` limit what
    is recorded; every cue still takes part in learning.
    """
    stops = _steps(steps, len(events))
    kept_cues = events.cues if cues is None else _names(cues)
    kept_outcomes = events.outcomes if outcomes is None else _names(outcomes)
    columns = _find(kept_cues, events.cues, "cue")
    _find(kept_outcomes, events.outcomes, "outcome")
    shape = len(stops), len(kept_outcomes), len(kept_cues)
    require_memory(
        8 * np.prod(shape, dtype=float),
        f"a trace of {shape[0]:,} steps × {shape[1]:,} outcomes × {shape[2]:,} cues",
        "name the cues and outcomes to record",
    )
    values, weights, done = np.zeros(shape), None, 0
    events = events[:]  # writes repeats out once, not for every slice
    for row, stop in enumerate(stops):
        if stop:
            weights = learn(events[done:stop], rule, outcomes=kept_outcomes, start=weights)
            values[row], done = weights.values[:, columns], stop
    return Trace(stops, values, list(kept_outcomes), list(kept_cues))


def _steps(steps: ArrayLike | None, n_events: int) -> np.ndarray:
    if steps is None:
        steps = np.linspace(0, n_events, DEFAULT_POINTS + 1).round()
    stops = np.unique(np.asarray(steps, dtype=float))
    if not len(stops) or stops[0] < 0 or stops[-1] > n_events or (stops % 1 != 0).any():
        raise UserError(f"the steps of a trace must be whole numbers from 0 to {n_events:,}")
    return stops.astype(np.int64)


def _names(names: Iterable[str]) -> list[str]:
    return [names] if isinstance(names, str) else list(dict.fromkeys(names))


def _find(names: list[str], known: list[str], kind: str) -> np.ndarray:
    found = positions(names, known)
    if (found < 0).any():
        raise UserError(f"the trace has no {kind} {names[found.argmin()]!r}")
    return found
