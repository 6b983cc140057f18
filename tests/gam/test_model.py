import json

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

from cuelex.errors import UserError
from cuelex.gam import Gam, fitting, gam, quantile_gams

MIXED = 'y ~ f + scale(z) + s(x) + s(z, reader, bs="fs", m=1, k=4)'


@pytest.fixture
def data():
    rng = np.random.default_rng(3)
    x, z, noise = rng.normal(size=(3, 400))
    reader = rng.integers(15, size=400)
    frame = pd.DataFrame({"x": x, "z": z, "f": rng.choice(["null", "NA", "true"], 400)})
    y = np.sin(2 * x) + rng.normal(size=15)[reader] / 2 + noise / 2
    return frame.assign(y=y, reader=[f"r{i}" for i in reader], two=rng.integers(2, size=400))


@pytest.mark.parametrize("options", [{}, {"rho": 0.2}, {"quantile": 0.3}])
def test_a_stored_model_gives_the_same_answers(data, options):
    model = gam(MIXED, data.assign(f=pd.Categorical(data.f, ["true", "null", "NA"])), **options)
    description, arrays = model.to_state()
    assert all(array.dtype.kind in "bif" for array in arrays.values())
    restored = Gam.from_state(json.loads(json.dumps(description, allow_nan=False)), arrays)
    assert restored.summary() == model.summary()
    assert_allclose(restored.predict(data[:9]), model.predict(data[:9]))


def test_prediction_ignores_column_order_and_absent_levels(data):
    model = gam(MIXED, data)
    part = data[data.f == "true"].iloc[::-1, ::-1]
    assert_allclose(model.predict(part).fit, model.fitted[part.index])
    assert model.predict(data[:0]).shape == (0, 2)


def test_terms_add_up_and_random_ones_can_be_left_out(data):
    model = gam(MIXED, data)
    parts = {
        label: model.predict_term(label, data[t.columns]).fit for label, t in model.terms.items()
    }
    assert_allclose(sum(parts.values()), model.fitted)
    new = data.drop(columns="reader")
    population = model.predict(new, random=False)
    assert_allclose(population.fit, model.fitted - parts["s(z,reader)"])
    matrix = model.design_matrix(new, exclude=["s(z,reader)"])
    assert_allclose(model.standard_errors(matrix), population.se)


def test_an_unseen_level_names_the_term(data):
    with pytest.raises(UserError, match=r"s\(z,reader\).*'r99' of reader"):
        gam(MIXED, data).predict(data.assign(reader="r99"))


def test_factor_coding_and_reference_level(data):
    first, second = (
        gam("y ~ factor(two) + s(x)", d) for d in (data, data.assign(two=data.two + 2))
    )
    assert_allclose(first.beta, second.beta)
    assert second.coefficients.index[1] == "factor(two)3"
    model = gam('y ~ relevel(f, ref="true")', data)
    assert model.beta[0] == pytest.approx(data.y[data.f == "true"].mean())


def test_units_and_row_order_do_not_matter(data):
    formula = "y ~ z + s(x) + ti(x, z)"
    moved = data.assign(y=1e6 + 1e3 * data.y, x=1e7 + 1e4 * data.x, z=2000 + data.z / 10)[::-1]
    model, other = gam(formula, data), gam(formula, moved)
    assert_allclose((other.fitted[::-1] - 1e6) / 1e3, model.fitted, atol=1e-4)
    assert_allclose(other.smooth_table().p, model.smooth_table().p, rtol=0.01)


def test_missing_rows_are_dropped_and_counted(data):
    data = data.assign(first=data.index % 100 == 0, unused=np.nan)
    holes = data.assign(x=data.x.mask(data.index == 100), f=data.f.mask(data.index == 7))
    model = gam("y ~ f + s(x)", holes, rho=0.4, ar_start="first")
    clean = data.assign(first=data["first"] | (data.index == 101)).drop([7, 100])
    assert_allclose(model.fitted, gam("y ~ f + s(x)", clean, rho=0.4, ar_start="first").fitted)
    assert "n = 398 (2 dropped for missing values)" in model.summary()


def test_rows_of_zero_weight_have_no_say(data):
    weighted = gam("y ~ x + f", data, weights=(data.index >= 50) * 1.0)
    subset = gam("y ~ x + f", data[50:])
    assert_allclose(weighted.parametric_table(), subset.parametric_table())
    assert (weighted.score, weighted.aic) == pytest.approx((subset.score, subset.aic))


@pytest.mark.parametrize(
    ("formula", "same", "term"),
    [
        ("y ~ z + I(2 * z) + s(x)", "y ~ z + s(x)", "I(2 * z)"),
        ("y ~ x + s(x)", "y ~ s(x)", "s(x)"),
        ('y ~ x + I(0 * x) + s(reader, bs="re")', 'y ~ x + s(reader, bs="re")', "I(0 * x)"),
    ],
)
def test_rank_deficiency_gives_the_right_fit_and_a_note(data, formula, same, term):
    model, reduced = gam(formula, data), gam(same, data)
    assert_allclose(model.predict(), reduced.predict(), atol=1e-5)
    assert model.edf == pytest.approx(reduced.edf, abs=1e-3)
    assert f"Note: {term} is rank deficient" in model.summary()
    json.dumps(model.to_dict(), allow_nan=False)


def test_separation_and_the_success_level_are_noted(data):
    answer = np.where((data.y > 0) | (data.f == "true"), "right", "error")
    success, separated = gam("answer ~ f + s(x)", data.assign(answer=answer), "binomial").notes
    assert success.endswith("answer is 'right'")
    assert separated.startswith("f predicts some responses perfectly")


@pytest.mark.parametrize(
    ("formula", "options", "message"),
    [
        ("y ~ s(X)", {}, "no column 'X'; did you mean 'x'"),
        ("y ~ s(two)", {}, r"s\(two\): 2 distinct"),
        ("y ~ te(x, I(two + (z > 0)))", {}, "3 distinct .* k=3"),
        ("y ~ s(f)", {}, r"s\(f\): f must be numeric"),
        ("y ~ s(two, bs='re')", {}, r"factor\(two\)"),
        ("y ~ s(x, two, bs='fs')", {}, r"s\(x,two\).*one factor"),
        ("y ~ log(two)", {}, r"log\(two\) is not a finite number in row \d+ \(two = 0"),
        ("y ~ s(x) + s(x, k=5)", {}, r"s\(x\) is in the formula twice"),
        ("y ~ I(x > 99)", {}, "only one level"),
        ("y ~ factor(x)", {}, "400 levels"),
        ("I(2 * x) ~ x", {}, "exactly"),
        ("I(0 * x) ~ z", {}, "same in every row"),
        ("y ~ x", {"family": "poisson"}, "y must be counts, but row 1"),
        ("y ~ x", {"family": "binomial"}, "between 0 and 1"),
        ("two / 2 ~ x", {"family": "binomial"}, "number of trials"),
        ("y ~ x", {"family": "gamma"}, "unknown family"),
        ("y ~ x", {"method": "GCV"}, "unknown method"),
        ("y ~ x", {"weights": "z"}, "weights must be zero or positive"),
        ("y ~ x", {"rho": 1}, "rho"),
        ("y ~ x", {"quantile": 50}, "between 0 and 1"),
        ("y ~ te(x, z, k=5000)", {}, "GB of memory"),
    ],
)
def test_bad_input_is_explained(data, formula, options, message):
    with pytest.raises(UserError, match=message):
        gam(formula, data, **options)


def test_non_convergence_names_the_term(data, monkeypatch):
    monkeypatch.setattr(fitting, "_MAX_STEPS", 1)
    with pytest.raises(UserError, match=r"s\(x\): its smoothing parameter does not converge"):
        gam("y ~ z + s(x)", data)


def test_quantiles_cut_off_their_share_of_the_data():
    rng = np.random.default_rng(4)
    x = rng.uniform(size=2000)
    data = pd.DataFrame({"x": x, "rt": 500 + 80 * np.sin(5 * x) + rng.gamma(3, 30 + 40 * x)})
    for quantile, model in quantile_gams("rt ~ s(x)", data, [0.05, 0.5, 0.9]).items():
        for half in (x < 0.5, x >= 0.5):
            assert np.mean((data.rt < model.fitted)[half]) == pytest.approx(quantile, abs=0.025)


def test_a_quantile_can_bend_where_the_mean_is_flat():
    rng = np.random.default_rng(6)
    x = np.repeat(rng.uniform(size=600), 2)
    spread = 1 + 0.6 * np.sin(7 * x)
    data = pd.DataFrame({"x": x, "y": spread * np.kron(rng.normal(size=600), [1, -1])})
    assert gam("y ~ s(x)", data).edf == pytest.approx(2, abs=0.01)
    assert np.corrcoef(gam("y ~ s(x)", data, quantile=0.9).fitted, spread)[0, 1] > 0.9


def test_true_nulls_are_rejected_about_one_time_in_twenty():
    rng, rejected = np.random.default_rng(5), []
    data = pd.DataFrame(rng.uniform(size=(120, 3)), columns=["x", "z", "u"])
    data["reader"] = pd.Categorical(np.arange(120) % 12)
    for _ in range(500):
        data["y"] = np.sin(5 * data.x) + rng.normal(size=120)
        model = gam('y ~ u + s(x, bs="cr", k=6) + s(z) + s(reader, bs="re")', data)
        p = pd.concat([model.parametric_table().p, model.smooth_table().p])
        rejected.append(p[["u", "s(z)", "s(reader)"]] < 0.05)
    rates = np.mean(rejected, axis=0)
    assert ((rates > 0.02) & (rates < 0.09)).all()
