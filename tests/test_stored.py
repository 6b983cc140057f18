"""Files that a release wrote. Never write them anew: add those of a later version beside them."""

import json
import shutil
from pathlib import Path

import pytest

from cuelex.io.segmentations import read_morph_model
from cuelex.io.weights import read_weights
from cuelex.pipeline.config import load_config

STORED = Path(__file__).parent / "stored"


def test_weights_of_version_1():
    """From the events `a_b → x` and `b → y`, at rate 0.1."""
    weights = read_weights(STORED / "weights-1.nc").to_frame()
    assert weights.loc[["a", "b"], ["x", "y"]].to_numpy().ravel() == pytest.approx(
        [0.1, 0, 0.09, 0.1]
    )


@pytest.mark.parametrize("name", ["baseline-1.txt", "catmap-1.json"])
def test_morph_models_of_version_1(name):
    answers = json.loads((STORED / "surprisals.json").read_bytes())[name]
    assert read_morph_model(STORED / name).surprisal(answers) == pytest.approx([*answers.values()])


def test_a_config_of_version_1(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(STORED / "cuelex-1.yaml", "cuelex.yaml")
    config = load_config({})
    assert config["studies"]["my_study"]["networks"] == ["my_g2l", "my_l2l"]
    assert config["networks"]["my_g2l"]["cue_size"] == 3
