import numpy as np
import pytest
import xarray as xr

from cuelex.errors import UserError
from cuelex.io.weights import read_weights, write_weights
from cuelex.ndl import Weights

WEIGHTS = Weights(
    np.arange(6.0).reshape(2, 3), ["NA", "한국어"], ["#a", "ä", "1"], {"alpha": "0.1"}
)


def test_round_trip(tmp_path):
    write_weights(WEIGHTS, tmp_path / "w.nc")
    back = read_weights(tmp_path / "w.nc")
    assert back.to_frame().equals(WEIGHTS.to_frame())
    assert back.record == WEIGHTS.record


def test_a_named_matrix_with_cues_first(tmp_path):
    coords = {"cues": WEIGHTS.cues, "outcomes": WEIGHTS.outcomes}
    xr.DataArray(WEIGHTS.values.T, coords, name="w").to_netcdf(tmp_path / "w.nc", engine="h5netcdf")
    assert read_weights(tmp_path / "w.nc").to_frame().equals(WEIGHTS.to_frame())


def test_refusals(tmp_path, monkeypatch):
    path = tmp_path / "w.nc"
    xr.DataArray([1.0]).to_netcdf(path, engine="h5netcdf")
    with pytest.raises(UserError, match="not weights"):
        read_weights(path)
    write_weights(Weights(np.array([[np.nan]]), ["o"], ["c"]), path)
    with pytest.raises(UserError, match="not finite"):
        read_weights(path)
    monkeypatch.setattr("cuelex.io.netcdf.FORMAT_VERSION", 0)
    with pytest.raises(UserError, match="newer cuelex"):
        read_weights(path)
    path.write_bytes(path.read_bytes()[:-100])
    with pytest.raises(UserError, match="cut short"):
        read_weights(path)
