"""The compiled loops of Widrow-Hoff learning."""

import numpy as np
from numba import njit


@njit(cache=True, nogil=True)
def forward(
    starts: np.ndarray,
    columns: np.ndarray,
    values: np.ndarray,
    targets: np.ndarray,
    events: np.ndarray,
    rate: float,
    mapping: np.ndarray,
) -> None:
    """Sparse inputs: each event updates the rows of its few cues in place."""
    width = targets.shape[1]
    error = np.empty(width)
    for row in events:
        for j in range(width):
            error[j] = targets[row, j]
        for entry in range(starts[row], starts[row + 1]):
            weights, value = mapping[columns[entry]], values[entry]
            for j in range(width):
                error[j] -= value * weights[j]
        for entry in range(starts[row], starts[row + 1]):
            weights, step = mapping[columns[entry]], rate * values[entry]
            for j in range(width):
                weights[j] += step * error[j]


@njit(cache=True, nogil=True, fastmath={"reassoc"})
def backward(inputs: np.ndarray, events: np.ndarray, rate: float) -> tuple[np.ndarray, np.ndarray]:
    """Dense inputs: from the last event back, the terms of W = carry · W₀ + sharesᵀ · targets.

    The cost does not depend on the number of targets, which for production is that of the cues.
    """
    width = inputs.shape[1]
    carry, shares = np.zeros((width, width)), np.zeros(inputs.shape)
    for i in range(width):
        carry[i, i] = 1.0
    for event in range(len(events) - 1, -1, -1):
        row = events[event]
        x = inputs[row]
        for i in range(width):
            line, share = carry[i], 0.0
            for j in range(width):
                share += line[j] * x[j]
            share *= rate
            shares[row, i] += share
            for j in range(width):
                line[j] -= share * x[j]
    return carry, shares
