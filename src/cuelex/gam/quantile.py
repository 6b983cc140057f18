"""Tuning a quantile GAM's loss (Fasiolo, Wood, Zaffran, Nedellec & Goude 2021).

The bandwidth minimises the asymptotic error of the estimate, given the density of a Gaussian fit's
residuals. The learning rate makes the posterior variance of the curve match its sampling variance.
"""

import numpy as np
from scipy.optimize import minimize, minimize_scalar
from scipy.special import ndtr, ndtri

from cuelex.errors import UserError
from cuelex.gam.algebra import cholesky, cholesky_inverse, dense_inverse
from cuelex.gam.edf import term_edf
from cuelex.gam.families import Elf
from cuelex.gam.fitting import Fit, Start, default_start, optimise
from cuelex.limits import require_memory


class _SinhArcsinh:
    """Jones & Pewsey's (2009) distribution, fitted by maximum likelihood."""

    def __init__(self, values: np.ndarray) -> None:
        def loss(parameters: np.ndarray) -> float:
            self.parameters = parameters
            return -float(self.log_density(values).mean())

        bounds = [(None, None), (-8, 5), (-5, 5), (-3, 3)]
        self.parameters = minimize(loss, np.zeros(4), bounds=bounds, tol=1e-12).x

    def _parts(self, x: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        centre, log_scale, skew, log_tail = self.parameters
        z = (x - centre) / np.exp(log_scale + log_tail)
        return z, np.clip(np.exp(log_tail) * np.arcsinh(z) - skew, -100, 100)

    def log_density(self, x: np.ndarray) -> np.ndarray:
        z, angle = self._parts(x)
        normal = -(np.sinh(angle) ** 2 + np.log(2 * np.pi)) / 2
        return normal + np.log(np.cosh(angle)) - np.log1p(z**2) / 2 - self.parameters[1]

    def quantile(self, p: np.ndarray | float) -> np.ndarray:
        centre, log_scale, skew, log_tail = self.parameters
        z = np.sinh((np.arcsinh(ndtri(p)) + skew) / np.exp(log_tail))
        return centre + np.exp(log_scale + log_tail) * z

    def share_below_mode(self) -> float:
        grid = self.quantile(np.linspace(0.001, 0.999, 9981))
        return float(ndtr(np.sinh(self._parts(grid[self.log_density(grid).argmax()])[1])))


class QuantileTuner:
    """Fits any number of quantiles, starting from one Gaussian fit."""

    def __init__(self, gaussian: Fit) -> None:
        self.gaussian, self.problem = gaussian, gaussian.problem
        size, weights = self.problem.design.size, gaussian.family.weights
        require_memory(64.0 * size**2, "a quantile GAM", f"simplify {self.problem.widest_term()}")
        self.edf = term_edf(gaussian, gaussian.factors.inverse()[0])[0].sum()
        self.n = np.count_nonzero(weights)
        self.residuals = (gaussian.family.y - gaussian.eta)[weights > 0]
        self.sd = np.sqrt(np.average(self.residuals**2) * self.n / (self.n - self.edf))
        self.density = _SinhArcsinh(self.residuals / self.sd)
        self.mode = self.density.share_below_mode()
        # A term that is linear in the mean may bend in a quantile, so none starts fully shrunk.
        self.rho = np.minimum(gaussian.rho, default_start(self.problem, gaussian.family).rho + 2)
        self.all = np.arange(size)
        self.moments = self.problem.gram.submatrix(self.all, self.all) / weights.sum()
        self.means = self.problem.design.transposed_times(weights) / weights.sum()

    def bandwidth(self, quantile: float) -> float:
        # At the mode the density is flat and the rule has no answer, so keep away from it.
        if abs(quantile - self.mode) < 0.05:
            quantile = np.clip(self.mode + np.copysign(0.05, quantile - self.mode), 0.01, 0.99)
        logs = self.density.log_density(
            self.density.quantile(quantile) + np.array([-1, 0, 1]) * 1e-5
        )
        slope = (logs[2] - logs[0]) / 2e-5
        width = (9 * self.edf / self.n / (np.pi**4 * np.exp(logs[1]) * slope**2)) ** (1 / 3)
        return float(self.sd * min(width, np.sqrt(2 * np.pi) / (2 * np.log(2))))

    def fit(self, quantile: float) -> Fit:
        gaussian, bandwidth = self.gaussian, self.bandwidth(quantile)
        shift = np.full(len(gaussian.eta), np.quantile(self.residuals, quantile))
        right = self.problem.design.transposed_times(gaussian.weights * shift)
        density = np.exp(self.density.log_density(self.density.quantile(quantile))) / self.sd
        guess = float(np.log(quantile * (1 - quantile) / density))
        rho = self.rho + np.log(density) - guess
        first = Start(rho, gaussian.beta + gaussian.factors.solve(right))
        tried: dict[float, Start] = {}

        def fit_at(log_sigma: float, tolerance: float) -> Fit:
            family = Elf(
                gaussian.family.y, gaussian.family.weights, quantile, bandwidth, np.exp(log_sigma)
            )
            start = tried[min(tried, key=lambda x: abs(x - log_sigma))] if tried else first
            fit = optimise(self.problem, family, start, tolerance)
            tried[log_sigma] = Start(fit.rho, fit.beta)
            return fit

        def loss(log_sigma: float) -> float:
            try:
                return self.miscalibration(fit_at(log_sigma, 1e-3))
            except np.linalg.LinAlgError:
                term = self.problem.widest_term()
                raise UserError(f"{term}: too few rows to fit quantile {quantile:g}") from None

        centre = guess
        for _ in range(8):
            bounds = (centre - 0.7, centre + 0.7)
            best = minimize_scalar(loss, bounds=bounds, options={"xatol": 0.02}).x
            if abs(best - centre) < 0.65:
                # A term shrunk away during the search cannot come back, so start afresh as well.
                fit = fit_at(best, 1e-5)
                if (fit.rho > first.rho + 5).any():
                    again = optimise(self.problem, fit.family, Start(first.rho, fit.beta))
                    fit = min(fit, again, key=lambda candidate: candidate.score)
                return fit
            centre = best + np.copysign(0.5, best - centre)
        raise UserError(
            f"quantile {quantile:g}: the learning rate does not converge; too few rows?"
        )

    def miscalibration(self, fit: Fit) -> float:
        """The integrated Kullback-Leibler loss between posterior and sandwich variances."""
        problem, slopes, size = self.problem, fit.slopes, len(self.all)
        mean = problem.design.transposed_times(slopes) / self.n
        observed = problem.weighted_gram(slopes**2).submatrix(self.all, self.all) / self.n
        observed -= np.outer(mean, mean)
        pooled = self.moments * (slopes @ slopes) / self.n
        pooled -= np.outer(self.means, self.means) * (slopes.sum() / self.n) ** 2
        trust = min(np.abs(slopes).sum() ** 2 / (slopes @ slopes) / size**2, 1)
        spread = self.n * (trust * observed + (1 - trust) * pooled)
        # Random intercepts make this singular, in directions where the Hessian is zero too.
        spread += np.diag(1e-9 * np.diag(spread) + (np.diag(spread) == 0))
        hessian = fit.gram.submatrix(self.all, self.all)
        precision = hessian @ np.linalg.solve(spread, hessian) + np.diag(
            fit.penalty + problem.aliased
        )
        sandwich = dense_inverse(cholesky_inverse(cholesky(precision)))
        ratio = sandwich.row_variances(problem.design) / fit.factors.inverse()[0].row_variances(
            problem.design
        )
        return float(np.mean(np.sqrt(ratio - np.log(ratio))))
