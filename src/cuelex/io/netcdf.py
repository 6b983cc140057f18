"""Named arrays in netCDF4 files, without the second that importing xarray takes."""

import io
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import h5netcdf
import h5py
import numpy as np

from cuelex.errors import UserError
from cuelex.io.files import atomic

FORMAT_VERSION = 1
_VERSION = "cuelex_format"

Variable = tuple[tuple[str, ...], np.ndarray | Sequence[str]]  # the dimensions' names, the values


class _LateErrors(io.FileIO):
    """A file that reports a full disk only when it is closed: HDF5 crashes after a failed write."""

    error: OSError | None = None

    def write(self, data: Any) -> int:
        left = whole = memoryview(data).cast("B")
        try:
            while left and not self.error:
                left = left[super().write(left) :]
        except OSError as error:
            self.error = error.with_traceback(None)
        return len(whole)

    def truncate(self, size: int | None = None) -> int:
        return 0 if self.error else super().truncate(size)

    def __exit__(self, *details: Any) -> None:
        self.close()
        if self.error:
            raise self.error


def write_netcdf(
    path: Path,
    variables: Mapping[str, Variable],
    attributes: Mapping[str, Mapping[str, str]] | None = None,
) -> None:
    """`attributes` holds those of each variable that has any."""
    with (
        atomic(path) as partial,
        _LateErrors(partial, "w+") as raw,
        h5netcdf.File(raw, "w") as file,
    ):
        file.attrs[_VERSION] = FORMAT_VERSION
        for name, (dimensions, values) in variables.items():
            if isinstance(values, np.ndarray):
                array, dtype = values, values.dtype
            else:
                array, dtype = np.array(values, dtype=object), h5py.string_dtype()
            for dimension, size in zip(dimensions, array.shape, strict=True):
                if dimension not in file.dimensions:
                    file.dimensions[dimension] = size
            variable = file.create_variable(name, dimensions, dtype, data=array)
            variable.attrs.update((attributes or {}).get(name, {}))


@contextmanager
def open_netcdf(path: Path) -> Iterator[h5netcdf.File]:
    with path.open("rb") as raw:
        try:
            file = h5netcdf.File(raw, "r", decode_vlen_strings=True, phony_dims="sort")
        except OSError:
            raise UserError(f"{path}: not a netCDF4 file, or one that is cut short") from None
        with file:
            if file.attrs.get(_VERSION, FORMAT_VERSION) > FORMAT_VERSION:
                raise UserError(f"{path}: written by a newer cuelex; upgrade to read it")
            yield file


def write_arrays(path: Path, arrays: Mapping[str, np.ndarray | Sequence[str]]) -> None:
    """Arrays that share no dimension; a list is one of strings."""
    variables = {
        name: (tuple(f"{name}_{axis}" for axis in range(getattr(values, "ndim", 1))), values)
        for name, values in arrays.items()
    }
    write_netcdf(path, variables)


def read_arrays(path: Path) -> dict[str, np.ndarray]:
    with open_netcdf(path) as file:
        return {name: variable[...] for name, variable in file.variables.items()}
