import numpy as np
import pandas as pd
import pytest

from cuelex.errors import UserError
from cuelex.stats.trials import previous_value, transform_rts, trim_trials


def test_each_trial_is_counted_under_the_first_step_that_removes_it():
    trials = pd.DataFrame(
        {
            "rt": [500, 0, np.nan, 100, 3000, 600, 700, 50],
            "correct": [1, 0, 1, 1, 1, 1, 1, 1],
            "target": list("aaaaabac"),
        }
    )
    kept, table = trim_trials(
        trials,
        shortest=100,
        longest=2000,
        before={"c": trials.target == "c"},
        after={"b": trials.target == "b"},
    )
    assert kept.rt.tolist() == [500, 700]
    assert table.removed.tolist() == [0, 1, 1, 1, 1, 1, 1]
    assert table.left.tolist() == [8, 7, 6, 5, 4, 3, 2]
    assert table.percent.sum() == 75


@pytest.mark.parametrize(
    ("rt", "correct", "cause"),
    [
        ([0.5, 0.6], [1, 1], "seconds"),
        ([500, 0], [1, 1], "zero"),
        ([500, -1], [1, 1], "negative"),
        ([500, 600], [0, 0], "no trial is left after removing errors"),
        ([500, 600], [1, 2], "expected 1 or 0, found 2"),
    ],
)
def test_bad_trials_are_refused_before_a_limit_can_hide_them(rt, correct, cause):
    with pytest.raises(UserError, match=f"mine.csv.*{cause}"):
        trim_trials(pd.DataFrame({"rt": rt, "correct": correct}), shortest=100, source="mine.csv")


def test_transforms():
    rt = pd.Series([500, 1000])
    assert transform_rts(rt).tolist() == [-2, -1]
    assert transform_rts(rt, "log").tolist() == pytest.approx([6.2146081, 6.9077553])


def test_previous_value_follows_trial_order_within_subjects():
    trials = pd.DataFrame(
        {"subject": list("abab"), "trial": [2, 1, 1, 2], "target": list("wxyz")}, index=[7, 7, 3, 1]
    )
    assert previous_value(trials, "target", "-").tolist() == ["y", "-", "-", "x"]


def test_accuracy_may_be_written_as_r_writes_it():
    kept, _ = trim_trials(pd.DataFrame({"rt": [500, 600], "correct": ["FALSE", "TRUE"]}))
    assert kept.rt.tolist() == [600]
