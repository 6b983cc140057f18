"""`cuelex gam`, `predict` and `compare`, as a user chains them."""

import io
import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from pytest import approx

from cuelex.cli import main

REFERENCE = Path(__file__).parents[1] / "gam/tools_reference"
TABLE = REFERENCE / "data.csv"
MGCV = json.loads((REFERENCE / "answers.json").read_text())
MIXED, ADDITIVE = MGCV["formulas"]["mixed"], MGCV["formulas"]["additive"]


@pytest.fixture
def cuelex(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def call(*arguments, status=0):
        assert main(list(map(str, arguments))) == status
        captured = capsys.readouterr()
        return captured.err if status else captured.out

    return call


def read(text):
    return pd.read_csv(io.StringIO(text), sep="\t")


def test_json_has_the_documented_fields(cuelex):
    result = json.loads(cuelex("gam", TABLE, ADDITIVE, "--method", "ML", "--json", "--check"))
    assert result["n"] == len(result["fitted"]) == 360
    assert result["score"] == approx(MGCV["ml"]["additive"]["score"], abs=0.05)
    assert list(result["coefficients"]) == ["(Intercept)", "gb", "gc"]
    assert set(result["smooths"]["te(z,w)"]) == {"edf", "ref_df", "statistic", "p"}
    assert result["checks"]["pygam"]["correlation"] > 0.98


def test_several_quantiles_are_saved_apart(cuelex):
    output = cuelex("gam", TABLE, "y ~ x", "--quantile", "0.2,0.8", "--json", "--save", "m.gam")
    y = pd.read_csv(TABLE)["y"]
    for quantile, result in json.loads(output)["quantiles"].items():
        assert np.mean(y < result["fitted"]) == approx(float(quantile), abs=0.05)
        predicted = read(cuelex("predict", f"m-q{quantile}.gam", TABLE))["predicted"]
        assert predicted.tolist() == approx(result["fitted"])


def test_prediction_ignores_column_order_and_keeps_incomplete_rows(cuelex):
    fitted = json.loads(cuelex("gam", TABLE, MIXED, "--json", "--save", "m.gam"))["fitted"]
    new = pd.read_csv(TABLE).iloc[:4, ::-1]
    new.loc[1, "x"] = np.nan
    new.to_csv("new.csv", index=False)
    predicted = read(cuelex("predict", "m.gam", "new.csv"))["predicted"]
    assert predicted.tolist() == approx([fitted[0], np.nan, *fitted[2:4]], nan_ok=True)


def test_a_new_subject_needs_no_random(cuelex):
    cuelex("gam", TABLE, MIXED, "--save", "m.gam")
    Path("new.csv").write_text("x,g,subject\n0.5,a,new\n0.5,a,s1\n")
    assert "level 'new' of subject" in cuelex("predict", "m.gam", "new.csv", status=2)
    assert read(cuelex("predict", "m.gam", "new.csv", "--no-random"))["predicted"].nunique() == 1


def test_series_starts_may_be_logical_or_numeric(cuelex):
    starts = np.arange(360) % 30 == 0
    table = pd.read_csv(TABLE).assign(a=np.where(starts, "TRUE", "FALSE"), b=starts * 1, c=0)
    table.to_csv("t.csv", index=False)
    a, b, c = (cuelex("gam", "t.csv", "y ~ x", "--rho", 0.3, "--ar-start", name) for name in "abc")
    assert a == b != c


def test_compare_refits_by_ml(cuelex):
    cuelex("gam", TABLE, ADDITIVE, "--save", "a.gam")
    cuelex("gam", TABLE, MIXED, "--save", "b.gam")
    result = json.loads(cuelex("compare", "a.gam", "b.gam", "--json"))
    assert result["ml"]["scores"] == approx([m["score"] for m in MGCV["ml"].values()], abs=0.05)
    assert "ML prefers b.gam" in cuelex("compare", "a.gam", "b.gam")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["gam", TABLE, "y ~ s(nothing)"], "data.csv: no column 'nothing'"),
        (["gam", TABLE, "y ~ s(g)"], "data.csv: "),
        (["gam", TABLE, "y ~ x", "--quantile", "2"], "between 0 and 1"),
        (["gam", TABLE, "y ~ s(x)", "--plot", "a.doc"], "a.doc: --plot writes"),
        (["predict", TABLE, TABLE], "not a model"),
    ],
)
def test_mistakes_end_in_one_line(cuelex, arguments, cause):
    message = cuelex(*arguments, status=2)
    assert cause in message
    assert message.count("\n") == 1
