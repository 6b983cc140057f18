import numpy as np
import pandas as pd
import pytest
from scipy import stats

from cuelex.errors import UserError
from cuelex.stats.crossvalidation import CrossValidation, cross_validate, grouped_folds


def test_folds_keep_groups_whole_and_are_balanced():
    groups = np.repeat([f"w{i}" for i in range(53)], 3)
    folds = pd.Series(grouped_folds(groups, 5)).groupby(groups)
    assert (folds.nunique() == 1).all()
    assert set(folds.first().value_counts()) == {10, 11}


def test_folds_depend_on_the_seed_and_not_on_row_order():
    groups = np.array([f"w{i}" for i in range(40)])
    assert (grouped_folds(groups[::-1], 4) == grouped_folds(groups, 4)[::-1]).all()
    assert (grouped_folds(groups, 4, seed=2) != grouped_folds(groups, 4)).any()


@pytest.mark.parametrize(
    ("groups", "n_folds", "cause"),
    [(["a", "b"], 3, "2 groups"), (["a", "b"], 1, "from 2"), (["a", None, "b"], 2, "no group")],
)
def test_impossible_folds_are_refused(groups, n_folds, cause):
    with pytest.raises(UserError, match=cause):
        grouped_folds(groups, n_folds)


def test_comparison_is_a_paired_t_test_on_group_means():
    rng = np.random.default_rng(1)
    groups = np.repeat(np.arange(30), 2)
    predictions = pd.DataFrame({"a": rng.normal(size=60), "b": rng.normal(size=60) * 1.5})
    result = CrossValidation(predictions, rng.normal(size=60), groups, grouped_folds(groups, 3))
    means = result.squared_errors().groupby(groups).mean()
    oracle = stats.ttest_rel(means["a"], means["b"])
    got = result.compare("a", "b")
    assert got["p"] == pytest.approx(oracle.pvalue)
    assert (got["low"], got["high"]) == pytest.approx(tuple(oracle.confidence_interval()))
    assert got["folds_won"] + result.compare("b", "a")["folds_won"] == 3
    assert result.compare("a", "a")["p"] == 1


@pytest.fixture
def words():
    rng = np.random.default_rng(2)
    frame = pd.DataFrame({"word": np.repeat(np.arange(60), 2), "x": rng.uniform(-3, 3, 120)})
    return frame.assign(y=np.sin(2 * frame["x"]) + rng.normal(0, 0.2, 120), z=rng.normal(size=120))


def test_predictions_come_from_the_other_folds(words):
    result = cross_validate({"line": "y ~ x"}, words, n_folds=4)
    for fold in range(4):
        train, test = words[result.folds != fold], words[result.folds == fold]
        expected = np.polyval(np.polyfit(train["x"], train["y"], 1), test["x"])
        assert result.predictions.loc[test.index, "line"].to_numpy() == pytest.approx(expected)


def test_the_true_shape_wins_on_the_rows_that_both_can_use(words):
    words.loc[[3, 50], "z"] = np.nan
    result = cross_validate({"curve": "y ~ s(x)", "line": "y ~ x + z"}, words, n_folds=4)
    assert result.observed == pytest.approx(words.dropna()["y"].to_numpy())
    assert result.compare("curve", "line")["high"] < 0
    assert result.scores().set_index("model").loc["curve", "rmse"] < 0.3


def test_random_effects_of_unseen_groups_are_left_out(words):
    result = cross_validate({"mixed": 'y ~ s(x) + s(factor(word), bs="re")'}, words, n_folds=3)
    assert result.scores()["r2"].item() > 0.8


def test_different_responses_are_refused(words):
    with pytest.raises(UserError, match="one response"):
        cross_validate({"a": "y ~ x", "b": "z ~ x"}, words)
