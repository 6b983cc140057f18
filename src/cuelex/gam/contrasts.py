"""Wald tests on coefficients, and the difference between two levels along a predictor."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import chdtrc

from cuelex.errors import UserError
from cuelex.gam import Gam
from cuelex.gam.grids import Z_95, prediction_grid


@dataclass(frozen=True)
class WaldTest:
    """`estimate` and `se` are those of the first contrast; `chi2` tests all of them at once."""

    estimate: float
    se: float
    chi2: float
    df: int
    p: float


def wald_test(model: Gam, *contrasts: Mapping[str, float]) -> WaldTest:
    """Test that weighted sums of coefficients are zero; `{"a": 1, "b": -1}` tests a = b."""
    names = list(dict.fromkeys(name for contrast in contrasts for name in contrast))
    columns = model.coefficients.index.get_indexer(names)
    for name in np.array(names)[columns < 0]:
        known = ", ".join(model.parametric_table().index)
        raise UserError(f"the model has no coefficient {str(name)!r}; it has {known}")
    weights = np.array([[contrast.get(name, 0) for name in names] for contrast in contrasts], float)
    if not weights.any():
        raise UserError("a contrast needs at least one weight that is not zero")
    estimates = weights @ model.coefficients.to_numpy()[columns]
    covariance = weights @ model.covariance(columns) @ weights.T
    se = np.sqrt(np.diag(covariance))
    if not (se > 0).all():
        raise UserError(f"the data do not determine the contrast of {', '.join(names)}")
    z, correlation = estimates / se, covariance / np.outer(se, se)
    chi2 = float(z @ np.linalg.pinv(correlation, rtol=1e-10, hermitian=True) @ z)
    df = int(np.linalg.matrix_rank(correlation, rtol=1e-10, hermitian=True))
    return WaldTest(float(estimates[0]), float(se[0]), chi2, df, float(chdtrc(df, chi2)))


def wald_term(model: Gam, label: str) -> WaldTest:
    """Test all coefficients of one parametric term at once, such as `a:b`."""
    parametric = {name: term for name, term in model.terms.items() if term.kind == "parametric"}
    if label not in parametric:
        raise UserError(f"no parametric term {label!r}; the model has {', '.join(parametric)}")
    names = model.coefficients.index[parametric[label].span]
    return wald_test(model, *({name: 1} for name in names))


def difference_curve(
    model: Gam,
    along: str,
    factor: str,
    levels: tuple[Any, Any],
    at: Mapping[str, Any] | None = None,
) -> pd.DataFrame:
    """The first level minus the second along a column, on the link scale, with a pointwise 95%
    interval. Random effects are left out; other columns are typical unless `at` sets them."""
    grids = [prediction_grid(model, {along: None}, {**(at or {}), factor: one}) for one in levels]
    first, second = (model.design_matrix(grid, random=False) for grid in grids)
    difference = (first - second) @ model.coefficients.to_numpy()
    se = model.standard_errors(first - second)
    return pd.DataFrame(
        {
            along: grids[0][along],
            "difference": difference,
            "se": se,
            "low": difference - Z_95 * se,
            "high": difference + Z_95 * se,
        }
    )
