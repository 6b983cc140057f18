"""Response distributions: each gives a negative log likelihood and its derivatives."""

from dataclasses import dataclass

import numpy as np
from scipy.special import betaln, expit, gammaln, logit, xlogy

from cuelex.errors import UserError

# Where a term predicts some responses perfectly its estimate is infinite. This ridge stops it near
# 18, so that the other terms still converge; ordinary estimates move in their eighth digit.
_SEPARATION_RIDGE = 1e-9


@dataclass
class Family:
    """The Gaussian family, whose scale is estimated. The others override it, with scale 1."""

    y: np.ndarray
    weights: np.ndarray
    name = "gaussian"
    link = "identity"
    ridge = 0.0

    def mean(self, eta: np.ndarray) -> np.ndarray:
        return eta

    def slope(self, eta: np.ndarray) -> np.ndarray:
        """The derivative of the mean, which under a canonical link is also the variance."""
        return np.ones_like(eta)

    def start(self) -> np.ndarray:
        return self.y

    def deviances(self, eta: np.ndarray) -> np.ndarray:
        return self.weights * (self.y - eta) ** 2

    def saturated(self) -> float:
        """The log likelihood of a perfect fit."""
        return 0.0

    def derivatives(self, eta: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The log likelihood's slope, and minus its curvature (the working weights)."""
        return self.weights * (self.y - self.mean(eta)), self.weights * self.slope(eta)

    def weight_slope(self, eta: np.ndarray) -> np.ndarray:
        return np.zeros_like(eta)


class Binomial(Family):
    """`y` is the share of successes and `weights` the number of trials."""

    name = "binomial"
    link = "logit"
    ridge = _SEPARATION_RIDGE

    def mean(self, eta: np.ndarray) -> np.ndarray:
        return expit(eta)

    def slope(self, eta: np.ndarray) -> np.ndarray:
        return _logistic_density(eta)

    def start(self) -> np.ndarray:
        return logit((self.weights * self.y + 0.5) / (self.weights + 1))

    def deviances(self, eta: np.ndarray) -> np.ndarray:
        entropy = xlogy(self.y, self.y) + xlogy(1 - self.y, 1 - self.y)
        return 2 * self.weights * (entropy + _softplus(eta) - self.y * eta)

    def saturated(self) -> float:
        n, hits = self.weights, self.weights * self.y
        ways = gammaln(n + 1) - gammaln(hits + 1) - gammaln(n - hits + 1)
        return float(np.sum(ways + xlogy(hits, self.y) + xlogy(n - hits, 1 - self.y)))

    def weight_slope(self, eta: np.ndarray) -> np.ndarray:
        return -self.weights * self.slope(eta) * np.tanh(eta / 2)


class Poisson(Family):
    name = "poisson"
    link = "log"
    ridge = _SEPARATION_RIDGE

    def mean(self, eta: np.ndarray) -> np.ndarray:
        return np.exp(np.minimum(eta, 300))

    slope = mean

    def start(self) -> np.ndarray:
        return np.log(self.y + 0.1)

    def deviances(self, eta: np.ndarray) -> np.ndarray:
        return 2 * self.weights * (xlogy(self.y, self.y) - self.y * (eta + 1) + self.mean(eta))

    def saturated(self) -> float:
        return float(self.weights @ (xlogy(self.y, self.y) - self.y - gammaln(self.y + 1)))

    def weight_slope(self, eta: np.ndarray) -> np.ndarray:
        return self.weights * self.mean(eta)


@dataclass
class Elf(Family):
    """The pinball loss smoothed over `bandwidth`, at the learning rate 1 / `sigma`."""

    quantile: float
    bandwidth: float
    sigma: float
    name = "elf"

    def _least_loss(self) -> float:
        return -float(
            xlogy(self.quantile, self.quantile) + xlogy(1 - self.quantile, 1 - self.quantile)
        )

    def deviances(self, eta: np.ndarray) -> np.ndarray:
        z = (self.y - eta) / self.bandwidth
        loss = _softplus(z) - (1 - self.quantile) * z - self._least_loss()
        return 2 * self.bandwidth / self.sigma * self.weights * loss

    def saturated(self) -> float:
        shape = self.bandwidth / self.sigma
        normaliser = betaln(shape * (1 - self.quantile), shape * self.quantile)
        each = shape * self._least_loss() + np.log(self.bandwidth) + normaliser
        return -float(self.weights.sum() * each)

    def derivatives(self, eta: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        z, rate = (self.y - eta) / self.bandwidth, self.weights / self.sigma
        return rate * (expit(z) - 1 + self.quantile), rate / self.bandwidth * _logistic_density(z)

    def weight_slope(self, eta: np.ndarray) -> np.ndarray:
        z = (self.y - eta) / self.bandwidth
        return (
            self.weights / (self.sigma * self.bandwidth**2) * _logistic_density(z) * np.tanh(z / 2)
        )


FAMILIES = {family.name: family for family in (Family, Binomial, Poisson)}


def family_named(name: str) -> type[Family]:
    if name.lower() not in FAMILIES:
        raise UserError(f"unknown family '{name}'; the families are {', '.join(FAMILIES)}")
    return FAMILIES[name.lower()]


def _softplus(x: np.ndarray) -> np.ndarray:
    return np.maximum(x, 0) + np.log1p(np.exp(-np.abs(x)))


def _logistic_density(x: np.ndarray) -> np.ndarray:
    tail = np.exp(-np.minimum(np.abs(x), 36))
    return tail / (1 + tail) ** 2
