import json
import zipfile
from pathlib import Path

import pandas as pd
import pytest

from cuelex.errors import UserError
from cuelex.gam import gam
from cuelex.io.models import VERSION, export_mgcv, load_model, save_model

DATA = pd.read_csv(Path(__file__).parents[1] / "gam/tools_reference/data.csv")
FORMULA = 'y ~ g + s(x, k=5) + te(z, w, k=3) + s(subject, bs="re")'


@pytest.fixture(scope="module")
def model():
    return gam(FORMULA, DATA[:90])


def test_a_loaded_model_is_the_same_model(model, tmp_path):
    save_model(model, tmp_path / "a.gam")
    loaded = load_model(tmp_path / "a.gam")
    assert loaded.summary() == model.summary()
    pd.testing.assert_frame_equal(loaded.predict(DATA[:5]), model.predict(DATA[:5]))
    save_model(loaded, tmp_path / "b.gam")
    assert (tmp_path / "a.gam").read_bytes() == (tmp_path / "b.gam").read_bytes()


def test_a_file_of_version_1_keeps_its_results(model):
    stored = load_model(Path(__file__).parents[1] / "stored/model-1.gam")  # saved from `model`
    assert stored.score == pytest.approx(model.score, abs=1e-3)
    pd.testing.assert_frame_equal(stored.predict(DATA[:9]), model.predict(DATA[:9]), atol=1e-3)
    pd.testing.assert_frame_equal(stored.smooth_table(), model.smooth_table(), rtol=0.01, atol=0.01)


def test_a_damaged_or_newer_file_is_refused(model, tmp_path):
    path = tmp_path / "m.gam"
    save_model(model, path)
    path.write_bytes(path.read_bytes()[:-100])
    with pytest.raises(UserError, match="damaged"):
        load_model(path)
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("model.json", json.dumps({"format": "cuelex-gam", "version": VERSION + 1}))
    with pytest.raises(UserError, match=f"version {VERSION + 1}.*upgrade"):
        load_model(path)


def test_the_r_script_keeps_settings_and_level_order(tmp_path):
    levels = pd.Categorical(DATA.g.map({"a": "NA", "b": 'é"', "c": "=1"}), ['é"', "NA", "=1"])
    model = gam("y ~ g + s(x)", DATA.assign(g=levels), method="ML", weights="w", select=True)
    data = pd.read_csv(export_mgcv(model, tmp_path / "m.R"))
    script = (tmp_path / "m.R").read_text(encoding="utf-8")
    assert 'labels = c("é\\"", "NA", "=1")' in script
    assert 'weights = .weights, select = TRUE, family = gaussian, method = "ML"' in script
    assert data["g"][:3].tolist() == [2, 1, 3]
    assert data[".weights"].tolist() == DATA["w"].tolist()
