from dataclasses import replace

import numpy as np
import pytest

from cuelex.errors import UserError
from cuelex.ndl import Events, Rule, equilibrium, learn

RULES = [
    Rule(0.002),
    Rule(0.002, lam=2.5),
    Rule(0.002, alpha={"c0": 3.0, "c1": 0.4, "c2": 0.0}),
    Rule(0.002, rate_absent=0.0005),
]


def random_events(seed, n_types=14, n_cues=7):
    """The cue `twin` always comes with c0, so the equations have many solutions."""
    rng = np.random.default_rng(seed)
    pairs = []
    for _ in range(n_types):
        cues = [f"c{i}" for i in rng.choice(n_cues, 3, replace=False)]
        outcomes = [f"o{i}" for i in rng.choice(4, rng.integers(3), replace=False)]
        pairs.append((cues + ["twin"] * ("c0" in cues), outcomes))
    return Events.from_lists(pairs, repeats=rng.integers(1, 9, n_types))


@pytest.mark.parametrize("seed", range(10))
def test_weights_solve_danks_equations_with_least_norm(seed):
    events = random_events(seed, n_types=3 + 2 * seed)
    cues, outcomes = events.cue_matrix.toarray(), events.outcome_matrix.toarray()
    seen = cues.T * events.repeats
    given_cue = 1 / seen.sum(axis=1, keepdims=True)
    oracle = np.linalg.pinv(given_cue * seen @ cues, rcond=1e-11) @ (given_cue * seen @ outcomes)
    assert pytest.approx(oracle, abs=1e-10) == equilibrium(events).values.T


@pytest.mark.parametrize("rule", RULES)
def test_slow_learning_ends_there(rule):
    events = random_events(1)
    epoch = np.random.default_rng(1).permutation(events.expanded_order())
    learned = learn(replace(events, order=np.tile(epoch, 8000), repeats=None), rule)
    assert equilibrium(events, rule).values == pytest.approx(learned.values, abs=0.02)


def test_frequencies_replace_the_counts_and_their_scale_is_irrelevant():
    events = random_events(2)
    once = replace(events, repeats=None)
    expected = equilibrium(events).values
    assert equilibrium(once, frequencies=events.repeats / 1e6).values == pytest.approx(expected)
    assert equilibrium(once).values != pytest.approx(expected)


def test_chosen_outcomes_keep_their_weights():
    events = random_events(3)
    part = equilibrium(events, outcomes=["o2", "never"]).to_frame()
    assert part["o2"].to_numpy() == pytest.approx(equilibrium(events).to_frame()["o2"].to_numpy())
    assert (part["never"] == 0).all()


def test_an_event_that_never_occurs_teaches_nothing():
    events = Events.from_lists([(["a"], ["x"]), (["a", "b"], ["y"])])
    assert equilibrium(events, frequencies=[3, 0]).values == pytest.approx(np.diag([1.0, 0.0]))


@pytest.mark.parametrize(
    ("frequencies", "cause"),
    [([1], "1 frequencies for 2"), ([1, -1], "2 is -1"), ([1, np.nan], "nan"), ([0, 0], "above")],
)
def test_impossible_frequencies_are_refused(frequencies, cause):
    with pytest.raises(UserError, match=cause):
        equilibrium(Events.from_words(["ab", "cd"]), frequencies=frequencies)
