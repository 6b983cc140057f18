"""Training words as flat arrays, and the three ways of weighting them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from cuelex.errors import UserError

DAMPENINGS = ("types", "log", "tokens")
LONGEST_WORD = 500
LARGEST_COUNT = 1e13

Counts = Mapping[str, float] | Iterable[str]


@dataclass(frozen=True)
class Sequences:
    """Sequences of integers end to end: number `i` is `symbols[offsets[i]:offsets[i + 1]]`."""

    symbols: np.ndarray
    offsets: np.ndarray

    @classmethod
    def from_lengths(cls, symbols: np.ndarray, lengths: Iterable[int]) -> "Sequences":
        offsets = np.concatenate([[0], np.cumsum(np.fromiter(lengths, np.int64))])
        return cls(symbols.astype(np.int64), offsets)

    @classmethod
    def from_words(cls, words: list[str]) -> "Sequences":
        """The words' code points."""
        letters = np.frombuffer("".join(words).encode("utf-32-le"), np.uint32)
        packed = cls.from_lengths(letters, map(len, words))
        for i in np.flatnonzero((packed.lengths == 0) | (packed.lengths > LONGEST_WORD))[:1]:
            raise UserError(
                f"word {i + 1} ({words[i][:20]!r}) has {len(words[i])} letters; "
                f"a word has 1 to {LONGEST_WORD}"
            )
        return packed

    def __len__(self) -> int:
        return len(self.offsets) - 1

    @cached_property
    def lengths(self) -> np.ndarray:
        return np.diff(self.offsets)

    @cached_property
    def owners(self) -> np.ndarray:
        """For each symbol, the number of its sequence."""
        return np.repeat(np.arange(len(self)), self.lengths)

    def rewritten(self, rows: np.ndarray) -> "Sequences":
        """With each symbol replaced by the entries of its row that are not negative."""
        kept = rows >= 0
        return Sequences(rows[kept], np.r_[0, np.cumsum(kept.sum(axis=1))][self.offsets])

    def group(self, items: list) -> list[list]:
        """One item a symbol, as one list a sequence."""
        return [items[start:end] for start, end in pairwise(self.offsets.tolist())]


def dampen(counts: Counts, dampening: str, whole: bool = False) -> tuple[list[str], np.ndarray]:
    """The words with a count above zero, and their weights: 1, log2(1 + count) or the count.

    `whole` rounds to a whole number of at least 1, as the morph models' priors require.
    """
    if dampening not in DAMPENINGS:
        raise UserError(f"dampening is one of {', '.join(DAMPENINGS)}, not {dampening!r}")
    if isinstance(counts, str):
        raise UserError("give a list of words or a mapping from word to count, not one string")
    totals: dict[str, float] = {}
    for word, count in counts.items() if hasattr(counts, "items") else ((w, 1) for w in counts):
        if not 0 <= count <= LARGEST_COUNT:
            raise UserError(f"the count of {word!r} must lie between 0 and 1e13, not {count}")
        if count:
            totals[word] = totals.get(word, 0) + count
    if not totals:
        raise UserError("there is no word with a count above zero to train on")
    weights = np.fromiter(totals.values(), float)
    if dampening != "tokens":
        weights = np.log1p(weights) / np.log(2) if dampening == "log" else np.ones_like(weights)
    return list(totals), np.maximum(np.rint(weights), 1) if whole else weights
