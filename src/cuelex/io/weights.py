"""Weights in pyndl's netCDF layout."""

from pathlib import Path

import numpy as np

from cuelex.errors import UserError
from cuelex.io.netcdf import open_netcdf, write_netcdf
from cuelex.limits import require_memory
from cuelex.ndl.weights import Weights

VARIABLE = "__xarray_dataarray_variable__"
_DIMENSIONS = ("outcomes", "cues")


def write_weights(weights: Weights, path: Path | str) -> None:
    variables = {
        "outcomes": (("outcomes",), weights.outcomes),
        "cues": (("cues",), weights.cues),
        VARIABLE: (_DIMENSIONS, weights.values),
    }
    write_netcdf(Path(path), variables, {VARIABLE: weights.record})  # type: ignore[arg-type]


def read_weights(path: Path | str) -> Weights:
    """Any netCDF4 file with one matrix over `outcomes` and `cues`, in either order."""
    with open_netcdf(Path(path)) as file:
        matrices = [v for v in file.variables.values() if set(v.dimensions) == set(_DIMENSIONS)]
        if len(matrices) != 1 or not set(_DIMENSIONS) <= set(file.variables):
            raise UserError(f"{path}: not weights: expected one matrix over outcomes and cues")
        (matrix,) = matrices
        require_memory(8 * np.prod(matrix.shape), f"{path}: the weights", "use a larger machine")
        values = np.asarray(matrix[...], dtype=np.float64)
        values = values if matrix.dimensions == _DIMENSIONS else values.T
        outcomes, cues = ([str(name) for name in file[axis][...]] for axis in _DIMENSIONS)
        record = {key: text for key, text in matrix.attrs.items() if isinstance(text, str)}
    if not np.isfinite(values.sum()):
        raise UserError(f"{path}: some weights are not finite: the learning behind them diverged")
    return Weights(values, outcomes, cues, record)
