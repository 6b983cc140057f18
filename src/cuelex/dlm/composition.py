"""The meaning of a compound from the meanings of its constituents."""

import numpy as np

from cuelex.linear import solve


def caoss(
    left: np.ndarray, right: np.ndarray, compounds: np.ndarray, *, ridge: float = 0.0
) -> tuple[np.ndarray, np.ndarray]:
    """The two matrices of the CAOSS model (Marelli et al. 2017): `left @ ML + right @ MR`.

    Vector addition is the special case in which both are the identity.
    """
    mapping = solve(np.hstack([left, right]), compounds, ridge=ridge)
    return mapping[: left.shape[1]], mapping[left.shape[1] :]
