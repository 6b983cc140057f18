"""Learning events from a frequency list, in a seeded random order."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import ArrayLike

from cuelex.errors import UserError
from cuelex.limits import require_memory
from cuelex.ndl.events import Events

WEIGHTINGS = ("tokens", "uniform")


def events_from_frequencies(
    words: Sequence[str | Sequence[str]],
    frequencies: ArrayLike,
    *,
    n: int = 3,
    outcomes: Sequence[str | Iterable[str]] | None = None,
    weighting: str = "tokens",
    total: int | None = None,
    seed: int = 1,
) -> Events:
    """Events in which each word's letter or phone n-grams predict it, or its entry in `outcomes`.

    The order is that of `shuffled_order`.
    """
    if np.shape(frequencies) != (len(words),):
        raise UserError(f"{len(words):,} words need as many frequencies")
    order = shuffled_order(frequencies, weighting=weighting, total=total, seed=seed)
    return Events.from_words(words, order, n, outcomes)


def shuffled_order(
    frequencies: ArrayLike, *, weighting: str = "tokens", total: int | None = None, seed: int = 1
) -> np.ndarray:
    """The position of each word in the list, `event_counts` times over, shuffled."""
    counts = event_counts(frequencies, weighting, total)
    order = np.repeat(np.arange(len(counts), dtype=np.int32), counts)
    np.random.default_rng(seed).shuffle(order)
    return order


def event_counts(
    frequencies: ArrayLike, weighting: str = "tokens", total: int | None = None
) -> np.ndarray:
    """How often each word is presented.

    With `tokens` it is the word's frequency, rounded. With `uniform` it is the same for all words:
    the mean frequency, rounded, and at least 1. `total` first scales the frequencies to that sum,
    which suits proportions and frequencies per million.
    """
    if weighting not in WEIGHTINGS:
        raise UserError(f"unknown weighting {weighting!r}: choose from {', '.join(WEIGHTINGS)}")
    wanted = np.asarray(frequencies, dtype=np.float64)
    wrong = np.flatnonzero(~np.isfinite(wanted) | (wanted < 0))
    if len(wrong):
        raise UserError(
            f"word {wrong[0] + 1}: a frequency must be zero or more, not {wanted[wrong[0]]:g}"
        )
    if total is not None and total < 1:
        raise UserError(f"the total of events must be at least 1, not {total}")
    if not wanted.any():
        raise UserError("no word has a frequency above zero")
    if total is not None:
        wanted = wanted * (total / wanted.sum())
    if weighting == "uniform":
        wanted = np.full(len(wanted), max(wanted.mean(), 1.0))
    require_memory(4 * wanted.sum(), f"{wanted.sum():,.0f} events", "ask for a smaller total")
    counts = np.floor(wanted + 0.5).astype(np.int64)
    if total is None and (vanished := np.count_nonzero((counts == 0) & (wanted > 0))):
        raise UserError(
            f"{vanished:,} words have a frequency under 0.5 and would never be presented: give "
            "counts, or a total of events to scale these frequencies to"
        )
    return counts
