"""Comparing Gaussian regression formulas by how well they predict groups they have not seen."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy.special import stdtr, stdtrit

from cuelex.errors import UserError


def grouped_folds(groups: ArrayLike, n_folds: int = 10, seed: int = 1) -> np.ndarray:
    """A fold number for each row. A group's rows share a fold, whatever the order of the rows."""
    codes, names = pd.factorize(np.asarray(groups), sort=True)
    if (codes < 0).any():
        raise UserError(f"cross-validation: {(codes < 0).sum():,} rows have no group")
    if not 2 <= n_folds <= len(names):
        raise UserError(
            f"cross-validation needs from 2 folds to one for each of the {len(names):,} groups, "
            f"not {n_folds}"
        )
    return (np.random.default_rng(seed).permutation(len(names)) % n_folds)[codes]


@dataclass(frozen=True)
class CrossValidation:
    """Out-of-fold predictions, one column a model, for the rows that every model can use."""

    predictions: pd.DataFrame
    observed: np.ndarray
    groups: np.ndarray
    folds: np.ndarray

    def squared_errors(self) -> pd.DataFrame:
        return self.predictions.sub(self.observed, axis=0) ** 2

    def scores(self) -> pd.DataFrame:
        """One row a model: `model, rmse, r2`."""
        mse = self.squared_errors().mean()
        scores = pd.DataFrame({"rmse": np.sqrt(mse), "r2": 1 - mse / self.observed.var()})
        return scores.reset_index(names="model")

    def compare(self, first: str, second: str, level: float = 0.95) -> dict[str, float]:
        """Mean squared error of `first` minus that of `second`: negative favours `first`.

        The standard error treats groups as independent, which is somewhat optimistic because
        the folds' training sets overlap.
        """
        errors = self.squared_errors()
        gaps = errors[first] - errors[second]
        difference = gaps.mean()
        by_group = (gaps - difference).groupby(self.groups).sum()
        df = len(by_group) - 1
        se = np.sqrt((by_group**2).sum() * len(by_group) / df) / len(gaps)
        margin = stdtrit(df, (1 + level) / 2) * se
        return {
            "difference": float(difference),
            "se": float(se),
            "low": float(difference - margin),
            "high": float(difference + margin),
            "p": float(2 * stdtr(df, -abs(difference) / se)) if se else float(difference == 0),
            "folds_won": int((gaps.groupby(self.folds).mean() < 0).sum()),
        }


def cross_validate(
    formulas: Mapping[str, str],
    frame: pd.DataFrame,
    group: str = "word",
    n_folds: int = 10,
    seed: int = 1,
    method: str = "ML",
) -> CrossValidation:
    """Refit each formula, smoothing parameters included, without each fold, and predict that fold.

    Predictions leave random effects out. Rows that any formula cannot use are left out of all.
    """
    from cuelex.gam import gam

    if group not in frame:
        raise UserError(f"cross-validation: the table has no column {group!r} to group by")
    if not formulas:
        raise UserError("cross-validation needs at least one formula")
    whole = [gam(formula, frame, method=method) for formula in formulas.values()]
    responses = sorted({model.response for model in whole})
    if len(responses) > 1:
        raise UserError(f"cross-validation needs one response, not {' and '.join(responses)}")
    shared = np.logical_and.reduce([np.isin(whole[0].rows, model.rows) for model in whole])
    frame = frame.iloc[whole[0].rows[shared]]
    folds = grouped_folds(frame[group], n_folds, seed)
    predictions = {name: np.empty(len(frame)) for name in formulas}
    for fold in range(n_folds):
        held_out = folds == fold
        for name, formula in formulas.items():
            try:
                model = gam(formula, frame[~held_out], method=method)
                predictions[name][held_out] = model.predict(frame[held_out], random=False)["fit"]
            except UserError as error:
                raise UserError(f"cross-validating {name}, fold {fold + 1}: {error}") from error
    return CrossValidation(
        pd.DataFrame(predictions, index=frame.index),
        np.asarray(whole[0].y)[shared],
        frame[group].to_numpy(),
        folds,
    )
