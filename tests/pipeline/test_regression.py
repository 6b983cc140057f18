from pathlib import Path

import pandas as pd
import pytest

from cuelex.errors import UserError
from cuelex.gam import gam, quantile_gams
from cuelex.io.models import load_model
from cuelex.pipeline.regression import fit_model, report_model, report_quantiles
from cuelex.report.findings import Findings

TABLE = Path(__file__).parents[1] / "gam/tools_reference/data.csv"
DATA = pd.read_csv(TABLE)


def test_a_declared_model_is_fitted_with_its_settings(tmp_path):
    paths = tmp_path / "m.gam", tmp_path / "m.txt"
    fit_model("m", {"formula": "y ~ s(x)", "method": "ML", "weights": "w"}, *paths, None, TABLE)
    assert load_model(paths[0]).score == gam("y ~ s(x)", DATA, method="ML", weights="w").score
    with pytest.raises(UserError, match=r"models\.m: .*no column 'q'"):
        fit_model("m", {"formula": "y ~ q"}, *paths, None, TABLE)


def test_the_report_holds_the_models_own_numbers(tmp_path):
    model = gam('y ~ g + s(x) + s(subject, bs="re")', DATA.assign(x=DATA.x.shift(2)))
    findings = Findings(tmp_path)
    report_model(findings, "m", model, "A model")
    assert "2 rows dropped" in findings.blocks[0]["caption"]
    saved = pd.read_csv(tmp_path / "m_smooths.tsv", sep="\t", index_col="term")
    assert saved["edf"].to_dict() == pytest.approx(model.smooth_table()["edf"].to_dict())
    assert len(findings.blocks) == 6


def test_a_linear_model_and_quantiles_are_reported_without_smooths(tmp_path):
    findings = Findings(tmp_path)
    report_model(findings, "m", gam("y ~ x", DATA), "Linear")
    report_quantiles(findings, "q", quantile_gams("y ~ x", DATA, [0.3, 0.7]), "Quantiles")
    files = ["m_coefficients.tsv", "m_residuals.png", "q_quantiles.png", "q_coefficients.tsv"]
    assert [block["file"] for block in findings.blocks] == files
