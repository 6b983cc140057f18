"""Letter n-gram models with interpolated, modified Kneser-Ney smoothing (Chen & Goodman 1999)."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from cuelex.errors import UserError
from cuelex.limits import require_memory
from cuelex.lm.words import Counts, Sequences, dampen

END, UNKNOWN = "</w>", "<unk>"
_START, _END, _UNKNOWN, _FIRST_LETTER = range(4)
_FALLBACK_DISCOUNTS = np.array([0.5, 1.0, 1.5])


@dataclass(frozen=True)
class _Level:
    """The n-grams of one length. A key is the context's number × the symbols + the last symbol."""

    keys: np.ndarray  # sorted, so an n-gram's number is its place here
    discounted: np.ndarray  # per n-gram: its own share of the context's probability
    backoff: np.ndarray  # per context: the share left to the next shorter context
    discounts: np.ndarray


class LetterModel:
    """A word's probability as that of each letter, and of its end, given the letters before."""

    def __init__(self, counts: Counts, order: int = 9, dampening: str = "types") -> None:
        if order < 1:
            raise UserError(f"the order of a letter model is 1 or more, not {order}")
        words, weights = dampen(counts, dampening)
        letters = Sequences.from_words(words)
        self.order = order
        self._alphabet = np.flatnonzero(np.bincount(letters.symbols))
        self._n_symbols = len(self._alphabet) + _FIRST_LETTER
        text = self._frame(letters)
        depth = min(order, text.lengths.max())
        size = len(text.symbols) * (100 + 8 * depth)
        require_memory(size, f"a letter {order}-gram model", "use fewer words or a lower order")
        self._levels = list(self._estimate(text, weights, depth))

    @property
    def letters(self) -> set[str]:
        """The letters seen in training."""
        return set(map(chr, self._alphabet))

    @property
    def n_parameters(self) -> int:
        """The number of n-grams, of all lengths, that have a probability of their own."""
        return sum(len(level.keys) for level in self._levels) - 1

    @property
    def discounts(self) -> np.ndarray:
        """One row an n-gram length: what is taken from counts of 1, of 2, and of 3 or more."""
        return np.array([level.discounts for level in self._levels])

    def surprisal(self, words: Iterable[str]) -> np.ndarray:
        """−ln p(word), in nats, its end included."""
        text = self._frame(Sequences.from_words(list(words)))
        costs = np.where(text.symbols == _START, 0, -np.log(self._probabilities(text)))
        return np.bincount(text.owners, costs, len(text))

    def distribution(self, beginning: str) -> dict[str, float]:
        """What follows a word's beginning: each letter, `END`, and `UNKNOWN` for other letters."""
        names = [END, UNKNOWN, *map(chr, self._alphabet)]
        history = [_START, *self._encode(np.array([ord(letter) for letter in beginning], int))]
        rows = np.array([[*history, symbol] for symbol in range(_END, self._n_symbols)])
        text = Sequences.from_lengths(rows.ravel(), map(len, rows))
        return dict(
            zip(names, self._probabilities(text)[text.offsets[1:] - 1].tolist(), strict=True)
        )

    def _encode(self, letters: np.ndarray) -> np.ndarray:
        codes = np.full(max(letters.max(initial=0), self._alphabet[-1]) + 1, _UNKNOWN)
        codes[self._alphabet] = np.arange(_FIRST_LETTER, self._n_symbols)
        return codes[letters]

    def _frame(self, letters: Sequences) -> Sequences:
        """The words as symbols, each between a start and an end."""
        offsets = letters.offsets + 2 * np.arange(len(letters) + 1)
        symbols = np.full(offsets[-1], _END)
        symbols[offsets[:-1]] = _START
        places = np.arange(len(letters.symbols)) + 2 * letters.owners + 1
        symbols[places] = self._encode(letters.symbols)
        return Sequences(symbols, offsets)

    def _estimate(self, text: Sequences, weights: np.ndarray, depth: int) -> Iterator[_Level]:
        weights = weights[text.owners]
        ends = np.arange(len(text.symbols))  # where the n-grams of the current length end
        keys, numbers = _rank(text.symbols)
        ngram_at, n_contexts = numbers, 1
        counts = np.bincount(numbers, weights)
        counts[0] = 0  # the start is a context, never an outcome
        for _ in range(depth - 1):
            goes_on = text.symbols[ends] != _END
            ends = ends[goes_on] + 1
            longer_keys, numbers = _rank(numbers[goes_on] * self._n_symbols + text.symbols[ends])
            longer_counts = np.bincount(numbers, weights[ends])
            tails = np.empty(len(longer_keys), int)
            tails[numbers] = ngram_at[ends]
            ngram_at[ends] = numbers
            # Below the top, an n-gram counts the letters that can precede it, if any can.
            preceders = np.bincount(tails, np.minimum(longer_counts, 1), len(keys))
            yield self._smooth(keys, np.where(preceders > 0, preceders, counts), n_contexts)
            keys, counts, n_contexts = longer_keys, longer_counts, len(keys)
        yield self._smooth(keys, counts, n_contexts)

    def _smooth(self, keys: np.ndarray, counts: np.ndarray, n_contexts: int) -> _Level:
        discounts = _estimate_discounts(counts)
        taken = np.interp(counts, [0, 1, 2, 3], [0, *discounts])
        contexts = keys // self._n_symbols
        totals = np.bincount(contexts, counts, n_contexts)
        spare = np.bincount(contexts, taken, n_contexts)
        backoff = np.divide(spare, totals, out=np.ones(n_contexts), where=totals > 0)
        return _Level(keys, (counts - taken) / totals[contexts], backoff, discounts)

    def _probabilities(self, text: Sequences) -> np.ndarray:
        """The probability of each symbol given those before it in its sequence."""
        probabilities = np.full(len(text.symbols), 1 / (self._n_symbols - 1))
        places = np.arange(len(text.symbols))
        contexts = np.zeros_like(places)
        is_last = np.zeros(len(places), bool)
        is_last[text.offsets[1:] - 1] = True
        for level in self._levels:
            if not len(places):
                break
            # Each distinct n-gram is looked up once, and in order, which the cache rewards.
            keys, which = _rank(contexts * self._n_symbols + text.symbols[places])
            numbers = np.minimum(np.searchsorted(level.keys, keys), len(level.keys) - 1)
            seen = level.keys[numbers] == keys
            own = np.where(seen, level.discounted[numbers], 0)
            probabilities[places] = own[which] + level.backoff[contexts] * probabilities[places]
            found = np.where(seen, numbers, -1)[which]
            goes_on = (found >= 0) & ~is_last[places]
            places, contexts = places[goes_on] + 1, found[goes_on]
        return probabilities


def _rank(keys: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The distinct keys in order, and each key's place among them."""
    bits = len(keys).bit_length()
    if int(keys.max()).bit_length() + bits > 63:
        return np.unique(keys, return_inverse=True)
    # Sorting keys with their positions in the low bits is several times faster than argsort.
    packed = keys << bits
    packed |= np.arange(len(keys))
    packed.sort()
    ordered = packed >> bits
    is_new = np.concatenate([[False], ordered[1:] != ordered[:-1]])
    packed &= (1 << bits) - 1
    numbers = np.empty(len(keys), np.int32 if bits < 32 else np.int64)
    numbers[packed] = np.cumsum(is_new, dtype=numbers.dtype)
    is_new[0] = True
    return ordered[is_new], numbers.astype(np.int64)


def _estimate_discounts(counts: np.ndarray) -> np.ndarray:
    """From the counts of counts, to which a count of 1.3 adds 0.7 at 1 and 0.3 at 2."""
    whole, fraction = np.divmod(counts[counts < 5], 1)
    floors = whole.astype(int)
    n = (np.bincount(floors, 1 - fraction, 6) + np.bincount(floors + 1, fraction, 6))[1:5]
    if (n > 0).all():
        k = np.arange(1, 4)
        discounts = k - (k + 1) * n[0] / (n[0] + 2 * n[1]) * n[1:] / n[:-1]
        if (discounts > 0).all():
            return discounts
    return _FALLBACK_DISCOUNTS
