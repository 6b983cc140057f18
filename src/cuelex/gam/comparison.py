"""Comparing two fitted models by their ML or REML scores, and by AIC."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import chdtrc

from cuelex.errors import UserError
from cuelex.gam import Gam, gam
from cuelex.gam.grids import prior_weights

REML_FLAG = (
    "REML scores cannot be compared between models with different fixed effects: "
    "rely on the ML comparison"
)


@dataclass(frozen=True)
class Comparison:
    """Differences are first minus second, so a positive one favours the second model."""

    names: tuple[str, str]
    method: str
    scores: tuple[float, float]
    dfs: tuple[int, int]
    aics: tuple[float, float]
    ml: "Comparison | None" = None
    """The comparison of ML refits, where the REML scores are not comparable."""

    @property
    def valid(self) -> "Comparison":
        return self.ml or self

    @property
    def score_difference(self) -> float:
        return self.scores[0] - self.scores[1]

    @property
    def df_difference(self) -> int:
        return self.dfs[0] - self.dfs[1]

    @property
    def aic_difference(self) -> float:
        return self.aics[0] - self.aics[1]

    @property
    def evidence_ratio(self) -> float:
        """How many times likelier the model with the lower AIC is to be the better one."""
        with np.errstate(over="ignore"):
            return float(np.exp(abs(self.aic_difference) / 2))

    @property
    def p(self) -> float:
        """Whether the larger model's lower score is worth its df. NaN if it has no lower score."""
        if self.score_difference * self.df_difference >= 0:
            return float("nan")
        return float(chdtrc(abs(self.df_difference), 2 * abs(self.score_difference)))

    @property
    def preferred(self) -> str:
        """The model with the lower score, unless it is larger and its gain has p >= 0.05."""
        by = self.dfs if self.p >= 0.05 else tuple(zip(self.scores, self.dfs, strict=True))
        return self.names[by[1] < by[0]]  # type: ignore[operator]

    def table(self) -> pd.DataFrame:
        """A row for each model, followed by the ML refits' rows if there are any."""
        rows = pd.DataFrame(
            {
                "method": self.method,
                "model": self.names,
                "score": self.scores,
                "df": self.dfs,
                "aic": self.aics,
                "score_gain": [np.nan, self.score_difference],
                "p": [np.nan, self.p],
            }
        )
        return pd.concat([rows, self.ml.table()], ignore_index=True) if self.ml else rows

    def conclusion(self) -> str:
        valid = self.valid
        if np.isnan(valid.p):
            reason = "it scores no worse with no more degrees of freedom"
        else:
            chi2, df = 2 * abs(valid.score_difference), abs(valid.df_difference)
            reason = f"chi2({df}) = {chi2:.2f}, p = {valid.p:.3g}"
        flag = f"{REML_FLAG}. " if self.ml else ""
        return f"{flag}{valid.method} prefers {valid.preferred}: {reason}."

    def to_dict(self) -> dict[str, Any]:
        return {
            "models": list(self.names),
            "method": self.method,
            "scores": list(self.scores),
            "df": list(self.dfs),
            "aic": list(self.aics),
            "p": None if np.isnan(self.p) else self.p,
            "preferred": self.valid.preferred,
            "warning": REML_FLAG if self.ml else None,
            "ml": self.ml.to_dict() if self.ml else None,
        }


def refit(model: Gam, formula: str | None = None, **changed: Any) -> Gam:
    """The model fitted again to its own rows, with another formula or other settings."""
    settings: dict[str, Any] = {
        "family": model.family,
        "method": model.method,
        "weights": prior_weights(model),
        "select": model.select,
        "rho": model.rho,
        "ar_start": model.ar_start if model.rho else None,
        "quantile": model.quantile,
    }
    if model.quantile is not None:
        del settings["family"]
    return gam(formula or model.formula, model.data, **(settings | changed))


def compare_ml(first: Gam, second: Gam, names: tuple[str, str] = ("first", "second")) -> Comparison:
    """A chi-squared test on twice the difference in score; informal unless the models are nested.

    The df count smoothing parameters, parametric coefficients and null-space dimensions.
    """
    _require_comparable(first, second, names)
    comparison = Comparison(
        names,
        first.method,
        (float(first.score), float(second.score)),
        (len(first.sp) + first.n_unpenalised, len(second.sp) + second.n_unpenalised),
        (float(first.aic), float(second.aic)),
    )
    if first.method == "ML" or _fixed_effects(first) == _fixed_effects(second):
        return comparison
    ml = compare_ml(refit(first, method="ML"), refit(second, method="ML"), names)
    return replace(comparison, ml=ml)


def _fixed_effects(model: Gam) -> set[tuple[str, int]]:
    """What REML integrates out: parametric columns, and the unpenalised part of each smooth."""
    fixed = {(name, 1) for name in model.parametric_table().index}
    smooths = (term for term in model.terms.values() if term.kind != "parametric")
    return fixed | {(term.label, term.null_dim) for term in smooths if term.null_dim}


def _require_comparable(first: Gam, second: Gam, names: tuple[str, str]) -> None:
    def refuse(cause: str) -> UserError:
        return UserError(f"{names[0]} and {names[1]} cannot be compared: {cause}")

    if first.quantile is not None or second.quantile is not None:
        raise refuse("a quantile model's score depends on its own learning rate")
    if first.family != second.family:
        raise refuse(f"their families differ ({first.family}, {second.family})")
    if first.method != second.method:
        raise refuse(f"their methods differ ({first.method}, {second.method}); fit both by ML")
    if first.n != second.n:
        raise refuse(f"they use {first.n} and {second.n} rows; fit both to the same complete rows")
    if not np.allclose(np.sort(first.y), np.sort(second.y)):
        raise refuse("their responses differ")
    if not np.allclose(np.sort(first.weights), np.sort(second.weights)):
        raise refuse("their weights differ")
