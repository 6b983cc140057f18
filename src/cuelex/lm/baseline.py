"""Morfessor Baseline: the lexicon of morphs that describes a word list most briefly."""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

import numpy as np

from cuelex.errors import UserError
from cuelex.limits import require_memory
from cuelex.lm.baseline_search import description_length, search
from cuelex.lm.viterbi import NewMorphs, Paths, best_paths
from cuelex.lm.words import Counts, Sequences, dampen

LONGEST_NEW_MORPH = 30
# A short list's result varies more with the order of the search, so it gets several tries.
_WORDS_FOR_ONE_TRY, _MOST_TRIES = 20_000, 8


class Baseline:
    """A segmented word list, its cost, and the morph probabilities that follow from it."""

    def __init__(
        self,
        words: list[str],
        weights: np.ndarray,
        morphs: list[str],
        analyses: Sequences,
        corpus_weight: float = 1.0,
    ) -> None:
        """`analyses` holds each word's morphs by number. See `train` and `from_segmentations`."""
        used, numbers = np.unique(analyses.symbols, return_inverse=True)
        self.words, self.weights, self.corpus_weight = words, weights, corpus_weight
        self.morphs = [morphs[i] for i in used]
        self.analyses = Sequences(numbers, analyses.offsets)
        self.morph_counts = np.bincount(numbers, weights[analyses.owners])
        self._lexicon = Sequences.from_words(self.morphs)
        self._letter_counts = np.bincount(self._lexicon.symbols)

    @classmethod
    def train(
        cls, counts: Counts, dampening: str = "types", seed: int = 0, corpus_weight: float = 1.0
    ) -> "Baseline":
        """A `corpus_weight` above 1 gives longer morphs, and one below 1 shorter morphs."""
        _check_weight(corpus_weight)
        if seed < 0:
            raise UserError(f"the seed must be zero or more, not {seed}")
        words, weights = dampen(counts, dampening, whole=True)
        letters = Sequences.from_words(words)
        require_memory(100 * len(letters.symbols), "Morfessor Baseline", "use fewer words")
        rng, corpus_weight = np.random.default_rng(seed), float(corpus_weight)
        tries = min(max(_WORDS_FOR_ONE_TRY // len(words), 1), _MOST_TRIES)
        results = (search(letters, weights, corpus_weight, rng) for _ in range(tries))
        _, starts, lengths, morph_counts = min(results, key=lambda result: result[0])
        text = "".join(words)
        morphs = [text[i : i + n] for i, n in zip(starts.tolist(), lengths.tolist(), strict=True)]
        # A last Viterbi pass lowers the cost, and gives a string one analysis wherever it ends
        # a word, without which Morfessor would alter the model as it loads it.
        emissions = np.log((morph_counts.sum() + weights.sum()) / morph_counts)[:, None]
        paths = best_paths(letters, Sequences.from_words(morphs), emissions, np.zeros((2, 2)))
        return cls(words, weights, morphs, paths.morphs, corpus_weight)

    @classmethod
    def from_segmentations(
        cls,
        segmentations: Mapping[str, Sequence[str]],
        counts: Mapping[str, float] | None = None,
        corpus_weight: float = 1.0,
    ) -> "Baseline":
        """The model of given segmentations. Counts, 1 by default, are taken as already dampened."""
        _check_weight(corpus_weight)
        words, weights = dampen(segmentations.keys() if counts is None else counts, "tokens", True)
        numbers: dict[str, int] = {}
        for word in words:
            if "".join(segmentations.get(word, "")) != word:
                raise UserError(f"the morphs given for {word!r} do not spell it")
        tokens = [numbers.setdefault(m, len(numbers)) for w in words for m in segmentations[w]]
        analyses = Sequences.from_lengths(np.array(tokens), (len(segmentations[w]) for w in words))
        return cls(words, weights, list(numbers), analyses, float(corpus_weight))

    @property
    def cost(self) -> float:
        """The length in nats of the lexicon and of the training words written with it."""
        return description_length(
            self.weights.sum(), self.morph_counts, self._letter_counts, self.corpus_weight
        )

    @property
    def letters(self) -> set[str]:
        """The letters seen in training."""
        return set("".join(self.morphs))

    @property
    def n_parameters(self) -> int:
        """One probability a morph, and one for the end of a word."""
        return len(self.morphs) + 1

    @cached_property
    def segmentations(self) -> dict[str, list[str]]:
        """The training words' morphs."""
        tokens = [self.morphs[i] for i in self.analyses.symbols.tolist()]
        return dict(zip(self.words, self.analyses.group(tokens), strict=True))

    def segment(self, words: Iterable[str], smoothing: float = 1.0) -> list[list[str]]:
        """The most probable morphs of any words; see `surprisal`."""
        words = list(words)
        return self._decode(words, smoothing).spell(words)

    def surprisal(self, words: Iterable[str], smoothing: float = 1.0) -> np.ndarray:
        """−ln p of each word's most probable segmentation, in nats, its end included.

        `smoothing` is added to each morph's count, and lets a word use a new morph at the price
        of adding it to the lexicon. With 0, only single letters can be new morphs.
        """
        return self._decode(list(words), smoothing).costs

    def _decode(self, words: list[str], smoothing: float) -> Paths:
        check_smoothing(smoothing)
        n_words = self.weights.sum()
        total = self.morph_counts.sum() + n_words
        emissions = np.log((total + smoothing) / (self.morph_counts + smoothing))[:, None]
        transitions = np.array([[0, math.log(total / n_words)], [0, 0]])
        new = self._new_morphs(
            total + smoothing, smoothing or 1, LONGEST_NEW_MORPH if smoothing else 1
        )
        return best_paths(Sequences.from_words(words), self._lexicon, emissions, transitions, new)

    def _new_morphs(self, total: float, count: float, longest: int) -> NewMorphs:
        """Morfessor's estimate of what a new morph adds to the lexicon and the corpus."""
        n = len(self.morphs)
        symbols = np.arange(2, longest + 2)[:, None]  # with the end mark
        entry = (n + count) * math.log(n + count) - n * math.log(n) - math.log(n + 1)
        spelling = symbols * np.log(self._letter_counts.sum() + symbols)
        by_length = math.log(total / count) + (entry + spelling) / self.corpus_weight
        by_letter = -np.log(np.maximum(np.append(self._letter_counts, 1), 1)) / self.corpus_weight
        return NewMorphs(by_length, by_letter)


def _check_weight(corpus_weight: float) -> None:
    if not 0 < corpus_weight < math.inf:
        raise UserError(f"the corpus weight must be above zero, not {corpus_weight}")


def check_smoothing(smoothing: float) -> None:
    if not 0 <= smoothing < math.inf:
        raise UserError(f"smoothing must be zero or more, not {smoothing}")
