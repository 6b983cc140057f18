"""The weights at which learning has nothing left to change (Danks 2003)."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike
from scipy import sparse

from cuelex.errors import UserError
from cuelex.linear import solve
from cuelex.ndl.events import Events
from cuelex.ndl.rule import Rule
from cuelex.ndl.weights import Weights, positions, unit_rows


def equilibrium(
    events: Events,
    rule: Rule | None = None,
    *,
    frequencies: ArrayLike | None = None,
    outcomes: Iterable[str] | None = None,
) -> Weights:
    """The weights whose expected change is zero when events are drawn by their frequency.

    `frequencies` gives one number for each type of event, by default how often it is presented.
    Where several sets of weights qualify, this is the one that learning from zero approaches.
    `outcomes` restricts the result to those; their weights are the same as in the whole network.
    """
    rule = rule or Rule()
    counts = _frequencies(events, frequencies)
    names = list(dict.fromkeys(events.outcomes if outcomes is None else outcomes))
    chosen = unit_rows(positions(names, events.outcomes), len(events.outcomes))
    targets = sparse.csc_array(events.outcome_matrix @ chosen.T) * rule.lam
    # Learning with saliences is plain learning on cues scaled by their square roots.
    saliences = rule.saliences(events.cues)
    scale = np.ones(len(events.cues)) if saliences is None else np.sqrt(saliences)
    cues = events.cue_matrix @ sparse.diags_array(scale)
    if rule.symmetric:
        values = solve(cues, targets, weights=counts).T
    else:  # each outcome weighs the events in its own way
        present, absent = rule.rates
        values = np.empty((len(names), len(events.cues)))
        for row in range(len(names)):
            target = targets[:, [row]].toarray()
            rates = np.where(target[:, 0] > 0, present, absent)
            values[row] = solve(cues, target, weights=counts * rates)[:, 0]
    values *= scale
    return Weights(values, names, list(events.cues), {"method": "equilibrium"})


def _frequencies(events: Events, given: ArrayLike | None) -> np.ndarray:
    counts = np.asarray(events.type_counts() if given is None else given, dtype=np.float64)
    n_types = events.cue_matrix.shape[0]
    if counts.shape != (n_types,):
        raise UserError(f"there are {counts.size:,} frequencies for {n_types:,} types of event")
    wrong = np.flatnonzero(~np.isfinite(counts) | (counts < 0))
    if len(wrong):
        raise UserError(f"frequency {wrong[0] + 1} is {counts[wrong[0]]:g}, not zero or more")
    if not counts.any():
        raise UserError("an equilibrium needs at least one event with a frequency above zero")
    return counts
