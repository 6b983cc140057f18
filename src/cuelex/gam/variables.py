"""The values of a formula's expressions on a data frame: numbers or factors."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any

import numpy as np
import pandas as pd

from cuelex.errors import UserError
from cuelex.gam.expressions import COMPARISONS, Node

_FUNCTIONS: dict[str, Callable[[np.ndarray], np.ndarray]] = {
    **{name: getattr(np, name) for name in ("log", "log2", "log10", "log1p", "exp", "sqrt", "abs")},
    **dict.fromkeys(("I", "offset", "as.numeric"), np.asarray),
}
_FACTORS = ("factor", "as.factor", "ordered", "as.ordered")
_OPERATORS: dict[str, Any] = {
    "+": np.add, "-": np.subtract, "*": np.multiply, "/": np.divide, "^": np.power,
    "==": np.equal, "!=": np.not_equal, "<": np.less, ">": np.greater,
    "<=": np.less_equal, ">=": np.greater_equal, "&": np.logical_and, "|": np.logical_or,
}  # fmt: skip


@dataclass
class Coding:
    """What was learned from the fitted data, so that new data are read the same way."""

    levels: dict[str, list[str]] = field(default_factory=dict)
    ordered: list[str] = field(default_factory=list)
    standardised: dict[str, list[float]] = field(default_factory=dict)


def require_columns(frame: pd.DataFrame, names: Iterable[str]) -> None:
    for name in names:
        if name not in frame.columns:
            known = {str(column).casefold(): column for column in frame.columns}
            close = get_close_matches(name.casefold(), known, n=1)
            hint = f"; did you mean '{known[close[0]]}'?" if close else ""
            raise UserError(f"the data have no column '{name}'{hint}")
        if (frame.columns == name).sum() > 1:
            raise UserError(f"the data have two columns named '{name}'")


class Variables:
    """Evaluates expressions on `frame`. `rows` are its rows' positions, for messages."""

    def __init__(self, frame: pd.DataFrame, coding: Coding, rows: np.ndarray | None = None) -> None:
        self.frame, self.coding, self.n = frame, coding, len(frame)
        self.rows = np.arange(self.n) if rows is None else rows
        self._evaluated: dict[Node, Any] = {}

    def learn(self, nodes: Iterable[Node]) -> None:
        """Record which expressions are factors, and their levels."""
        for node in nodes:
            values = self.evaluate(node)
            if values.dtype == float:
                continue
            factor = _as_factor(values)
            self.coding.levels[str(node)] = [_level_name(level) for level in factor.categories]
            if factor.ordered:
                self.coding.ordered.append(str(node))

    def is_factor(self, node: Node) -> bool:
        return str(node) in self.coding.levels

    def levels(self, node: Node) -> list[str]:
        return self.coding.levels[str(node)]

    def codes(self, node: Node, term: str) -> np.ndarray:
        factor = _as_factor(self.evaluate(node))
        names = [_level_name(level) for level in factor.categories.tolist()]
        place = {level: index for index, level in enumerate(self.levels(node))}
        known = np.array([place.get(name, -1) for name in names], dtype=np.int64)
        if (known < 0).any():
            raise UserError(
                f"{term}: the model was fitted without level '{names[known.argmin()]}' of {node}"
            )
        return known[factor.codes]

    def numbers(self, node: Node) -> np.ndarray:
        values = self._numeric(node)
        if not (finite := np.isfinite(values)).all():
            row = finite.argmin()
            inputs = ", ".join(f"{name} = {self.frame[name].iloc[row]}" for name in node.names())
            raise UserError(f"{node} is not a finite number in row {self.rows[row] + 1} ({inputs})")
        return values

    def evaluate(self, node: Node) -> Any:
        """An array of floats or booleans, or a Categorical."""
        if node not in self._evaluated:
            self._evaluated[node] = self._evaluate(node)
        return self._evaluated[node]

    def _evaluate(self, node: Node) -> Any:
        if node.kind == "name":
            return self._column(node.value)
        if node.kind == "number":
            return np.full(self.n, float(node.value))
        if node.kind == "string":
            return pd.Categorical([node.value] * self.n)
        if node.kind == "group" or (node.is_call("I") and len(node.args) == 1):
            return self.evaluate(node.args[0])
        with np.errstate(all="ignore"):
            return self._call(node) if node.kind == "call" else self._operate(node)

    def _column(self, name: str) -> Any:
        require_columns(self.frame, [name])
        column = self.frame[name]
        if (missing := column.isna().to_numpy()).any():
            raise UserError(
                f"column '{name}' has no value in row {self.rows[missing.argmax()] + 1}"
            )
        if column.dtype == object:
            column = column.infer_objects()
        if pd.api.types.is_bool_dtype(column) and column.dtype != "category":
            return column.to_numpy(bool)
        if pd.api.types.is_numeric_dtype(column):
            return column.to_numpy(float)
        return _as_factor(column.array if column.dtype == "category" else column.astype(str))

    def _numeric(self, node: Node) -> np.ndarray:
        values = self.evaluate(node)
        if isinstance(values, np.ndarray):
            return values.astype(float, copy=False)
        words = values.categories[pd.isna(pd.to_numeric(values.categories, errors="coerce"))]
        cause = f"holds text such as '{words[0]}'" if len(words) else "is a factor"
        raise UserError(f"{node} must be numeric, but it {cause}")

    def _operate(self, node: Node) -> np.ndarray:
        if node.value not in _OPERATORS:
            raise UserError(f"{node}: '{node.value}' cannot be used in arithmetic")
        if node.value in COMPARISONS[:2] and any(arg.kind == "string" for arg in node.args):
            factors = [_as_factor(self.evaluate(arg)) for arg in node.args]
            sides = [np.asarray(factor.rename_categories(_level_name)) for factor in factors]
        else:
            sides = [self._numeric(arg) for arg in node.args]
        return _OPERATORS[node.value](*([0.0] * (2 - len(sides))), *sides)

    def _relevel(self, node: Node) -> pd.Categorical:
        given = [*node.args, *(value for key, value in node.options if key == "ref")]
        if len(given) != 2 or given[1].kind != "string":
            raise UserError(f'{node}: write it as relevel(factor, ref="level")')
        factor, first = _as_factor(self.evaluate(given[0])), given[1].value
        order = sorted(factor.categories.tolist(), key=lambda level: _level_name(level) != first)
        if not self.is_factor(node) and _level_name(order[0]) != first:
            raise UserError(f"{node}: {given[0]} has no level '{first}'")
        return factor.reorder_categories(order)

    def _call(self, node: Node) -> Any:
        if node.value == "relevel":
            return self._relevel(node)
        if node.value not in (*_FUNCTIONS, *_FACTORS, "scale"):
            known = ", ".join([*_FUNCTIONS, "scale", "factor", "ordered", "relevel"])
            raise UserError(f"{node}: unknown function {node.value}; the functions are {known}")
        if len(node.args) != 1 or node.options:
            raise UserError(f"{node}: {node.value}() takes one argument")
        if node.value in _FACTORS:
            factor = _as_factor(self.evaluate(node.args[0]))
            return factor.as_ordered() if "ordered" in node.value else factor
        values = self._numeric(node.args[0])
        if node.value != "scale":
            return _FUNCTIONS[node.value](values)
        if str(node) not in self.coding.standardised:
            self.coding.standardised[str(node)] = [float(values.mean()), float(values.std(ddof=1))]
        mean, sd = self.coding.standardised[str(node)]
        return (values - mean) / sd


def _as_factor(values: Any) -> pd.Categorical:
    if isinstance(values, pd.Categorical):
        complete = np.bincount(values.codes, minlength=len(values.categories)).all()
        return values if complete else values.remove_unused_categories()
    factor = pd.Categorical(values)
    if pd.api.types.is_string_dtype(factor.categories):
        # Alphabetical, as R sorts in most locales, so that the reference level is the same.
        order = sorted(
            factor.categories.tolist(), key=lambda level: (level.casefold(), level.swapcase())
        )
        factor = factor.reorder_categories(order)
    return factor


def _level_name(level: Any) -> str:
    if isinstance(level, bool | np.bool_):
        return str(level).upper()
    if isinstance(level, float):
        return str(int(level)) if level.is_integer() else str(level)
    return str(level)
