from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from cuelex.gam import gam
from cuelex.studies.elp.fits import box_cox_profile, fit_both, mean_slopes
from cuelex.studies.elp.networks import compare_categories
from cuelex.studies.elp.predictors import MEASURES, assemble, read_measures


@pytest.fixture
def table():
    rng = np.random.default_rng(1)
    frame = pd.DataFrame({"x": rng.normal(0, 2, 200), "z": rng.normal(size=200)})
    frame["age"] = ["old", "young"] * 100
    slope = np.where(frame["age"] == "old", -0.1, -0.3)
    return frame.assign(y=slope * frame["x"] + frame["z"] ** 2 + rng.normal(0, 0.02, 200))


def test_box_cox_is_scipys_profile():
    times, powers = (
        1000 / np.random.default_rng(1).normal(1.6, 0.2, 300),
        np.array([-2, -1, 0, 1.0]),
    )
    expected = [stats.boxcox_llf(power, times) for power in powers]
    got = box_cox_profile(times, np.ones((300, 1)), powers)
    assert np.diff(got) == pytest.approx(np.diff(expected))


def test_mean_slopes_recover_each_age_groups_effect(table):
    slopes = mean_slopes(gam("y ~ age + s(x, by=age) + s(z)", table), ["x", "absent"])
    assert list(slopes.index) == ["x"]
    expected = np.array([-0.1, -0.3]) * table["x"].std()
    assert slopes.loc["x", ["old", "young"]].to_numpy() == pytest.approx(expected, abs=0.02)


def test_both_models_see_the_same_rows(table):
    table.loc[:9, "z"] = np.nan
    models = fit_both(table, {"classical": "y ~ x", "learning": "y ~ z"})
    assert [model.n for model in models.values()] == [190, 190]


def test_words_outside_the_corpus_are_dropped_and_reported(tmp_path):
    words = [f"w{i}" for i in range(30)]
    values = np.random.default_rng(1).uniform(1, 9, (30, 8))
    raw = pd.DataFrame(values, columns=[*MEASURES, "corpus_frequency"]).assign(word=words)
    raw.loc[0, "corpus_frequency"], raw.loc[1, "g2l_activation"] = 0, -0.2
    for kind, pattern in (("g2l", "g2l"), ("l2l", "l2l|semantic")):
        raw.filter(regex=f"word|corpus|{pattern}").to_csv(tmp_path / f"{kind}.csv", index=False)
    pd.DataFrame({"word": words * 2}).to_parquet(tmp_path / "times.parquet")
    measures = read_measures(tmp_path / "g2l.csv", tmp_path / "l2l.csv", 0.01)
    table, loss = assemble(tmp_path / "times.parquet", measures)
    assert "58 of 60" in loss and "w0" in loss
    assert table.loc[0, "g2l_activation"] == pytest.approx(np.log(0.01))
    assert table.loc[0, "l2l_prior"] == pytest.approx(np.log(raw.loc[1, "l2l_prior"]))
    assert table[MEASURES].corrwith(table["concept_frequency"]).abs().max() < 1e-9


def test_category_tests_against_enumeration():
    rng = np.random.default_rng(1)
    vectors = rng.normal(size=(8, 6))
    vectors[:3] += rng.normal(size=6)
    cosines = np.corrcoef(vectors)

    def sides(members):
        others = [i for i in range(8) if i not in members]
        within = [cosines[pair] for pair in combinations(members, 2)]
        return within, [cosines[i, j] for i in members for j in others]

    gaps = np.array([np.subtract(*map(np.mean, sides(m))) for m in combinations(range(8), 3)])
    got = compare_categories(cosines, {"a": np.arange(3), "b": np.arange(3, 8)}, 20_000, rng)
    assert got.loc["a", "difference"] == pytest.approx(gaps[0])
    assert got.loc["a", "p"] == pytest.approx(
        stats.ttest_ind(*sides((0, 1, 2)), equal_var=False)[1]
    )
    assert got.loc["a", "p_permutation"] == pytest.approx((gaps >= gaps[0]).mean(), abs=0.01)


def test_the_toy_run_recovers_what_was_planted(toy_claims):
    claims = toy_claims["elp"]
    assert float(claims["classical_age"]["obtained"]) == pytest.approx(-0.32, abs=0.015)
    for claim in ("classical_slope_frequency", "learning_slope_written_spoken"):
        assert claims[claim]["holds"]
    assert claims["categories_sign_test"]["holds"]
    assert not claims["classical_slope_written_spoken"]["holds"]
