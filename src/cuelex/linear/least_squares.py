"""Weighted ridge regression with many targets, by the normal equations."""

from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike
from scipy import sparse

from cuelex.errors import UserError
from cuelex.limits import require_memory
from cuelex.linear.cholesky import solve_definite, solve_semidefinite
from cuelex.linear.elimination import eliminate
from cuelex.linear.gradients import conjugate_gradients

Matrix: TypeAlias = np.ndarray | sparse.sparray | sparse.spmatrix

DIRECT_LIMIT = 20_000  # a dense factor of this order takes 3.2 GB
NEGLIGIBLE_RIDGE = 1e-14  # relative to the largest diagonal entry, it is lost in rounding


def dense(matrix: Matrix) -> np.ndarray:
    return np.asarray(matrix if isinstance(matrix, np.ndarray) else matrix.toarray(), np.float64)


def as_float(matrix: Matrix) -> Matrix:
    if sparse.issparse(matrix):
        return sparse.csr_array(matrix, dtype=np.float64)
    return np.asarray(matrix, dtype=np.float64)


def check_pair(inputs: Matrix, targets: Matrix) -> None:
    if inputs.ndim != 2 or targets.ndim != 2 or inputs.shape[0] != targets.shape[0]:
        raise UserError(
            f"inputs {inputs.shape} and targets {targets.shape} must be matrices with the same rows"
        )
    for name, matrix in (("inputs", inputs), ("targets", targets)):
        if not np.isfinite(matrix if isinstance(matrix, np.ndarray) else matrix.data).all():
            raise UserError(f"the {name} hold missing or infinite values")


def solve(
    inputs: Matrix,
    targets: Matrix,
    *,
    weights: ArrayLike | None = None,
    ridge: float = 0.0,
    direct_limit: int = DIRECT_LIMIT,
) -> np.ndarray:
    """The W that minimises Σᵢ weightᵢ ‖inputsᵢ W − targetsᵢ‖² + ridge ‖W‖².

    Either matrix may be sparse. Where there are many solutions, this is the one of least norm.
    Systems of more than `direct_limit` coupled columns are solved by conjugate gradients.
    """
    inputs, targets = as_float(inputs), as_float(targets)
    check_pair(inputs, targets)
    if not 0 <= ridge < np.inf:
        raise UserError(f"the ridge must be zero or positive, not {ridge}")
    n_inputs, n_targets = inputs.shape[1], targets.shape[1]
    require_memory(
        3 * 8 * n_inputs * n_targets,
        f"a mapping of {n_inputs:,} inputs by {n_targets:,} targets",
        "use fewer of either",
    )
    weighted = inputs
    if weights is not None:
        weights = np.asarray(weights, dtype=np.float64)
        if weights.shape != inputs.shape[:1] or not (np.isfinite(weights) & (weights >= 0)).all():
            raise UserError("the weights must be one number of zero or more for each row")
        weighted = sparse.diags_array(weights) @ inputs
    gram, moments = weighted.T @ inputs, dense(weighted.T @ targets)
    if moments.size == 0:
        return moments
    if ridge > NEGLIGIBLE_RIDGE * gram.diagonal().max():
        return _solve_ridge(gram, moments, ridge, direct_limit)
    if isinstance(gram, np.ndarray) or n_inputs <= direct_limit:
        return solve_semidefinite(_square(gram), moments)
    seen = inputs if weights is None else inputs[np.flatnonzero(weights)]
    return _shortest_equivalent(seen, conjugate_gradients(gram.dot, gram.diagonal(), moments))


def _square(gram: Matrix) -> np.ndarray:
    """The symmetric matrix in the column order that LAPACK overwrites without a copy."""
    order = gram.shape[0]
    require_memory(8 * order**2, f"solving for {order:,} inputs", "use fewer cues")
    square = dense(gram)
    return square if square.flags.f_contiguous else square.T


def _solve_ridge(gram: Matrix, moments: np.ndarray, ridge: float, limit: int) -> np.ndarray:
    if isinstance(gram, np.ndarray):
        return solve_definite(_square(gram + ridge * np.eye(len(gram))), moments)
    system = sparse.csr_array(gram + ridge * sparse.eye_array(gram.shape[0]))
    reduced = eliminate(system)
    if reduced.core.shape[0] <= limit:
        return reduced.solve(moments, lambda right: solve_definite(_square(reduced.core), right))
    # The core has filled in, so steps are cheaper on the whole system.
    return conjugate_gradients(system.dot, system.diagonal(), moments)


def _shortest_equivalent(inputs: Matrix, mapping: np.ndarray) -> np.ndarray:
    """Project a solution on the row space: preconditioning leaves it with a part outside."""
    dual = conjugate_gradients(
        lambda block: inputs @ (inputs.T @ block), (inputs * inputs).sum(axis=1), inputs @ mapping
    )
    return inputs.T @ dual
