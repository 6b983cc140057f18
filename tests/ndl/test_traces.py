import numpy as np
import pytest

from cuelex.errors import UserError
from cuelex.ndl import Events, Rule, learn_plainly, trace

BLOCKING = Events.from_lists(
    [(["light"], ["food"]), (["light", "tone"], ["food"]), (["tone"], ["nothing"])],
    repeats=[30, 20, 5],
)


def test_a_lone_cue_follows_the_exponential_curve():
    curve = trace(BLOCKING, Rule(0.1)).weights("food")["light"]
    assert list(curve.index) == list(range(56))
    assert curve.loc[:30].to_numpy() == pytest.approx(1 - 0.9 ** np.arange(31))


@pytest.mark.parametrize("rule", [Rule(0.1), Rule(0.1, alpha={"tone": 0.3}, rate_absent=0.02)])
def test_each_step_equals_plain_learning_up_to_there(rule):
    course = trace(BLOCKING, rule, steps=[55, 7, 41])
    for step in (7, 41, 55):
        expected = learn_plainly(BLOCKING[:step], rule).to_frame()
        got = course.at(step).to_frame().loc[expected.index, expected.columns]
        assert got.to_numpy() == pytest.approx(expected.to_numpy(), abs=1e-12)


def test_cues_that_are_not_recorded_still_compete():
    whole, part = trace(BLOCKING), trace(BLOCKING, cues=["tone"], outcomes=["food"])
    assert part.values[:, 0, 0] == pytest.approx(whole.weights("food")["tone"].to_numpy())


def test_activations_sum_the_cues_weights():
    course = trace(BLOCKING)
    summed = course.weights("food").sum(axis=1).to_numpy()
    assert course.activations(["light", "tone"])["food"].to_numpy() == pytest.approx(summed)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: trace(BLOCKING, steps=[56]), "from 0 to 55"),
        (lambda: trace(BLOCKING, steps=[0.5]), "whole numbers"),
        (lambda: trace(BLOCKING, outcomes=["fod"]), "no outcome 'fod'"),
        (lambda: trace(BLOCKING, cues=["tone"]).activations(["light"]), "no cue 'light'"),
        (lambda: trace(BLOCKING, steps=[3]).at(4), "not recorded"),
    ],
)
def test_what_was_not_recorded_is_refused(call, cause):
    with pytest.raises(UserError, match=cause):
        call()
