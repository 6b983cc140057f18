import numpy as np
import pandas as pd
import pytest
from scipy import stats

from cuelex.errors import UserError
from cuelex.stats.crossvalidation import CrossValidation, grouped_folds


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
