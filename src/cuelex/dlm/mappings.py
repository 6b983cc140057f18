"""Linear mappings in either direction: `learn(C, S)` is F, and `learn(S, C)` is G."""

import numpy as np
from numpy.typing import ArrayLike

from cuelex.errors import UserError
from cuelex.limits import require_memory
from cuelex.linear import Matrix, solve, widrow_hoff

RIDGE = 0.02  # JudiLing's
LEARNING = ("endstate", "frequency", "incremental")


def learn(
    inputs: Matrix,
    targets: Matrix,
    learning: str = "endstate",
    *,
    frequency: ArrayLike | None = None,
    ridge: float = RIDGE,
    rate: float = 0.01,
    epochs: int = 1,
    seed: int = 1,
) -> np.ndarray:
    """Estimate a mapping.

    `endstate` weighs all words alike and `frequency` weighs them by f / max f, under the same
    ridge. `incremental` meets each word once an epoch, or as often as its frequency (rounded
    up) says, in random order.
    """
    if learning not in LEARNING:
        raise UserError(f"learning is one of {', '.join(LEARNING)}, not {learning!r}")
    if inputs.shape[0] == 0:
        raise UserError("no word is left to learn from")
    if learning == "endstate":
        return solve(inputs, targets, ridge=ridge)
    if frequency is None and learning == "frequency":
        raise UserError("frequency-informed learning needs the words' frequencies")
    counts = np.ones(inputs.shape[0]) if frequency is None else np.asarray(frequency, dtype=float)
    if counts.shape != inputs.shape[:1] or not (counts >= 0).all() or not 0 < counts.max() < np.inf:
        raise UserError("each word needs a frequency of zero or more, and some more than zero")
    if learning == "frequency":
        return solve(inputs, targets, weights=counts / counts.max(), ridge=ridge)
    return widrow_hoff(inputs, targets, _events(np.ceil(counts), epochs, seed), rate=rate)


def _events(counts: np.ndarray, epochs: int, seed: int) -> np.ndarray:
    if epochs < 1:
        raise UserError(f"the number of epochs must be at least 1, not {epochs}")
    total = counts.sum() * epochs
    require_memory(16 * total, f"{total:,.0f} learning events", "scale the frequencies down")
    events = np.tile(np.repeat(np.arange(len(counts)), counts.astype(np.int64)), (epochs, 1))
    return np.random.default_rng(seed).permuted(events, axis=1, out=events).ravel()
