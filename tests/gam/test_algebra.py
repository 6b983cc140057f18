"""The structured algebra against the same quantities from plain dense matrices."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy import stats

from cuelex.gam import algebra, gam, random_terms
from cuelex.gam.chisquare import mixture_tail
from cuelex.gam.design import penalty_matrix

FORMULA = (
    'y ~ s(x, k=5) + s(t, reader, bs="fs", m=1, k=4) + s(reader, x, bs="re") + s(item, bs="re")'
)


def trials(readers, items, n, seed=0, effect=0.5):
    rng = np.random.default_rng(seed)
    reader, item = rng.integers(readers, size=n), rng.integers(items, size=n)
    x, t = rng.normal(size=(2, n))
    level, slope, bend = rng.normal(0, effect, (3, readers))[:, reader]
    y = np.sin(x) + level + slope * x + bend * np.cos(2 * t) + rng.normal(0, 0.3, items)[item]
    data = pd.DataFrame({"y": y + rng.normal(size=n), "x": x, "t": t})
    return data.assign(reader=reader.astype(str), item=item.astype(str))


@pytest.mark.parametrize(("readers", "items"), [(25, 12), (6, 70)])
def test_inverse_equals_the_dense_inverse(readers, items):
    model = gam(FORMULA, trials(readers, items, 700))
    assert model.inverse.partition.flat.size == max(5 * readers, items)
    x, penalties = model.design_matrix(), penalty_matrix(model.terms.values())
    dense = np.linalg.inv(x.T @ x + np.diag(model.sp.to_numpy() @ penalties))
    assert_allclose(model.beta, dense @ x.T @ model.y, atol=1e-8)
    assert_allclose(model.covariance(), model.scale * dense, atol=1e-9)
    assert_allclose(model.predict().se ** 2, model.scale * np.diag(x @ dense @ x.T), rtol=1e-7)
    assert_allclose(model.inverse.pair_traces(penalties), penalties @ dense**2 @ penalties.T, 1e-6)


@pytest.mark.parametrize(("family", "method"), [("gaussian", "ML"), ("binomial", "REML")])
def test_elimination_changes_no_result(family, method, monkeypatch):
    data = trials(25, 12, 900)
    data = data.assign(y=data.y > 0) if family == "binomial" else data
    structured = gam(FORMULA, data, family, method)
    monkeypatch.setattr(algebra, "_WORTH_ELIMINATING", 10**6)
    dense = gam(FORMULA, data, family, method)
    assert structured.inverse.partition.flat.size > dense.inverse.partition.flat.size == 0
    assert (structured.score, structured.aic) == pytest.approx((dense.score, dense.aic), abs=1e-4)
    assert_allclose(structured.smooth_table(), dense.smooth_table(), rtol=1e-3)


def test_three_moments_give_the_exact_p_value_of_a_large_term(monkeypatch):
    data = trials(140, 8, 2500, effect=0.15)
    approximate = gam(FORMULA, data).smooth_table().p["s(t,reader)"]
    monkeypatch.setattr(random_terms, "_EXACT_UP_TO", 10**6)
    exact = gam(FORMULA, data).smooth_table().p["s(t,reader)"]
    assert 1e-8 < exact < 0.5
    assert approximate != exact
    assert approximate == pytest.approx(exact, rel=0.1)


@pytest.mark.parametrize("df", [1, 2, 7, 300, 20000])
@pytest.mark.parametrize("p", [0.999, 0.6, 0.05, 1e-4, 1e-30])
def test_mixture_tail_equals_chi_squared_and_f(df, p):
    weights = np.array([2.5])
    assert mixture_tail(2.5 * stats.chi2.isf(p, df), weights, None, df) == pytest.approx(p, 1e-5, 0)
    for residual_df in (3, 40, 100_000):
        f = stats.chi2.isf(p, df) / df
        expected = stats.f.sf(f, df, residual_df)
        assert mixture_tail(2.5 * df * f, weights, residual_df, df) == pytest.approx(
            expected, 1e-3, 0
        )


def test_mixture_tail_with_unequal_weights():
    # Pairs of equal weights are exponential variables, whose sum has a closed form.
    expected = (3 * np.exp(-10 / 6) - np.exp(-10 / 2)) / 2
    assert mixture_tail(10, np.array([3.0, 3, 1, 1]), None) == pytest.approx(expected)
