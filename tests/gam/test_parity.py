"""Against mgcv's and qgam's stored answers on simulated data; reference/make.R wrote both."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

from cuelex.gam import gam

REFERENCE = Path(__file__).parent / "reference"
MODELS = pd.read_csv(REFERENCE / "models.tsv", sep="\t", quoting=3, index_col="name")
ANSWERS = {
    answer["name"]: answer
    for answer in map(json.loads, (REFERENCE / "answers.jsonl").read_text().splitlines())
}
# The score has two minima here, and mgcv stops in the higher one.
TWO_MINIMA = "skewed_interaction_three_way"


def fitted(name):
    spec = MODELS.loc[name].dropna().to_dict()
    data = pd.read_csv(REFERENCE / f"{spec.pop('data')}.csv")
    return gam(data=data, ar_start="first", **spec), data, ANSWERS[name]


def expected_table(answer, ours):
    assert list(ours.index) == (answer["names"] if answer else [])
    return pd.DataFrame(answer["values"] if answer else [], ours.index, ours.columns, dtype=float)


def assert_same_p(ours, theirs):
    middling = theirs.between(0.001, 0.5)
    assert_allclose(ours[middling], theirs[middling], rtol=0.02)
    assert (ours[theirs < 0.001] < 0.0012).all()
    assert (ours[theirs > 0.5] > 0.4).all()


@pytest.mark.parametrize("name", MODELS.index[MODELS["quantile"].isna()].drop(TWO_MINIMA))
def test_equals_mgcv(name):
    model, data, answer = fitted(name)
    close = 1e-4 * model.y.std()
    assert_allclose(model.fitted[answer["rows"]], answer["fitted"], atol=close)
    assert model.score == pytest.approx(answer["score"], abs=0.002)
    assert model.scale == pytest.approx(answer["scale"], rel=1e-4)
    assert model.r2_adj == pytest.approx(answer["r2_adj"], abs=1e-5)
    assert model.deviance_explained == pytest.approx(answer["explained"], abs=1e-5)
    # bam, the only source of AR(1) fits, corrects the degrees of freedom to first order only.
    assert model.aic == pytest.approx(answer["aic"], abs=1.1 if model.rho else 0.05)

    ours = model.parametric_table()
    theirs = expected_table(answer["parametric"], ours)
    assert_allclose(ours.estimate, theirs.estimate, atol=close)
    assert_allclose(ours.se, theirs.se, rtol=1e-3)
    assert_same_p(ours.p, theirs.p)

    ours = model.smooth_table()
    theirs = expected_table(answer["smooths"], ours)
    assert_allclose(ours.edf, theirs.edf, atol=0.005)
    assert_same_p(ours.p, theirs.p)
    if model.select and model.family == "gaussian":
        # mgcv's rank of a vanished penalty's columns is decided by rounding; F times it is not.
        ours, theirs = (
            t.assign(statistic=t.statistic * t.ref_df, ref_df=1) for t in (ours, theirs)
        )
    assert_allclose(ours.ref_df, theirs.ref_df, atol=0.005)
    assert_allclose(ours.statistic, theirs.statistic, rtol=0.005, atol=0.005)

    new = data.iloc[answer["rows"][:12]]
    predicted = model.predict(new.assign(x=new.x * 1.2 - 0.05, z=new.z + 0.3))
    assert_allclose(predicted.fit, answer["predicted"], atol=5 * close)
    assert_allclose(predicted.se, answer["predicted_se"], rtol=1e-3)


@pytest.mark.parametrize("name", ["plain_tensor_three_way", "skewed_nested_tensors"])
def test_rounding_decides_neither_the_minimum_nor_the_aic(name):
    model, data, _ = fitted(name)
    for seed in range(3):
        again = gam(model.formula, data.sample(frac=1, random_state=seed))
        assert (again.score, again.aic) == pytest.approx((model.score, model.aic), abs=1e-6)


def test_of_two_minima_ours_is_the_lower():
    model, _, answer = fitted(TWO_MINIMA)
    assert answer["score"] - 0.5 < model.score < answer["score"]


@pytest.mark.parametrize("name", ["plain_factor_smooths", "skewed_slopes_ml", "plain_poisson"])
def test_variance_components_equal_mgcv(name):
    model, _, answer = fitted(name)
    ours = model.variance_components()
    theirs = expected_table(answer["components"], ours)
    determined = theirs.upper < 100 * theirs.lower
    assert determined.sum() >= 2
    assert_allclose(ours[determined], theirs[determined], rtol=0.01)


@pytest.mark.parametrize("name", MODELS.index[MODELS["quantile"].notna()])
def test_equals_qgam(name):
    model, _, answer = fitted(name)
    assert_allclose(model.fitted[answer["rows"]], answer["fitted"], atol=0.01 * model.y.std())
    assert model.sigma == pytest.approx(answer["sigma"], rel=0.03)
    assert model.bandwidth == pytest.approx(answer["bandwidth"], rel=0.05)
    parametric, smooths = model.parametric_table(), model.smooth_table()
    assert_allclose(parametric.se, expected_table(answer["parametric"], parametric).se, rtol=0.02)
    assert_allclose(smooths.edf, expected_table(answer["smooths"], smooths).edf, atol=0.1)


def test_knots_are_the_ones_mgcv_draws_from_many_points():
    i = np.arange(1, 2201)
    data = pd.DataFrame({"x": i * 0.6180339887 % 1, "z": np.sin(i * 0.7)})
    data["y"] = np.sin(9 * data.x) * (1 + data.z) + np.cos(i**2)
    for formula, score in json.loads((REFERENCE / "many_knots.json").read_text()).items():
        assert gam(formula, data).score == pytest.approx(score, abs=1e-4)
