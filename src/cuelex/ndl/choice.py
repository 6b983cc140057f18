"""From activations to the probability of choosing an outcome, by Luce's rule."""

import numpy as np
from numpy.typing import ArrayLike

from cuelex.errors import UserError


def luce_choice(activations: ArrayLike, among: ArrayLike | None = None) -> np.ndarray:
    """Each alternative's share of the positive activation along the last axis.

    `among` marks the alternatives on offer (default: all); the others get zero. Where nothing on
    offer is active, the choice is a guess.
    """
    support = np.maximum(np.asarray(activations, dtype=float), 0)
    offered = np.broadcast_to(True if among is None else np.asarray(among, bool), support.shape)
    if not offered.any(axis=-1).all():
        raise UserError("a choice needs at least one alternative")
    support = support * offered
    support = np.where(support.any(axis=-1, keepdims=True), support, offered)
    return support / support.sum(axis=-1, keepdims=True)


def pairwise_choice(target: ArrayLike, competitors: ArrayLike) -> np.ndarray:
    """The mean probability of choosing the target over one competitor (last axis) at a time.

    Chance is 1/2 however many competitors there are, so tasks of different size can be compared.
    """
    competitors = np.asarray(competitors, dtype=float)
    if not competitors.shape or not competitors.shape[-1]:
        raise UserError("a pairwise choice needs at least one competitor")
    pairs = np.stack(np.broadcast_arrays(np.asarray(target)[..., None], competitors), axis=-1)
    return luce_choice(pairs)[..., 0].mean(axis=-1)
