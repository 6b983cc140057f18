"""Effective degrees of freedom, with the correction for uncertain smoothing parameters that mgcv's
AIC uses (Wood, Pya & Säfken 2016)."""

import numpy as np
from scipy.linalg import block_diag, solve_triangular

from cuelex.gam.algebra import Inverse, cholesky, cholesky_inverse
from cuelex.gam.fitting import Fit

_SMALL_MODEL = 400
_NUDGE = 1e-3


def term_edf(fit: Fit, inverse: Inverse) -> tuple[np.ndarray, np.ndarray]:
    """Per term, the traces of F and of 2F - FF, where F = I - VS maps to the penalised estimate."""
    problem = fit.problem
    labels = np.array([term.label for term in problem.terms])
    owner = labels[:, None] == np.array(problem.penalty_labels, dtype=str)
    sizes = np.array([np.sum(~problem.aliased[term.span]) for term in problem.terms])
    lost = fit.penalties @ inverse.diagonal()
    lost_twice = inverse.pair_traces(fit.penalties).sum(axis=1)
    return sizes - owner @ lost, sizes - owner @ lost_twice


def score_hessian(fit: Fit) -> np.ndarray:
    """The Hessian in the log smoothing parameters and, last, the Gaussian log scale."""
    hessian = fit.derivatives[1]
    if not fit.gaussian:
        # The optimiser leaves out the change in the working weights; differences put it back.
        hessian, curved = hessian.copy(), np.flatnonzero(np.diag(hessian) > 1e-3)
        for j in curved:
            change = fit.moved(_NUDGE * np.eye(len(hessian))[j]).derivatives[0] - fit.derivatives[0]
            hessian[j, curved] = change[curved] / _NUDGE
        return (hessian + hessian.T) / 2
    mixed = np.append(-fit.penalties @ fit.beta**2 / fit.scale, fit.df) / 2
    return np.pad(hessian, (0, 1)) + np.outer(mixed, mixed) / mixed[-1]


def rho_covariance(hessian: np.ndarray, prior: float = 0.0) -> np.ndarray:
    values, vectors = np.linalg.eigh(hessian)
    values = np.maximum(values, 0) + prior
    kept = values > 1e-9
    return vectors[:, kept] / values[kept] @ vectors[:, kept].T


def uncertainty_edf(fit: Fit, inverse: Inverse, hessian: np.ndarray, scale: float) -> float:
    """What uncertainty about the smoothing parameters adds to the degrees of freedom."""
    count = len(fit.rho)
    if not count:
        return 0.0
    moves = fit.problem.design @ fit.beta_slopes
    first = np.sum(rho_covariance(hessian)[:count, :count] * (moves.T * fit.weights @ moves))
    return float(first / scale + _second_order(fit, inverse, rho_covariance(hessian, 0.1)))


def _second_order(fit: Fit, inverse: Inverse, covariance: np.ndarray) -> float:
    """The part due to the change in V's Cholesky factor, which depends on the coordinates.

    In a large model the random terms are left out: they would need a dense factor of all
    coefficients, and a well-determined variance adds less than 0.1.
    """
    problem = fit.problem
    small = problem.design.size <= _SMALL_MODEL
    terms = [t for t in problem.terms if t.kind != "parametric" and (small or not t.random)]
    terms = [t for t in problem.terms if t.kind == "parametric"] + terms
    if not any(len(term.penalties) for term in terms):
        return 0.0
    columns = np.concatenate([np.arange(term.start, term.span.stop) for term in terms])
    blocks = [
        np.kron(np.eye(term.groups), term.standard) if term.standard.size else np.eye(term.size)
        for term in terms
    ]
    standard = block_diag(*blocks)
    # The fit made the unpenalised columns orthonormal; that is undone too.
    free = np.argsort(columns)[np.sort(columns).searchsorted(problem.free)]
    standard[:, free] = standard[:, free] @ (
        problem.forward + np.diag(problem.aliased[problem.free])
    )
    spread = inverse.submatrix(np.arange(problem.design.size), columns)
    spread[problem.aliased] = 0
    own = spread[columns] + np.diag(problem.aliased[columns])
    try:
        precision = cholesky_inverse(cholesky(own))
        back = np.linalg.inv(standard)
        factor = cholesky(back.T @ precision @ back)
    except np.linalg.LinAlgError:
        return 0.0
    root = solve_triangular(factor, back.T, lower=True).T
    whole = spread @ (precision @ root)
    information = np.eye(len(columns)) - whole.T * fit.penalty @ whole
    used = np.flatnonzero(fit.penalties[:, columns].any(axis=1))
    changes = np.array([root.T * fit.penalties[j, columns] @ root for j in used])
    changes = np.tril(changes) * (1 - np.eye(len(columns)) / 2)
    products = np.tensordot(changes @ information, changes, ([1, 2], [1, 2]))
    return float(np.sum(covariance[np.ix_(used, used)] * products))
