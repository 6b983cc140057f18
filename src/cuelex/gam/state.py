"""A fitted model as plain data and back, so that it can be stored without pickling."""

from dataclasses import fields, is_dataclass
from typing import Any

import numpy as np
import pandas as pd

from cuelex.gam.algebra import Inverse, Partition
from cuelex.gam.splines import Spline
from cuelex.gam.terms import Term
from cuelex.gam.variables import Coding

_PARTS = {part.__name__: part for part in (Coding, Inverse, Partition, Spline, Term)}


def flatten(model: Any) -> tuple[dict[str, Any], dict[str, np.ndarray]]:
    arrays: dict[str, np.ndarray] = {}

    def encode(value: Any) -> Any:
        if isinstance(value, np.ndarray):
            name = f"array{len(arrays)}"
            arrays[name] = value
            return {"array": name}
        if isinstance(value, pd.DataFrame):
            return {"frame": [[name, encode(_plain(value[name]))] for name in value.columns]}
        if is_dataclass(value):
            return {"part": type(value).__name__, "fields": members(value)}
        if isinstance(value, dict):
            return {"pairs": [[key, encode(item)] for key, item in value.items()]}
        if isinstance(value, list):
            return [encode(item) for item in value]
        return value.item() if isinstance(value, np.generic) else value

    def members(value: Any) -> dict[str, Any]:
        return {field.name: encode(getattr(value, field.name)) for field in fields(value)}

    return members(model), arrays


def restore(model_class: type, description: dict[str, Any], arrays: dict[str, np.ndarray]) -> Any:
    def decode(value: Any) -> Any:
        if isinstance(value, list):
            return [decode(item) for item in value]
        if not isinstance(value, dict):
            return value
        if "array" in value:
            return np.asarray(arrays[value["array"]])
        if "frame" in value:
            return pd.DataFrame({name: _column(decode(item)) for name, item in value["frame"]})
        if "pairs" in value:
            return {key: decode(item) for key, item in value["pairs"]}
        return build(_PARTS[value["part"]], value["fields"])

    def build(part: type, members: dict[str, Any]) -> Any:
        return part(**{name: decode(item) for name, item in members.items()})

    return build(model_class, description)


def _plain(column: pd.Series) -> np.ndarray | dict[str, Any]:
    if column.dtype == object:
        column = column.infer_objects()
    if pd.api.types.is_numeric_dtype(column):
        return column.to_numpy()
    declared = column.dtype == "category"
    factor = pd.Categorical(column if declared else column.astype(str))
    levels = [x if isinstance(x, int | float) else str(x) for x in factor.categories.tolist()]
    return {
        "codes": factor.codes,
        "levels": levels,
        "ordered": factor.ordered,
        "text": not declared,
    }


def _column(plain: np.ndarray | dict[str, Any]) -> Any:
    if isinstance(plain, np.ndarray):
        return plain
    factor = pd.Categorical.from_codes(plain["codes"], plain["levels"], plain["ordered"])
    return factor.astype(str) if plain["text"] else factor
