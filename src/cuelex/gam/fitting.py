"""Choosing smoothing parameters by Newton's method on the REML or ML score (Wood 2011)."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cuelex.errors import UserError
from cuelex.gam.algebra import Factorisation, Gram
from cuelex.gam.families import Family
from cuelex.gam.problem import Problem

_MAX_STEPS = 200
_MAX_MOVE = 5.0
_RANGE = 30.0
_LOG_2PI = float(np.log(2 * np.pi))


class Fit:
    """The coefficients and the score at log smoothing parameters `rho`."""

    def __init__(
        self, problem: Problem, family: Family, rho: np.ndarray, start: np.ndarray
    ) -> None:
        self.problem, self.family, self.rho = problem, family, rho
        self.penalties = np.exp(rho)[:, None] * problem.penalties
        self.penalty = self.penalties.sum(axis=0)
        self.penalty[problem.free] = family.ridge
        self.gaussian = family.name == "gaussian"
        self.beta = start
        self._find_coefficients()

        ml = problem.method == "ML"
        self.integrated, log_det = self.factors.inverse(problem.penalised if ml else None)
        log_det -= np.log(self.penalty[problem.penalised]).sum()
        flat = 0 if ml else problem.n_unpenalised
        log_det += 0 if ml else problem.log_det_shift
        self.df = int(np.count_nonzero(family.weights)) - flat
        self.scale = 1.0
        if self.gaussian:
            if self.penalised_deviance <= 1e-26 * (family.weights @ family.y**2):
                raise UserError("the terms determine the response exactly: is it among them?")
            self.scale = self.penalised_deviance / self.df
            fit = self.df * (1 + _LOG_2PI + np.log(self.scale)) - 2 * problem.log_jacobian
        else:
            fit = self.penalised_deviance - 2 * family.saturated() - flat * _LOG_2PI
        self.score = float(fit + log_det) / 2

    def _evaluate(self, beta: np.ndarray) -> tuple[np.ndarray, float]:
        eta = self.problem.design @ beta + self.problem.offset
        return eta, float(self.family.deviances(eta).sum() + self.penalty @ beta**2)

    def _find_coefficients(self) -> None:
        """Penalised Newton steps; one is exact for the Gaussian family."""
        problem = self.problem
        self.eta, self.penalised_deviance = self._evaluate(self.beta)
        self.slopes, self.weights = self.family.derivatives(self.eta)
        for _ in range(_MAX_STEPS):
            self.gram = problem.gram if self.gaussian else problem.weighted_gram(self.weights)
            self.factors = Factorisation(self.gram, self.penalty + problem.aliased)
            gradient = problem.design.transposed_times(self.slopes) - self.penalty * self.beta
            step = self.factors.solve(gradient)
            gain = step @ gradient
            for _ in range(60):
                eta, deviance = self._evaluate(self.beta + step)
                if self.gaussian or deviance <= self.penalised_deviance * (1 + 1e-12) + 1e-9:
                    break
                step /= 2
            self.beta, self.eta, self.penalised_deviance = self.beta + step, eta, deviance
            if self.gaussian:
                return
            before = self.weights
            self.slopes, self.weights = self.family.derivatives(self.eta)
            if gain < 1e-11 and (np.abs(self.weights - before) <= 1e-5 * before).all():
                return
        label = problem.term_at(int(np.argmax(np.abs(step * gradient))))
        raise UserError(f"{label}: its coefficients do not converge; simplify or remove the term")

    @cached_property
    def beta_slopes(self) -> np.ndarray:
        """d beta / d rho, one column per smoothing parameter."""
        pulls = (self.penalties * self.beta).T
        return -self.factors.solve(pulls) if pulls.size else pulls

    @cached_property
    def derivatives(self) -> tuple[np.ndarray, np.ndarray]:
        """The score's gradient, and its Hessian but for the change in the working weights."""
        penalised = self.problem.penalised
        shares = self.penalties[:, penalised] / self.penalty[penalised]
        roughness = self.penalties @ self.beta**2 / self.scale
        gradient = roughness + self.penalties @ self.integrated.diagonal() - shares.sum(axis=1)
        hessian = (
            np.diag(gradient) + shares @ shares.T - self.integrated.pair_traces(self.penalties)
        )
        hessian += 2 * (self.penalties * self.beta) @ self.beta_slopes / self.scale
        if self.gaussian:
            hessian -= np.outer(roughness, roughness) / self.df
        else:
            design = self.problem.design
            drift = self.family.weight_slope(self.eta) * self.integrated.row_variances(design)
            extra = design.transposed_times(drift) @ self.beta_slopes
            gradient, hessian = gradient + extra, hessian + np.diag(extra)
        return gradient / 2, (hessian + hessian.T) / 4

    def moved(self, step: np.ndarray) -> "Fit":
        near = np.abs(step).max() < 1
        start = self.beta + self.beta_slopes @ step if near else self.beta
        return Fit(self.problem, self.family, self.rho + step, start)


@dataclass
class Start:
    rho: np.ndarray
    beta: np.ndarray


def default_start(problem: Problem, family: Family) -> Start:
    """Smoothing parameters that shrink each term about halfway, and one weighted fit with them."""
    eta = family.start()
    slopes, weights = family.derivatives(eta)
    gram = problem.gram if family.name == "gaussian" else problem.weighted_gram(weights)
    rho = _balanced(problem, gram)
    factors = Factorisation(gram, np.exp(rho) @ problem.penalties + problem.aliased)
    right = problem.design.transposed_times(slopes + weights * (eta - problem.offset))
    return Start(rho, factors.solve(right))


def _balanced(problem: Problem, gram: Gram) -> np.ndarray:
    information, rho = gram.diagonal(), []
    for diagonal in problem.penalties:
        used = (diagonal > 0) & (information > 0)
        ratios = np.log(information[used] / diagonal[used])
        rho.append(np.median(ratios) if used.any() else 0.0)
    return np.array(rho)


def optimise(problem: Problem, family: Family, start: Start, tolerance: float = 1e-5) -> Fit:
    try:
        fit = Fit(problem, family, start.rho, start.beta)
    except np.linalg.LinAlgError:
        raise UserError(f"{problem.widest_term()}: the data cannot determine this model") from None
    if not len(start.rho):
        return fit
    correction = np.zeros((len(start.rho),) * 2)
    for _ in range(_MAX_STEPS):
        gradient, hessian = fit.derivatives
        free = np.abs(fit.rho - np.sign(gradient) - start.rho) < _RANGE
        free &= (np.abs(gradient) > tolerance / 10) | (np.diag(hessian) > 1e-2)
        if np.abs(gradient[free]).max(initial=0) < tolerance:
            return fit
        step = np.zeros_like(gradient)
        step[free] = _newton_step(gradient[free], (hessian + correction)[np.ix_(free, free)])
        better = _descend(fit, step)
        if better is None and correction.any():
            correction[:] = 0
            continue
        if better is None:
            break
        if not fit.gaussian:
            correction = _secant_correction(fit, better, correction)
        fit = better
    gradient = np.where(free, fit.derivatives[0], 0)
    if np.abs(gradient).max() < 1e-2:
        return fit
    raise UserError(
        f"{problem.penalty_labels[np.abs(gradient).argmax()]}: its smoothing parameter does not "
        "converge; lower k or simplify the model"
    )


def _newton_step(gradient: np.ndarray, hessian: np.ndarray) -> np.ndarray:
    values, vectors = np.linalg.eigh(hessian)
    values = np.maximum(np.abs(values), 1e-10)
    step = -vectors @ np.clip(vectors.T @ gradient / values, -_MAX_MOVE, _MAX_MOVE)
    # Towards an infinite parameter the score flattens like exp(-rho), and Newton's steps stay at 1.
    flattening = (np.abs(step - 1) < 0.1) & (np.abs(gradient) < 0.05)
    step[flattening] *= 4
    return step * min(1, _MAX_MOVE / np.abs(step).max())


def _descend(fit: Fit, step: np.ndarray) -> Fit | None:
    noise = 1e-13 * (abs(fit.score) + fit.df)
    for shrink in 0.4 ** np.arange(10):
        try:
            trial = fit.moved(step * shrink)
        except np.linalg.LinAlgError:
            continue
        if trial.score < fit.score - noise:
            return trial
        if abs(fit.derivatives[0] @ step) * shrink < 1e-7:
            break
    return None


def _secant_correction(old: Fit, new: Fit, correction: np.ndarray) -> np.ndarray:
    """Learn what the Hessian leaves out from the change in gradient (symmetric rank one)."""
    step = new.rho - old.rho
    if np.abs(step).max() > 0.5:
        return np.zeros_like(correction)
    mean = (old.derivatives[1] + new.derivatives[1]) / 2 + correction
    miss = new.derivatives[0] - old.derivatives[0] - mean @ step
    if abs(miss @ step) <= 0.05 * np.linalg.norm(miss) * np.linalg.norm(step):
        return correction
    return correction + np.outer(miss, miss) / (miss @ step)
