"""Widrow-Hoff learning: W ← W + rate · xᵀ(y − xW), one event after another."""

import numpy as np
from numpy.typing import ArrayLike

from cuelex.errors import UserError
from cuelex.linear.least_squares import Matrix, as_float, check_pair, dense


def widrow_hoff(
    inputs: Matrix,
    targets: Matrix,
    order: ArrayLike | None = None,
    *,
    rate: float,
    start: np.ndarray | None = None,
) -> np.ndarray:
    """The mapping after one event for each row number in `order` (default: every row once).

    Learning continues from `start`, which is left unchanged, or else from zero.
    """
    from cuelex.linear import kernels  # numba is slow to import

    inputs, targets = as_float(inputs), as_float(targets)
    check_pair(inputs, targets)
    n_rows, shape = inputs.shape[0], (inputs.shape[1], targets.shape[1])
    events = np.arange(n_rows) if order is None else np.ascontiguousarray(order, dtype=np.int64)
    if events.ndim != 1 or (events.size and not 0 <= events.min() <= events.max() < n_rows):
        raise UserError(f"the order of events must list row numbers from 0 to {n_rows - 1}")
    mapping = np.zeros(shape) if start is None else np.array(start, dtype=np.float64, order="C")
    if mapping.shape != shape:
        raise UserError(f"the starting mapping has shape {mapping.shape}, not {shape}")
    _check_rate(rate, float((inputs * inputs).sum(axis=1)[events].max(initial=0.0)))

    if isinstance(inputs, np.ndarray):
        carry, shares = kernels.backward(np.ascontiguousarray(inputs), events, float(rate))
        return carry @ mapping + dense(shares.T @ targets)
    starts, columns = inputs.indptr.astype(np.int64), inputs.indices.astype(np.int64)
    goals = np.ascontiguousarray(dense(targets))
    kernels.forward(starts, columns, inputs.data, goals, events, float(rate), mapping)
    return mapping


def _check_rate(rate: float, largest_square: float) -> None:
    if not 0 < rate < np.inf:
        raise UserError(f"the learning rate must be positive, not {rate}")
    if rate * largest_square >= 2:
        raise UserError(
            f"a learning rate of {rate:g} makes learning diverge on these inputs: "
            f"keep it below {2 / largest_square:.3g}"
        )
