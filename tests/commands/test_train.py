import os
import resource
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import xarray as xr

from cuelex.cli import main
from cuelex.io.weights import read_weights

REFERENCE = Path(__file__).parents[1] / "ndl/reference"
EVENTS = REFERENCE / "events.tsv"


def train(*arguments):
    return main(["train", *map(str, arguments)])


def assert_equals_pyndl(path, name):
    ours, theirs = (xr.load_dataarray(p, engine="h5netcdf") for p in (path, REFERENCE / name))
    assert (ours.dims, ours.shape, ours.name) == (theirs.dims, theirs.shape, theirs.name)
    np.testing.assert_allclose(ours.reindex_like(theirs), theirs, rtol=0, atol=1e-13)


@pytest.mark.parametrize("direction", ["forward", "backward"])
@pytest.mark.parametrize("threads", [1, 3])
def test_weights_equal_pyndls(tmp_path, direction, threads):
    assert (
        train(EVENTS, "-o", tmp_path / "w.nc", "--direction", direction, "--threads", threads) == 0
    )
    assert_equals_pyndl(tmp_path / "w.nc", "equal.nc")


def test_unequal_betas_and_continuing_equal_pyndls(tmp_path):
    lines = EVENTS.read_bytes().splitlines(keepends=True)
    weights, rule = tmp_path / "w.nc", ["--alpha", 0.3, "--betas", 0.2, 0.05, "--lambda", 2]
    for part, start in ((lines[:20], []), (lines[20:], ["--start", weights])):
        (tmp_path / "part").write_bytes(b"".join(part))
        assert train(tmp_path / "part", "-o", weights, *rule, *start) == 0
    assert_equals_pyndl(weights, "unequal.nc")


def test_a_rerun_gives_the_same_bytes(tmp_path):
    for threads in (1, 2):
        train(EVENTS, "-o", tmp_path / f"{threads}.nc", "--threads", threads)
    assert (tmp_path / "1.nc").read_bytes() == (tmp_path / "2.nc").read_bytes()


def test_chosen_outcomes_and_background(tmp_path, capsys):
    (tmp_path / "list").write_text("한2\nnever\n", encoding="utf-8")
    train(EVENTS, "-o", tmp_path / "w.nc", "--outcomes", tmp_path / "list", "--background")
    weights = read_weights(tmp_path / "w.nc")
    assert (weights.outcomes, weights.cues[-1]) == (["한2"], "<background>")
    assert "1 listed outcomes never occur (never)" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--rate", 0.9], "events.tsv: learning would diverge"),
        (["--rate", "nan"], "learning rate"),
        (["--rate", 0.1, "--alpha", 0.1], "either"),
        (["--threads", 0], "threads"),
        (["--start", EVENTS], "not a netCDF4 file"),
        (["--outcomes", __file__], "none of these outcomes"),
    ],
)
def test_a_refusal_is_one_line_and_keeps_earlier_weights(tmp_path, capsys, options, cause):
    (tmp_path / "w.nc").write_text("earlier")
    assert train(EVENTS, "-o", tmp_path / "w.nc", *options) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert [path.read_text() for path in tmp_path.iterdir()] == ["earlier"]


def test_under_the_c_locale_on_a_processor_with_no_vector_extensions(tmp_path):
    plain = {
        "LC_ALL": "C",
        "PYTHONUTF8": "0",
        "PYTHONCOERCECLOCALE": "0",
        "NUMBA_CPU_NAME": "generic",
    }
    command = [sys.executable, "-m", "cuelex", "train", EVENTS, "-o", tmp_path / "w.nc"]
    subprocess.run(command, env=os.environ | plain, check=True)
    assert_equals_pyndl(tmp_path / "w.nc", "equal.nc")


def test_a_full_disk_is_one_line_and_leaves_no_file(tmp_path):
    train(EVENTS, "-o", tmp_path / "w.nc")  # numba stores the kernel while there is room
    half = (tmp_path / "w.nc").stat().st_size // 2
    finished = subprocess.run(
        [sys.executable, "-m", "cuelex", "train", EVENTS, "-o", tmp_path / "full/w.nc"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (half, half)),
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
        capture_output=True,
        text=True,
    )
    assert finished.returncode == 2
    assert finished.stderr == f"cuelex: error: {tmp_path}/full/w.nc: File too large\n"
    assert not list((tmp_path / "full").iterdir())
