"""Regular grids over a model's predictors, and the partial effects of its terms on them."""

from collections.abc import Mapping
from itertools import product
from typing import Any

import numpy as np
import pandas as pd

from cuelex.errors import UserError
from cuelex.gam import Gam, Term, parse_formula
from cuelex.gam.design import build_design
from cuelex.gam.expressions import Node, parse
from cuelex.gam.variables import Variables

Z_95 = 1.959963984540054


def smooth_terms(model: Gam, random: bool = True) -> list[Term]:
    smooths = (term for term in model.terms.values() if term.kind != "parametric")
    return [term for term in smooths if random or not term.random]


def smooth_term(model: Gam, label: str) -> Term:
    known = {term.label.replace(" ", ""): term for term in smooth_terms(model)}
    if (term := known.get(label.replace(" ", ""))) is None:
        raise UserError(f"the model has no smooth {label!r}; it has {', '.join(known) or 'none'}")
    return term


def observed(model: Gam) -> Variables:
    """Evaluates the formula's expressions on the rows that were fitted."""
    return Variables(model.data, model.coding)


def prior_weights(model: Gam) -> np.ndarray:
    """The weights as they were given, without the trials of a cbind() response."""
    response = parse_formula(model.formula).response
    if not response.is_call("cbind"):
        return model.weights
    return model.weights / np.maximum(sum(map(observed(model).numbers, response.args)), 1)


def covariates(model: Gam, term: Term) -> pd.DataFrame:
    """The observed values of a smooth's numeric variables, as written in the formula."""
    data = observed(model)
    return pd.DataFrame({str(x): data.numbers(x) for x in term.nodes if not data.is_factor(x)})


def rows_of(model: Gam, term: Term) -> np.ndarray:
    """The rows that a smooth applies to: those of its level, if it has a factor as `by`."""
    if term.level is None:
        return np.arange(model.n)
    return np.flatnonzero(term.multiplier(observed(model)))


def _crossed(values: Mapping[str, Any]) -> pd.DataFrame:
    lists = [list(one) if np.ndim(one) else [one] for one in values.values()]
    return pd.DataFrame(product(*lists), columns=list(values))


def prediction_grid(
    model: Gam, vary: Mapping[str, Any], at: Mapping[str, Any] | None = None, points: int = 100
) -> pd.DataFrame:
    """New data that cross the columns of `vary` (None: the observed range, or every level).

    Other columns take their value from `at`, else their median or commonest level.
    """
    chosen = {**(at or {}), **vary}
    for name in chosen.keys() - set(model.data.columns):
        raise UserError(f"the model uses no column {name!r}; it uses {', '.join(model.data)}")
    factors = {name for factor in model.levels for name in parse(factor).names()}
    values = {}
    for name, column in model.data.items():
        factor = name in factors or not pd.api.types.is_numeric_dtype(column)
        if name not in chosen:
            values[name] = column.mode().iloc[0] if factor else column.median()
        elif chosen[name] is not None:
            values[name] = chosen[name]
        elif factor:
            values[name] = column.drop_duplicates().sort_values()
        else:
            values[name] = np.linspace(column.min(), column.max(), points)
    return _crossed(values)


class _Evaluated(Variables):
    """For a frame that holds the values of expressions, such as a column `log(x)`."""

    def evaluate(self, node: Node) -> Any:
        return super().evaluate(Node("name", str(node)))


def partial_effect(
    model: Gam, label: str, at: Mapping[str, Any] | None = None, points: int = 100
) -> pd.DataFrame:
    """One smooth's contribution (`fit`, `se`) over its variables' ranges, less those in `at`."""
    term = smooth_term(model, label)
    ranges = covariates(model, term).iloc[rows_of(model, term)]
    values: dict[str, Any] = {
        name: model.levels.get(name) or np.linspace(ranges[name].min(), ranges[name].max(), points)
        for name in term.variables
    }
    for name in (at or {}).keys() - values.keys():
        raise UserError(f"{term.label} has no variable {name!r}")
    grid = _crossed(values | dict(at or {}))
    by = {} if term.by is None else {term.by: 1.0 if term.level is None else term.level}
    data = _Evaluated(grid.assign(**(by if term.by not in grid else {})), model.coding)
    design = build_design(model.terms.values(), data, model.terms.keys() - {term.label})
    variances = np.maximum(model.scale * model.inverse.row_variances(design), 0)
    return grid.assign(fit=design @ model.beta, se=np.sqrt(variances))
