"""The rows that a model is fitted to: response, weights, offset and series starts, checked."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from cuelex.errors import UserError
from cuelex.gam.expressions import Node
from cuelex.gam.formula import Formula
from cuelex.gam.variables import Coding, Variables, require_columns


@dataclass
class Sample:
    variables: Variables
    dropped: int
    y: np.ndarray
    weights: np.ndarray
    offset: np.ndarray
    starts: np.ndarray


def select_sample(
    formula: Formula,
    frame: pd.DataFrame,
    family: str,
    weights: str | ArrayLike | None,
    ar_start: str | ArrayLike | None,
) -> Sample:
    named = [given for given in (weights, ar_start) if isinstance(given, str)]
    columns = list(dict.fromkeys([*formula.columns, *named]))
    require_columns(frame, columns)
    prior = _per_row(frame, weights, "weights", 1.0)
    starts = _per_row(frame, ar_start, "ar_start", 0.0)
    if not np.isin(starts, (0, 1)).all():
        raise UserError("ar_start must be true where a series starts and false elsewhere")
    present = frame[columns].notna()
    rows = np.flatnonzero(present.all(axis=1).to_numpy() & ~np.isnan(prior))
    if not len(rows):
        cause = f"; column '{present.sum().idxmin()}' has the fewest values" if len(frame) else ""
        raise UserError(f"no row has a value for every variable of the model{cause}")
    data = Variables(frame[columns].iloc[rows], Coding(), rows)
    data.learn(formula.predictors)
    prior = prior[rows]
    _check(data, (prior >= 0) & np.isfinite(prior), prior, "weights must be zero or positive")
    y, trials = _response(formula.response, data, family)
    if family == "binomial" and weights is None and not formula.response.is_call("cbind"):
        rule = "without the number of trials as weights, a binomial response must be 0 or 1"
        _check(data, (y == 0) | (y == 1), y, rule)
    # A series whose first row is dropped starts at its next row.
    starts = np.diff(np.cumsum(starts)[rows], prepend=-1) > 0
    return Sample(
        data, len(frame) - len(rows), y, prior * trials, total_offset(formula, data), starts
    )


def total_offset(formula: Formula, data: Variables) -> np.ndarray:
    return sum((data.numbers(node) for node in formula.offsets), np.zeros(data.n))


def _per_row(
    frame: pd.DataFrame, given: str | ArrayLike | None, name: str, default: float
) -> np.ndarray:
    if given is None:
        return np.full(len(frame), default)
    try:
        values = pd.Series(frame[given] if isinstance(given, str) else given)
        numbers = values.to_numpy(float, na_value=np.nan)
    except (TypeError, ValueError):
        raise UserError(f"{name} must be numbers or logical values") from None
    if len(numbers) != len(frame):
        raise UserError(f"{name} has {len(numbers)} values for {len(frame)} rows")
    return numbers


def _check(data: Variables, valid: np.ndarray, values: np.ndarray, rule: str) -> None:
    if not valid.all():
        row = valid.argmin()
        raise UserError(f"{rule}, but row {data.rows[row] + 1} has {values[row]:g}")


def _counts(node: Node, data: Variables) -> np.ndarray:
    values = data.numbers(node)
    _check(data, (values >= 0) & (values == np.round(values)), values, f"{node} must be counts")
    return values


def _response(node: Node, data: Variables, family: str) -> tuple[np.ndarray, np.ndarray | float]:
    """The response, and for binomial counts the number of trials."""
    trials: np.ndarray | float = 1.0
    if node.is_call("cbind"):
        if family != "binomial" or len(node.args) != 2:
            raise UserError(f"{node}: cbind(successes, failures) needs the binomial family")
        hits, misses = (_counts(arg, data) for arg in node.args)
        trials = hits + misses
        y = hits / np.maximum(trials, 1)
    elif family == "binomial":
        values = data.evaluate(node)
        if isinstance(values, pd.Categorical) and len(values.categories) > 2:
            raise UserError(f"{node} has {len(values.categories)} levels; binomial needs two")
        y = values.codes.astype(float) if isinstance(values, pd.Categorical) else data.numbers(node)
        _check(data, (y >= 0) & (y <= 1), y, f"binomial {node} must lie between 0 and 1")
    else:
        y = _counts(node, data) if family == "poisson" else data.numbers(node)
    if np.ptp(y) == 0:
        raise UserError(f"the response {node} is the same in every row")
    return y, trials
