"""Dense symmetric systems, factored in the memory that holds them."""

import numpy as np
from scipy import linalg
from scipy.linalg import lapack

from cuelex.errors import UserError


def solve_definite(square: np.ndarray, right: np.ndarray) -> np.ndarray:
    """Solve a positive definite system; `square` is overwritten."""
    factor, failed = lapack.dpotrf(square, lower=True, overwrite_a=True, clean=False)
    if failed:
        raise UserError(
            "the ridge is too small to make these equations solvable: raise it, or use 0"
        )
    return np.ascontiguousarray(lapack.dpotrs(factor, right, lower=True)[0])


def solve_semidefinite(square: np.ndarray, right: np.ndarray) -> np.ndarray:
    """The least-norm solution of a consistent system of any rank; `square` is overwritten."""
    order = len(square)
    # On a unit diagonal, a rare cue is not mistaken for a redundant one.
    diagonal = square.diagonal()
    scale = 1 / np.sqrt(np.where(diagonal > 0, diagonal, 1.0))
    square *= scale
    square *= scale[:, None]
    tolerance = 10 * max(order, 100) * np.finfo(float).eps
    factor, pivots, rank, _ = lapack.dpstrf(square, tol=tolerance, lower=True, overwrite_a=True)
    pivots -= 1
    scale = scale[pivots, None]

    # An identity in place of the redundant rows lets LAPACK use the factor without a copy.
    null_space = np.zeros((order, order - rank), order="F")
    null_space[:rank] = -factor[rank:, :rank].T
    redundant = np.arange(rank, order)
    factor[rank:] = 0.0
    factor[redundant, redundant] = 1.0
    null_space[redundant, redundant - rank] = 1.0

    right = right[pivots] * scale
    right[rank:] = 0.0
    solution = lapack.dpotrs(factor, right, lower=True)[0]
    solution *= scale
    if rank < order:
        null_space = lapack.dtrtrs(factor, null_space, lower=True, trans=1, overwrite_b=True)[0]
        null_space *= scale
        basis = linalg.qr(null_space, mode="economic", overwrite_a=True, check_finite=False)[0]
        solution -= basis @ (basis.T @ solution)
    return np.ascontiguousarray(solution[np.argsort(pivots)])
