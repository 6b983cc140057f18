"""The classical and the learning model, fitted to the same rows."""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from cuelex.errors import UserError
from cuelex.gam import Gam, gam, parse_formula

Formulas = Mapping[str, str]


def complete_rows(table: pd.DataFrame, formulas: Formulas) -> pd.DataFrame:
    needed = {column for formula in formulas.values() for column in parse_formula(formula).columns}
    return table.dropna(subset=sorted(needed & set(table))).reset_index(drop=True)


def fit_both(table: pd.DataFrame, formulas: Formulas) -> dict[str, Gam]:
    """By ML, because their fixed effects differ."""
    rows, models = complete_rows(table, formulas), {}
    for name, formula in formulas.items():
        try:
            models[name] = gam(formula, rows, method="ML")
        except UserError as error:
            raise UserError(f"config, elp.formulas.{name}: {error}") from None
    return models


def contest(models: Mapping[str, Gam]) -> dict[str, float]:
    """Differences are learning minus classical."""
    classical, learning = models["classical"], models["learning"]
    return {
        "classical_r2": classical.r2_adj,
        "learning_r2": learning.r2_adj,
        "classical_aic": classical.aic,
        "learning_aic": learning.aic,
        "aic_difference": learning.aic - classical.aic,
        "ml_difference": learning.score - classical.score,
    }


def mean_slopes(model: Gam, columns: list[str]) -> pd.DataFrame:
    """Columns × age groups: the slope per standard deviation, averaged over the observed rows.

    It reduces a curved or interacting effect to the direction that the paper reads off its plots.
    """
    data, slopes = model.data, {}
    groups = data["age"].to_numpy() if "age" in data else np.full(len(data), "all")
    for column in (column for column in columns if column in data):
        step = 0.01 * data[column].std()
        up, down = (data.assign(**{column: data[column] + sign * step}) for sign in (1, -1))
        change = (model.design_matrix(up) - model.design_matrix(down)) @ model.coefficients
        slopes[column] = pd.Series(np.asarray(change) / 0.02).groupby(groups).mean()
    return pd.DataFrame(slopes).T.rename_axis("predictor")


def box_cox_profile(times: np.ndarray, design: np.ndarray, powers: np.ndarray) -> np.ndarray:
    """The log likelihood of a linear model of the times under each power, up to a constant."""
    from scipy.special import boxcox

    # At a geometric mean of 1 the Jacobian is the same for every power.
    transformed = boxcox(times[:, None] / np.exp(np.log(times).mean()), powers)
    residuals = transformed - design @ np.linalg.lstsq(design, transformed)[0]
    return -len(times) / 2 * np.log((residuals**2).sum(axis=0))
