"""A tokenised corpus as one array of word ids, and its seeded shuffle."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count
from typing import Self

import numpy as np

from cuelex.errors import UserError

BREAK = -1  # in a stream of word ids, the end of a passage
LONGEST_PASSAGE = 10_000  # longer ones are cut, so that a text on one line is shuffled too
_BATCH_CHARACTERS = 16_000_000
_BATCH_PASSAGES = 50_000


@dataclass(frozen=True, eq=False)
class Corpus:
    """`tokens` indexes `words`, which run from most to least frequent; `BREAK` ends a passage."""

    words: list[str]
    tokens: np.ndarray

    @classmethod
    def from_passages(cls, passages: Iterable[str], lower: bool = True) -> Self:
        encoder = _Encoder(lower)
        parts = [encoder.encode(batch) for batch in _batches(passages)]
        return cls._ranked(list(encoder.ids), parts)

    @classmethod
    def _ranked(cls, words: list[str], parts: list[np.ndarray]) -> Self:
        """Join the parts, renumbering the words that occur by frequency, then by spelling."""
        counts = np.zeros(len(words), dtype=np.int64)
        for part in parts:
            counts += tally(part, len(words))
        ranking = sorted((-n, words[i], i) for i, n in enumerate(counts.tolist()) if n)
        new_ids = np.full(len(words) + 1, BREAK, dtype=np.int32)
        new_ids[[old for _, _, old in ranking]] = np.arange(len(ranking))
        tokens = np.empty(sum(map(len, parts)), dtype=np.int32)
        end = len(tokens)
        while parts:  # freeing each part as it is copied halves the peak memory
            part = parts.pop()
            tokens[end - len(part) : end] = new_ids[part]
            end -= len(part)
        return cls([word for _, word, _ in ranking], tokens)

    def counts(self) -> np.ndarray:
        return tally(self.tokens, len(self.words))

    def running_words(self) -> np.ndarray:
        """The tokens without the breaks."""
        return self.tokens[self.tokens != BREAK]

    def shuffled(self, seed: int, share: float = 1.0) -> Self:
        """The passages in random order, up to `share` of the tokens.

        The result depends on the seed and on which passages there are, not on their order here.
        """
        if not 0 < share <= 1:
            raise UserError(f"the share of a corpus must be above 0 and at most 1, not {share}")
        ends = np.flatnonzero(self.tokens == BREAK) + 1
        lengths = np.diff(ends, prepend=0)
        starts = ends - lengths
        canonical = np.argsort(self._fingerprints(starts, lengths))
        order = np.random.default_rng(seed).permutation(canonical)
        n_words = np.cumsum(lengths[order] - 1)
        order = order[: np.searchsorted(n_words, share * n_words[-1]) + 1]
        parts = [
            self.tokens[spans(starts[order[batch]], lengths[order[batch]])]
            for batch in _slices(len(order))
        ]
        return self._ranked(self.words, parts)

    def _fingerprints(self, starts: np.ndarray, lengths: np.ndarray) -> np.ndarray:
        """A 64-bit hash of each passage's words and their places."""
        rng = np.random.default_rng(0)
        of_word = rng.integers(2**64, size=len(self.words) + 1, dtype=np.uint64)
        of_place = rng.integers(2**64, size=lengths.max(), dtype=np.uint64)
        hashes = []
        for batch in _slices(len(starts)):
            places = spans(np.zeros_like(starts[batch]), lengths[batch])
            first = starts[batch][0]
            terms = of_word[self.tokens[first : first + len(places)]] * of_place[places]
            hashes.append(np.add.reduceat(terms, starts[batch] - first))
        return np.concatenate(hashes)


def tally(ids: np.ndarray, size: int, repeats: np.ndarray | None = None) -> np.ndarray:
    """Count each id from 0 to `size` - 1, ignoring breaks, with no 64-bit copy of a long stream."""
    counts = np.zeros(size + 1, dtype=np.int64)
    np.add.at(counts, ids, 1 if repeats is None else repeats)
    return counts[:size]


def spans(starts: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    """The ranges from each start, of each length, end to end."""
    offsets = np.cumsum(lengths) - lengths
    return np.arange(lengths.sum()) + np.repeat(starts - offsets, lengths)


class _Encoder:
    """Turns passages into word ids. Only distinct space-separated pieces need tokenising."""

    def __init__(self, lower: bool) -> None:
        self.lower = lower
        self.ids: dict[str, int] = defaultdict(count().__next__)
        self.known: dict[str, list[int]] = {}

    def encode(self, passages: list[str]) -> np.ndarray:
        import pyarrow as pa
        import pyarrow.compute as pc

        split = pc.ascii_split_whitespace(pa.array(passages, pa.large_string()))
        pieces = split.flatten().dictionary_encode()
        distinct = self._word_ids(pieces.dictionary.to_pylist())
        sizes = np.fromiter(map(len, distinct), dtype=np.int64, count=len(distinct))
        ids = np.array([word for piece in distinct for word in piece], dtype=np.int32)
        which = pieces.indices.to_numpy()
        lengths = sizes[which]
        tokens = ids[spans((np.cumsum(sizes) - sizes)[which], lengths)]
        edges = np.unique(np.concatenate([[0], np.cumsum(lengths)])[split.offsets.to_numpy()])
        cuts = [
            np.arange(edges[i] + LONGEST_PASSAGE, edges[i + 1], LONGEST_PASSAGE)
            for i in np.flatnonzero(np.diff(edges) > LONGEST_PASSAGE)
        ]
        return np.insert(tokens, np.concatenate([edges[1:], *cuts]), BREAK)

    def _word_ids(self, pieces: list[str]) -> list[list[int]]:
        from cuelex.text.tokens import tokenize

        for piece in pieces:
            if piece not in self.known:
                self.known[piece] = [self.ids[word] for word in tokenize(piece, self.lower)]
        return [self.known[piece] for piece in pieces]


def _batches(passages: Iterable[str]) -> Iterator[list[str]]:
    batch, size = [], 0
    for passage in passages:
        batch.append(passage)
        size += len(passage)
        if size > _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _slices(n_passages: int) -> list[slice]:
    return [slice(i, i + _BATCH_PASSAGES) for i in range(0, n_passages, _BATCH_PASSAGES)]
