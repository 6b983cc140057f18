"""Conjugate gradients for many right-hand sides at once."""

from collections.abc import Callable

import numpy as np

from cuelex.errors import UserError

TOLERANCE = 1e-12
MAX_STEPS = 20_000
COLUMNS = 64  # solved together, so that each pass over the matrix serves them all


def conjugate_gradients(
    multiply: Callable[[np.ndarray], np.ndarray], diagonal: np.ndarray, right: np.ndarray
) -> np.ndarray:
    """Solve a consistent, symmetric, semidefinite system, preconditioned by its diagonal."""
    inverse = 1 / np.where(diagonal > 0, diagonal, 1.0)[:, None]
    solution = np.zeros(right.shape)
    for start in range(0, right.shape[1], COLUMNS):
        columns = slice(start, start + COLUMNS)
        solution[:, columns] = _iterate(multiply, inverse, right[:, columns].copy())
    return solution


def _dots(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    return np.einsum("ij,ij->j", first, second)


def _iterate(
    multiply: Callable[[np.ndarray], np.ndarray], inverse: np.ndarray, residual: np.ndarray
) -> np.ndarray:
    solution = np.zeros_like(residual)
    direction = inverse * residual
    size = _dots(residual, direction)
    goal = TOLERANCE**2 * size
    for _ in range(MAX_STEPS):
        # A finished column must rest: on a singular system, further steps amplify rounding.
        active = size > goal
        if not active.any():
            return solution
        image = multiply(direction)
        step = np.divide(size, _dots(direction, image), out=np.zeros_like(size), where=active)
        image *= step
        residual -= image
        solution += np.multiply(direction, step, out=image)
        scaled = np.multiply(residual, inverse, out=image)
        size, previous = _dots(residual, scaled), size
        direction *= np.divide(size, previous, out=np.zeros_like(size), where=active)
        direction += scaled
    raise UserError(
        f"conjugate gradients did not converge in {MAX_STEPS:,} steps: use a larger ridge"
    )
