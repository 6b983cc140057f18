"""From a formula and a data frame to fitted models."""

from collections.abc import Iterable

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from cuelex.errors import UserError
from cuelex.gam.design import build_design, build_terms
from cuelex.gam.edf import score_hessian, term_edf, uncertainty_edf
from cuelex.gam.families import family_named
from cuelex.gam.fitting import Fit, default_start, optimise
from cuelex.gam.formula import parse_formula
from cuelex.gam.model import Gam
from cuelex.gam.notes import notes_on
from cuelex.gam.problem import Problem, Whitening
from cuelex.gam.sample import select_sample
from cuelex.gam.threads import one_thread


@one_thread()
def gam(
    formula: str,
    data: pd.DataFrame,
    family: str = "gaussian",
    method: str = "REML",
    *,
    weights: str | ArrayLike | None = None,
    select: bool = False,
    rho: float = 0.0,
    ar_start: str | ArrayLike | None = None,
    quantile: float | None = None,
) -> Gam:
    """Fit a generalised additive mixed model, written as for mgcv.

    `weights` and `ar_start` are column names or arrays. `rho` is the AR(1) correlation of errors
    in successive rows, and `ar_start` is true in the first row of each series. `select` also
    penalises each smooth's linear part, so that a smooth can vanish. With `quantile`, that
    quantile of the response is modelled instead of its mean.
    """
    if quantile is None:
        setup = _Setup(formula, data, family, method, weights, select, rho, ar_start)
        return setup.model(setup.fit())
    if family.lower() != "gaussian" or rho:
        raise UserError("a quantile GAM takes neither a family nor AR(1) errors")
    return quantile_gams(formula, data, [quantile], method, weights=weights, select=select)[
        quantile
    ]


@one_thread()
def quantile_gams(
    formula: str,
    data: pd.DataFrame,
    quantiles: Iterable[float],
    method: str = "REML",
    *,
    weights: str | ArrayLike | None = None,
    select: bool = False,
) -> dict[float, Gam]:
    """One quantile GAM for each of `quantiles`, sharing the bases and the preliminary fit."""
    from cuelex.gam.quantile import QuantileTuner

    quantiles = [float(quantile) for quantile in quantiles]
    if outside := [quantile for quantile in quantiles if not 0 < quantile < 1]:
        raise UserError(f"a quantile lies between 0 and 1, and {outside[0]:g} does not")
    setup = _Setup(formula, data, "gaussian", method, weights, select, 0.0, None)
    tuner = QuantileTuner(setup.fit())
    return {quantile: setup.model(tuner.fit(quantile)) for quantile in quantiles}


class _Setup:
    def __init__(
        self,
        formula: str,
        data: pd.DataFrame,
        family: str,
        method: str,
        weights: str | ArrayLike | None,
        select: bool,
        rho: float,
        ar_start: str | ArrayLike | None,
    ) -> None:
        distribution = family_named(family)
        if method.upper() not in ("REML", "ML"):
            raise UserError(f"unknown method '{method}'; use REML or ML")
        if not -1 < rho < 1:
            raise UserError(f"rho must lie between -1 and 1, and {rho:g} does not")
        if rho and distribution.name != "gaussian":
            raise UserError("AR(1) errors (rho) need the gaussian family")
        self.formula, self.select, self.rho = parse_formula(formula), select, float(rho)
        self.sample = sample = select_sample(
            self.formula, data, distribution.name, weights, ar_start
        )
        self.terms = build_terms(self.formula, sample.variables, select)
        self.design = design = build_design(self.terms, sample.variables)
        y, prior, offset = sample.y, sample.weights, sample.offset
        whitening = Whitening(prior, rho, sample.starts)
        if rho:
            if not prior.all():
                raise UserError("AR(1) errors (rho) need weights above zero")
            y, offset, design = (
                whitening.values(y),
                whitening.values(offset),
                whitening.design(design),
            )
            prior = np.ones(len(y))
        self.family = distribution(y, prior)
        self.problem = Problem(
            self.terms, design, offset, prior, method.upper(), whitening.log_jacobian
        )

    def fit(self) -> Fit:
        return optimise(self.problem, self.family, default_start(self.problem, self.family))

    def model(self, fit: Fit) -> Gam:
        problem, sample, family = self.problem, self.sample, fit.family
        inverse = fit.integrated if problem.method == "REML" else fit.factors.inverse()[0]
        edf, upper_edf = term_edf(fit, inverse)
        deviance, used = float(family.deviances(fit.eta).sum()), np.count_nonzero(sample.weights)
        scale, log_likelihood = 1.0, family.saturated() - deviance / 2
        if fit.gaussian:
            scale = deviance / (used - edf.sum())
            log_likelihood = problem.log_jacobian - used / 2 * (
                np.log(2 * np.pi * deviance / used) + 1
            )
        hessian = score_hessian(fit)
        df = min(edf.sum() + uncertainty_edf(fit, inverse, hessian, scale), upper_edf.sum())

        beta = fit.beta.copy()
        beta[problem.free] = problem.forward @ beta[problem.free]
        model = Gam(
            formula=self.formula.text,
            family=family.name,
            method=problem.method,
            select=self.select,
            rho=self.rho,
            quantile=getattr(family, "quantile", None),
            bandwidth=getattr(family, "bandwidth", None),
            sigma=getattr(family, "sigma", None),
            data=sample.variables.frame,
            rows=sample.variables.rows,
            dropped=sample.dropped,
            y=sample.y,
            weights=sample.weights,
            offset=sample.offset,
            ar_start=sample.starts,
            coding=sample.variables.coding,
            terms={term.label: term for term in self.terms},
            beta=beta,
            aliased=problem.aliased,
            inverse=inverse.transformed(problem.free, problem.forward, problem.back),
            log_sp=fit.rho,
            score_hessian=hessian,
            linear_predictor=self.design @ beta + sample.offset,
            term_edf=edf,
            term_upper_edf=upper_edf,
            scale=float(scale),
            score=fit.score,
            log_likelihood=float(log_likelihood),
            aic=float(2 * (df + fit.gaussian - log_likelihood)),
            deviance=deviance,
            notes=[],
        )
        if self.rho:
            model.deviance = float(model.distribution.deviances(model.linear_predictor).sum())
        model.notes = notes_on(model)
        return model
