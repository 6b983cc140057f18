import numpy as np
import pandas as pd
import pytest
from scipy import stats

from cuelex.errors import UserError
from cuelex.stats.correlations import BootstrapCorrelations, bootstrap, correlate


@pytest.fixture
def data():
    rng = np.random.default_rng(1)
    return pd.DataFrame(rng.normal(size=(80, 5)) @ rng.normal(size=(5, 5)), columns=list("abycd"))


@pytest.mark.parametrize("method", ["pearson", "spearman"])
def test_equals_scipy_on_complete_rows(data, method):
    data = data.round(1)
    data.loc[3, "a"] = np.nan
    expected = getattr(stats, f"{method}r")(*data.dropna()[["a", "y"]].T.to_numpy())
    result = correlate(data.a, data.y, method)
    assert (result.r, result.p, result.n) == pytest.approx((*expected, 79))


def test_partial_correlation_is_that_of_the_residuals_with_the_regressions_p(data):
    design = np.column_stack([np.ones(80), data.c, data.d])
    residuals = data[["a", "y"]] - design @ np.linalg.lstsq(design, data[["a", "y"]])[0]
    r = residuals.a.corr(residuals.y)
    p = 2 * stats.t.sf(abs(r) * np.sqrt(76 / (1 - r * r)), 76)
    result = correlate(data.a, data.y, controls=data[["c", "d"]])
    assert (result.r, result.p) == pytest.approx((r, p))


def test_undefined_correlations_are_nan(data):
    assert np.isnan(correlate(np.full(80, 0.1), data.y).r)
    assert np.isnan(correlate(2 * data.c, data.y, controls=data.c).r)
    assert np.isnan(correlate([1, 2], [2, 1]).r)


def test_intervals_equal_plain_resampling(data):
    def gap(a, b, y, c):
        return abs(correlate(a, y, controls=c).r) - abs(correlate(b, y, controls=c).r)

    fast = BootstrapCorrelations(data[["a", "b"]], data.y, controls=data.c, resamples=200, seed=4)
    plain = bootstrap(gap, data.a, data.b, data.y, data.c, resamples=200, seed=4)
    assert vars(fast.difference("a", "b", absolute=True)) == pytest.approx(vars(plain))
    assert fast.differences([("a", "b")], absolute=True).low[0] == pytest.approx(plain.low)


def test_interval_is_near_fishers(data):
    row = BootstrapCorrelations(data[["a"]], data.y).table().iloc[0]
    expected = stats.pearsonr(data.a, data.y).confidence_interval()
    assert (row.low, row.high) == pytest.approx(expected, abs=0.06)


def test_too_few_rows_are_refused(data):
    with pytest.raises(UserError, match="only 2 complete rows"):
        BootstrapCorrelations(data[["a"]][:2], data.y[:2])
