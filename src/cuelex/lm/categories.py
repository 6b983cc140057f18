"""The morph categories of Categories-MAP: their grammar, and how a morph's use reveals them."""

import numpy as np
from numba import njit

CATEGORIES = ("prefix", "stem", "suffix", "non-morpheme")
PREFIX, STEM, SUFFIX, NON_MORPHEME, EDGE = range(5)  # EDGE is the start or end of a word

# Without non-morphemes, what these leave is (prefix* stem+ suffix*)+.
ALLOWED = np.ones((5, 5), bool)
ALLOWED[[EDGE, EDGE, PREFIX, PREFIX], [EDGE, SUFFIX, SUFFIX, EDGE]] = False

STEM_LENGTH, STEM_SLOPE = 3.0, 2.0  # a morph of three letters is half stem-like
SHORTEST_CONTEXT = 4  # shorter neighbours are often fragments, whose variety means little
_TINY = 1e-12


def memberships(
    lengths: np.ndarray, left: np.ndarray, right: np.ndarray, threshold: float
) -> np.ndarray:
    """P(category | morph), one row a morph, from its length and its neighbours' perplexities.

    A prefix can be followed by many morphs, a suffix can follow many, and a stem is long.
    """
    evidence = np.column_stack(
        [
            10 * (right / threshold - 1),
            STEM_SLOPE * (lengths - STEM_LENGTH),
            10 * (left / threshold - 1),
        ]
    )
    likeness = 1 / (1 + np.exp(-evidence))
    none = np.prod(1 - likeness, axis=1, keepdims=True)
    shares = likeness**2 / np.sum(likeness**2, axis=1, keepdims=True)
    return np.maximum(np.hstack([shares * (1 - none), none]), _TINY)


def perplexities(
    items: np.ndarray, neighbours: np.ndarray, weights: np.ndarray, n: int
) -> np.ndarray:
    """For each of `n` items, the perplexity of its neighbours. A neighbour below 0 is ignored."""
    counted = neighbours >= 0
    span = neighbours.max(initial=0) + 1
    pairs, numbers = np.unique(items[counted] * span + neighbours[counted], return_inverse=True)
    counts, owners = np.bincount(numbers, weights[counted]), pairs // span
    shares = counts / np.bincount(owners, counts)[owners]
    return np.exp(-np.bincount(owners, shares * np.log(shares), n))


def transition_costs(counts: np.ndarray) -> np.ndarray:
    """−ln P(to | from) from counts of category pairs, with half a count added where allowed."""
    counts = (counts + 0.5) * ALLOWED
    with np.errstate(divide="ignore"):
        return -np.log(counts / counts.sum(axis=1, keepdims=True))


@njit(cache=True)
def cheapest_pair(
    first: np.ndarray, transitions: np.ndarray, second: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Per row, the least first[c] + transitions[c, d] + second[d], and the categories (c, d)."""
    costs, best = np.empty(len(first)), np.empty((len(first), 2), np.int64)
    for i in range(len(first)):
        costs[i] = np.inf
        for c in range(EDGE):
            for d in range(EDGE):
                cost = first[i, c] + transitions[c, d] + second[i, d]
                if cost < costs[i]:
                    costs[i], best[i, 0], best[i, 1] = cost, c, d
    return costs, best
