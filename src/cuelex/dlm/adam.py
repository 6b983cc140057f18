"""The Adam optimiser (Kingma & Ba 2015), which updates its parameters in place."""

import numpy as np
from numba import njit

DECAY, SQUARE_DECAY, EPSILON = 0.9, 0.999, 1e-8


class Adam:
    def __init__(self, parameters: list[np.ndarray], rate: float) -> None:
        self.parameters, self.rate, self.steps = parameters, rate, 0
        self.moments = [np.zeros((2, array.size), array.dtype) for array in parameters]

    def step(self, gradients: list[np.ndarray]) -> None:
        self.steps += 1
        rate = self.rate * (1 - SQUARE_DECAY**self.steps) ** 0.5 / (1 - DECAY**self.steps)
        for array, gradient, moments in zip(self.parameters, gradients, self.moments, strict=True):
            _update(array.ravel(), gradient.ravel(), moments[0], moments[1], np.float32(rate))


@njit(cache=True, error_model="numpy")
def _update(
    values: np.ndarray, slopes: np.ndarray, means: np.ndarray, squares: np.ndarray, rate: np.float32
) -> None:
    """One pass over the weights, where NumPy would make ten."""
    gain, square_gain = np.float32(1 - DECAY), np.float32(1 - SQUARE_DECAY)
    for i in range(len(values)):
        means[i] += gain * (slopes[i] - means[i])
        squares[i] += square_gain * (slopes[i] * slopes[i] - squares[i])
        values[i] -= rate * means[i] / (np.sqrt(squares[i]) + np.float32(EPSILON))
