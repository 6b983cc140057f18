"""The Rescorla-Wagner rule as the textbook states it: slow, and the check on the fast learner."""

from collections.abc import Mapping

import numpy as np

from cuelex.ndl.events import Events, Windows
from cuelex.ndl.rule import Rule
from cuelex.ndl.weights import Weights


def learn_plainly(events: Events | Windows, rule: Rule | None = None) -> Weights:
    rule = rule or Rule()
    row = {outcome: j for j, outcome in enumerate(events.outcomes)}
    column = {cue: i for i, cue in enumerate(events.cues)}
    beta_absent = rule.rate if rule.rate_absent is None else rule.rate_absent
    weights = np.zeros((len(row), len(column)))
    for cues, outcomes in events:
        present = np.zeros(len(row), dtype=bool)
        present[[row[outcome] for outcome in outcomes]] = True
        activation = weights[:, [column[cue] for cue in cues]].sum(axis=1)
        change = np.where(present, rule.rate * (rule.lam - activation), beta_absent * -activation)
        for cue in cues:
            alpha = rule.alpha.get(cue, 1.0) if isinstance(rule.alpha, Mapping) else rule.alpha
            weights[:, column[cue]] += alpha * change
    return Weights(weights, list(row), list(column))
