"""The tools on a fitted model, against mgcv's answers in tools_reference/ and plain references."""

import json
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from pytest import approx

from cuelex.errors import UserError
from cuelex.gam import gam, quantile_gams
from cuelex.gam.comparison import Comparison, compare_ml
from cuelex.gam.contrasts import difference_curve, wald_term, wald_test
from cuelex.gam.crosscheck import obstacle, pygam_check
from cuelex.gam.diagnostics import autocorrelation, basis_check, concurvity, residual_summary
from cuelex.gam.grids import partial_effect, prediction_grid
from cuelex.gam.plots import (
    plot_difference,
    plot_quantile_coefficients,
    plot_quantile_curves,
    plot_residuals,
    plot_terms,
)

REFERENCE = Path(__file__).parent / "tools_reference"
DATA = pd.read_csv(REFERENCE / "data.csv")
MGCV = json.loads((REFERENCE / "answers.json").read_text())


@cache
def fit(formula, **settings):
    return gam(MGCV["formulas"].get(formula, formula), DATA, **settings)


@pytest.mark.parametrize(
    ("scores", "dfs", "p", "preferred"),
    [
        ((886.39, 877.48), (15, 24), 0.037, "b"),  # Milin et al., section 4.4.2
        ((4.708, 0), (1, 2), 0.002, "b"),  # section 4.4.1
        ((0, 1), (3, 1), 0.368, "b"),
        ((474.8, 464.5), (2, 1), np.nan, "b"),
        ((1, 2), (3, 3), np.nan, "a"),
    ],
)
def test_p_and_preference(scores, dfs, p, preferred):
    comparison = Comparison(("a", "b"), "ML", scores, dfs, (0, 0))
    assert comparison.p == approx(p, abs=5e-4, nan_ok=True)
    assert comparison.preferred == preferred


def test_reml_across_fixed_effects_is_flagged_with_ml_beside_it():
    comparison = compare_ml(fit("additive"), fit("mixed"))
    assert "cannot be compared" in comparison.conclusion()
    assert comparison.table()["method"].tolist() == ["REML", "REML", "ML", "ML"]
    assert comparison.ml.scores == approx([one["score"] for one in MGCV["ml"].values()], abs=0.05)
    assert list(comparison.ml.dfs) == [one["df"] for one in MGCV["ml"].values()]


def test_only_a_change_in_the_unpenalised_part_is_flagged():
    base = fit("y ~ s(x)")
    assert compare_ml(base, fit('y ~ s(x) + s(subject, bs="re")')).ml is None
    assert compare_ml(base, fit("y ~ s(x) + s(w)")).ml is not None


def test_models_of_different_data_are_not_compared():
    base = fit("y ~ s(x)")
    others = {
        "responses differ": fit("z ~ s(x)"),
        "methods differ": fit("y ~ s(x)", method="ML"),
        "360 and 359 rows": gam("y ~ s(x)", DATA[1:]),
    }
    for cause, other in others.items():
        with pytest.raises(UserError, match=cause):
            compare_ml(base, other)


def test_wald_tests_match_mgcv():
    model = fit("mixed")
    assert wald_test(model, {"gb": 1, "gc": -1}).chi2 == approx(MGCV["wald_contrast"], rel=0.01)
    assert wald_term(model, "g").chi2 == approx(MGCV["wald_term"], rel=0.01)
    redundant = wald_test(model, {"gb": 1}, {"gc": 1}, {"gb": 1, "gc": -1})
    assert (redundant.df, redundant.chi2) == (2, approx(MGCV["wald_term"], rel=0.01))
    with pytest.raises(UserError, match="no coefficient 'ga'"):
        wald_test(model, {"ga": 1})


def test_difference_curve_matches_mgcv():
    curve = difference_curve(fit("mixed"), "x", "g", ("b", "a")).iloc[[0, 29, 59, 99]]
    assert curve["difference"].tolist() == approx(MGCV["difference"], abs=1e-3)
    assert curve["se"].tolist() == approx(MGCV["difference_se"], rel=0.01)


def test_concurvity_matches_mgcv():
    ours = concurvity(fit("additive"))
    for label, theirs in MGCV["concurvity"].items():
        assert ours.loc[label].to_dict() == approx(theirs, abs=2e-3)


def test_basis_check_matches_mgcv():
    ours = basis_check(fit("small"))
    for label, theirs in MGCV["k_check"].items():
        assert ours.loc[label].iloc[:3].tolist() == approx(list(theirs.values())[:3], rel=2e-3)
        assert ours.loc[label, "p"] == approx(theirs["p-value"], abs=0.05)


def test_basis_check_finds_a_surface_that_is_too_stiff():
    noise = np.random.default_rng(1).normal(0, 0.3, len(DATA))
    data = DATA.assign(y=np.sin(9 * DATA.x) * np.cos(9 * DATA.w) + noise)
    stiff, supple = (basis_check(gam(f"y ~ te(x, w, k={k})", data)).iloc[0] for k in (3, 8))
    assert stiff["p"] < 0.01 < supple["p"]


def test_autocorrelation_matches_r_and_stays_within_series():
    model = fit("additive")
    assert autocorrelation(model, lags=5).tolist() == approx(MGCV["acf"], abs=1e-3)
    residuals = pd.Series(model.residuals() - model.residuals().mean())
    plain = (residuals * residuals.groupby(DATA["g"]).shift(2)).sum() / (residuals**2).sum()
    assert autocorrelation(model, "g")[2] == approx(plain)


def test_residual_shape_matches_scipy():
    from scipy import stats

    model = fit("additive")
    summary = residual_summary(model)
    assert summary["skewness"] == approx(stats.skew(model.residuals()))
    assert summary["excess_kurtosis"] == approx(stats.kurtosis(model.residuals()))


@pytest.mark.parametrize(
    ("formula", "family"),
    [("y ~ g + s(x, by=g) + te(z, w)", "gaussian"), ("I(y > 0) ~ s(x)", "binomial")],
)
def test_pygam_agrees(formula, family):
    check = pygam_check(fit(formula, family=family))
    assert check["correlation"] > 0.98
    assert 0 < check["rms_difference"] < 0.1


def test_pygam_check_notices_a_wrong_fit():
    model = fit("additive")
    shrunk = replace(model, linear_predictor=0.7 * model.linear_predictor)
    assert pygam_check(shrunk)["rms_difference"] > 0.2


def test_pygam_says_what_it_cannot_express():
    assert obstacle(fit("mixed")) == "pyGAM cannot express random effects"


def test_partial_effect_is_on_the_scale_written_in_the_formula():
    model = fit("y ~ g + s(log(w))")
    effect = partial_effect(model, "s(log(w))", points=5)
    grid = prediction_grid(model, {"w": np.exp(effect["log(w)"])}, at={"g": "a"})
    expected = model.predict(grid)["fit"] - model.coefficients["(Intercept)"]
    assert effect["fit"].tolist() == approx(expected.tolist())


def test_every_kind_of_term_is_drawn(tmp_path):
    data = DATA.rename(columns={"w": "$_$"})
    model = gam(
        'y ~ s(x, subject, bs="fs", m=1, k=4) + s(g, bs="re") + te(x, z, `$_$`, k=3)',
        data,
    )
    figure = plot_terms(model)
    figure.savefig(tmp_path / "effects.png", dpi=30)
    titles = [axes.get_title().split("\n")[0] for axes in figure.axes]
    assert titles == ["te(x,z,`$_$`)"] * 3 + ["s(x,subject)", "s(g)"]
    assert len(figure.axes[3].lines) == 12


def test_figures_show_the_numbers_they_are_given():
    model = fit("mixed")
    curve = difference_curve(model, "x", "g", ("b", "a"))
    assert plot_difference(curve).axes[0].lines[0].get_ydata() == approx(curve["difference"])
    drawn = plot_terms(model, ["s(x):gb"]).axes[0].lines[0].get_ydata()
    assert drawn == approx(partial_effect(model, "s(x):gb")["fit"])
    assert plot_residuals(model).axes[1].lines[0].get_ydata() == approx(model.residuals())


def test_quantile_figures_follow_the_quantiles_in_order():
    models = quantile_gams("y ~ w + s(x, k=5)", DATA, [0.8, 0.2])
    drawn = plot_quantile_coefficients(models, ["w"]).axes[0].lines[0].get_ydata()
    assert list(drawn) == approx([models[q].coefficients["w"] for q in (0.2, 0.8)])
    curve = plot_quantile_curves(models, "s(x)").axes[0].lines[1].get_ydata()
    assert curve == approx(partial_effect(models[0.8], "s(x)")["fit"])
