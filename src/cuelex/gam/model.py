"""A fitted GAM: its results and its predictions."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from cuelex.errors import UserError
from cuelex.gam import state, summary
from cuelex.gam.algebra import Inverse
from cuelex.gam.design import Design, build_design
from cuelex.gam.families import Elf, Family, family_named
from cuelex.gam.formula import parse_formula
from cuelex.gam.problem import Whitening
from cuelex.gam.sample import total_offset
from cuelex.gam.terms import Term
from cuelex.gam.variables import Coding, Variables
from cuelex.limits import require_memory


@dataclass(eq=False, repr=False)
class Gam:
    """What `gam` returns. Arrays with one value per row cover the rows used, `rows` of the input.

    `score` is the negative log REML or ML criterion, and `aic` is mgcv's, corrected for the
    estimation of smoothing parameters. For binomial counts `y` is the share of successes and
    `weights` includes the number of trials.
    """

    formula: str
    family: str
    method: str
    select: bool
    rho: float
    quantile: float | None
    bandwidth: float | None
    sigma: float | None
    data: pd.DataFrame
    rows: np.ndarray
    dropped: int
    y: np.ndarray
    weights: np.ndarray
    offset: np.ndarray
    ar_start: np.ndarray
    coding: Coding
    terms: dict[str, Term]
    beta: np.ndarray
    aliased: np.ndarray
    inverse: Inverse
    log_sp: np.ndarray
    score_hessian: np.ndarray
    linear_predictor: np.ndarray
    term_edf: np.ndarray
    term_upper_edf: np.ndarray
    scale: float
    score: float
    log_likelihood: float
    aic: float
    deviance: float
    notes: list[str]

    def __repr__(self) -> str:
        return f"<Gam {self.formula}: {self.family}, n={self.n}, {self.method} {self.score:.3f}>"

    @property
    def n(self) -> int:
        return len(self.y)

    @property
    def response(self) -> str:
        return str(parse_formula(self.formula).response)

    @property
    def levels(self) -> dict[str, list[str]]:
        return self.coding.levels

    @property
    def fitted(self) -> np.ndarray:
        return self.inverse_link(self.linear_predictor)

    @property
    def edf(self) -> float:
        return float(self.term_edf.sum())

    @property
    def residual_df(self) -> float:
        return np.count_nonzero(self.weights) - self.edf

    @property
    def n_unpenalised(self) -> int:
        return sum(term.null_dim for term in self.terms.values()) - int(self.aliased.sum())

    @property
    def r2_adj(self) -> float:
        return summary.adjusted_r2(self)

    @property
    def deviance_explained(self) -> float:
        return summary.deviance_explained(self)

    @cached_property
    def coefficients(self) -> pd.Series:
        terms = sorted(self.terms.values(), key=lambda term: term.start)
        return pd.Series(self.beta, [name for term in terms for name in term.coefficient_names])

    @property
    def sp(self) -> pd.Series:
        names = [name for term in self.terms.values() for name in term.penalty_names]
        return pd.Series(np.exp(self.log_sp), names)

    @property
    def distribution(self) -> Family:
        if self.quantile and self.bandwidth and self.sigma:
            return Elf(self.y, self.weights, self.quantile, self.bandwidth, self.sigma)
        return family_named(self.family)(self.y, self.weights)

    @property
    def whitening(self) -> Whitening:
        working = self.distribution.derivatives(self.linear_predictor)[1]
        return Whitening(working, self.rho, self.ar_start)

    def inverse_link(self, eta: np.ndarray) -> np.ndarray:
        return self.distribution.mean(eta)

    def residuals(self, kind: str = "deviance") -> np.ndarray:
        """Deviance, response, pearson, or whitened: deviance residuals freed of AR(1) errors."""
        raw, family = self.y - self.fitted, self.distribution
        if kind == "response":
            return raw
        if kind == "pearson":
            return raw * np.sqrt(self.weights / family.slope(self.linear_predictor))
        if kind not in ("deviance", "whitened"):
            raise UserError(f"no residuals '{kind}'; use deviance, response, pearson or whitened")
        if kind == "whitened" and self.rho:
            return self.whitening.values(raw)
        return np.sign(raw) * np.sqrt(np.maximum(family.deviances(self.linear_predictor), 0))

    def covariance(self, columns: slice | np.ndarray | list[int] | None = None) -> np.ndarray:
        """The Bayesian covariance of the coefficients (mgcv's Vp), or of some of them."""
        chosen = np.arange(len(self.beta))[slice(None) if columns is None else columns]
        require_memory(24.0 * len(chosen) ** 2, "the covariance matrix", "ask for fewer columns")
        return self.scale * self.inverse.submatrix(chosen, chosen)

    def standard_errors(self, matrix: np.ndarray) -> np.ndarray:
        """Of the linear combinations of coefficients in the rows of `matrix`."""
        used = np.flatnonzero(matrix.any(axis=0))
        variances = np.einsum("ij,ij->i", matrix[:, used] @ self.covariance(used), matrix[:, used])
        return np.sqrt(np.maximum(variances, 0))

    def design(
        self, new: pd.DataFrame | None = None, exclude: Iterable[str] = (), random: bool = True
    ) -> Design:
        excluded = [
            self._term(label).label
            for label in ([exclude] if isinstance(exclude, str) else exclude)
        ]
        excluded += [label for label, term in self.terms.items() if term.random and not random]
        return build_design(self.terms.values(), self._variables(new), excluded)

    def design_matrix(
        self, new: pd.DataFrame | None = None, exclude: Iterable[str] = (), random: bool = True
    ) -> np.ndarray:
        """The matrix that maps coefficients to the linear predictor, offset apart."""
        return self.design(new, exclude, random).toarray()

    def predict(
        self,
        new: pd.DataFrame | None = None,
        exclude: Iterable[str] = (),
        random: bool = True,
        response: bool = False,
    ) -> pd.DataFrame:
        """Columns `fit` and `se`, on the link scale unless `response`.

        Terms in `exclude` count as zero, as do all random terms if `random` is false. Their
        variables are then not needed.
        """
        result = self._predict(self.design(new, exclude, random), new)
        eta = result["fit"].to_numpy() + total_offset(
            parse_formula(self.formula), self._variables(new)
        )
        if response:
            result["se"] *= self.distribution.slope(eta)
        return result.assign(fit=self.inverse_link(eta) if response else eta)

    def predict_term(self, label: str, new: pd.DataFrame | None = None) -> pd.DataFrame:
        """One term's partial effect and its standard error."""
        return self._predict(self.design(new, set(self.terms) - {self._term(label).label}), new)

    def _predict(self, design: Design, new: pd.DataFrame | None) -> pd.DataFrame:
        se = np.sqrt(np.maximum(self.scale * self.inverse.row_variances(design), 0))
        return pd.DataFrame({"fit": design @ self.beta, "se": se}, self._variables(new).frame.index)

    def _variables(self, new: pd.DataFrame | None) -> Variables:
        return self._own_variables if new is None else Variables(new, self.coding)

    @cached_property
    def _own_variables(self) -> Variables:
        return Variables(self.data, self.coding)

    def _term(self, label: str) -> Term:
        if label not in self.terms:
            raise UserError(f"the model has no term {label}; it has {', '.join(self.terms)}")
        return self.terms[label]

    def parametric_table(self) -> pd.DataFrame:
        return summary.parametric_table(self)

    def smooth_table(self) -> pd.DataFrame:
        return self._smooth_table.copy()

    @cached_property
    def _smooth_table(self) -> pd.DataFrame:
        return summary.smooth_table(self)

    def variance_components(self) -> pd.DataFrame:
        """The standard deviation that each penalty implies, with a 95% interval."""
        return summary.variance_components(self)

    def summary(self) -> str:
        return summary.text(self)

    def to_dict(self) -> dict[str, Any]:
        """The results as plain values for JSON; what is undefined is None."""
        return summary.as_dict(self)

    def to_state(self) -> tuple[dict[str, Any], dict[str, np.ndarray]]:
        """The whole model, data included, as a JSON-able description and numeric arrays."""
        return state.flatten(self)

    @classmethod
    def from_state(cls, description: dict[str, Any], arrays: dict[str, np.ndarray]) -> "Gam":
        return state.restore(cls, description, arrays)
