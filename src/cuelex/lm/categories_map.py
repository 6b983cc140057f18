"""Morfessor Categories-MAP: morphs in categories, and in a lexicon where they can have parts."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from cuelex.errors import UserError
from cuelex.limits import require_memory
from cuelex.lm.baseline import LONGEST_NEW_MORPH, Baseline, check_smoothing
from cuelex.lm.categories import (
    ALLOWED,
    CATEGORIES,
    EDGE,
    NON_MORPHEME,
    PREFIX,
    SHORTEST_CONTEXT,
    STEM,
    SUFFIX,
    transition_costs,
)
from cuelex.lm.categories_search import search
from cuelex.lm.hierarchy import Lexicon, best_categories, neighbours
from cuelex.lm.trie import NEW
from cuelex.lm.viterbi import NewMorphs, Paths, best_paths
from cuelex.lm.words import Counts, Sequences


@dataclass(frozen=True)
class CategoriesMAP:
    """A hidden Markov model of words, with prefix, stem, suffix and non-morpheme states."""

    lexicon: Lexicon
    part_categories: np.ndarray
    transition_counts: np.ndarray
    cost: float  # of lexicon and training words, in nats; not on Baseline's scale

    @classmethod
    def train(
        cls, counts: Counts, dampening: str = "types", seed: int = 0, threshold: float | None = None
    ) -> "CategoriesMAP":
        return cls.from_baseline(Baseline.train(counts, dampening, seed), threshold)

    @classmethod
    def from_baseline(cls, baseline: Baseline, threshold: float | None = None) -> "CategoriesMAP":
        """Train on a Baseline model's words, starting from its segmentation.

        `threshold` is the perplexity of neighbours from which a morph counts as an affix. More
        words offer more neighbours, so the default is √types / 4, and at least 10.
        """
        if threshold is None:
            threshold = max(10, math.sqrt(len(baseline.words)) / 4)
        if not 1 < threshold < math.inf:
            raise UserError(f"the perplexity threshold must be above 1, not {threshold}")
        words = Sequences.from_words(baseline.words)
        require_memory(250 * len(words.symbols), "Categories-MAP", "use fewer words")
        state = search(words, baseline.weights, baseline.morphs, baseline.analyses, threshold)
        return cls(state.lexicon, state.part_categories, state.transition_counts, state.cost)

    @property
    def morphs(self) -> list[str]:
        return self.lexicon.morphs

    @property
    def letters(self) -> set[str]:
        """The letters seen in training."""
        return set("".join(self.morphs))

    @property
    def n_parameters(self) -> int:
        """An emission probability per morph and category, and the allowed transitions."""
        return self.lexicon.emissions.size + int(ALLOWED.sum())

    def surprisal(self, words: Iterable[str], smoothing: float = 1.0) -> np.ndarray:
        """−ln p of each word's most probable path through the model, in nats, its end included.

        A word may use a new morph, as if seen `smoothing` times, at the price of adding it to
        the lexicon. With 0, only single letters can be new morphs.
        """
        return self._decode(list(words), smoothing).costs

    def segment(self, words: Iterable[str], smoothing: float = 1.0) -> list[list[str]]:
        words = list(words)
        return self._analyse(words, smoothing).spell(words)

    def analyse(
        self, words: Iterable[str], smoothing: float = 1.0
    ) -> tuple[list[list[str]], list[list[str]]]:
        """Each word's morphs, and their categories, which follow (prefix* stem+ suffix*)+."""
        words = list(words)
        paths = self._analyse(words, smoothing)
        names = paths.morphs.group([CATEGORIES[c] for c in paths.categories.tolist()])
        return paths.spell(words), names

    def to_dict(self) -> dict[str, Any]:
        """Everything that the model needs, as lists and numbers."""
        lexicon = self.lexicon
        return {
            "cost": self.cost,
            "threshold": lexicon.threshold,
            "transition_counts": self.transition_counts.tolist(),
            "morphs": lexicon.morphs,
            "counts": lexicon.counts.tolist(),
            "left_perplexities": lexicon.left.tolist(),
            "right_perplexities": lexicon.right.tolist(),
            "parts": lexicon.parts.tolist(),
            "part_categories": self.part_categories.tolist(),
        }

    @classmethod
    def from_dict(cls, stored: dict[str, Any]) -> "CategoriesMAP":
        """Raises KeyError, IndexError, TypeError or ValueError if `stored` is not such a model."""
        morphs = stored["morphs"]
        parts, categories = (
            np.array(stored[key], int).reshape(len(morphs), 2)
            for key in ("parts", "part_categories")
        )
        counts, left, right = (
            np.array(stored[key], float).reshape(len(morphs))
            for key in ("counts", "left_perplexities", "right_perplexities")
        )
        for morph, (first, second) in zip(morphs, parts.tolist(), strict=True):
            if not morph or (first >= 0 and morphs[first] + morphs[second] != morph):
                raise ValueError(f"the parts of {morph!r} do not spell it")
        lexicon = Lexicon(morphs, parts, counts, left, right, float(stored["threshold"]))
        transitions = np.array(stored["transition_counts"], float).reshape(ALLOWED.shape)
        return cls(lexicon, categories, transitions, float(stored["cost"]))

    @cached_property
    def _transitions(self) -> np.ndarray:
        return transition_costs(self.transition_counts)

    def _new_misfits(self, lengths: np.ndarray) -> np.ndarray:
        return self.lexicon.misfits_of(lengths, *np.ones((2, len(lengths))))

    def _decode(self, words: list[str], smoothing: float) -> Paths:
        check_smoothing(smoothing)
        lexicon, one = self.lexicon, np.ones(1)
        lengths = np.arange(LONGEST_NEW_MORPH if smoothing else 1) + 1
        pointer = math.log(lexicon.counts.sum() / (smoothing or 1))
        # Without the gain from the lexicon's free order, new morphs stay dearer than known ones.
        entry = lexicon.entry_costs(np.zeros(1), one, one) - lexicon.place_cost
        new = NewMorphs(pointer + entry + self._new_misfits(lengths), lexicon.letter_costs[0])
        letters = Sequences.from_words(words)
        return best_paths(letters, lexicon.letters, lexicon.emissions, self._transitions, new)

    def _analyse(self, words: list[str], smoothing: float) -> Paths:
        """The best path, opened up as far as no non-morpheme shows, then rid of non-morphemes."""
        paths = self._expand(self._decode(words, smoothing))
        lengths = np.diff(paths.starts, append=sum(map(len, words)))
        kept = _surviving_starts(paths.morphs, paths.categories, lengths)
        starts = paths.starts[kept]
        merged_lengths = np.diff(starts, append=lengths.sum())
        numbers = np.where(merged_lengths == lengths[kept], paths.morphs.symbols[kept], NEW)
        morphs = Sequences(numbers, np.r_[0, np.cumsum(kept)][paths.morphs.offsets])

        # Rows for the new morphs, one a length, follow the lexicon's.
        new_misfits = self._new_misfits(np.arange(merged_lengths.max(initial=0) + 1))
        misfits = np.vstack([self.lexicon.misfits, new_misfits])
        misfits[:, NON_MORPHEME] = np.inf
        rows = np.where(numbers == NEW, len(self.morphs) + merged_lengths, numbers)
        categories = best_categories(replace(morphs, symbols=rows), misfits, self._transitions)
        return Paths(morphs, categories, starts, paths.costs)

    def _expand(self, paths: Paths) -> Paths:
        lexicon = self.lexicon
        opens = np.append(
            lexicon.composite & (self.part_categories != NON_MORPHEME).all(axis=1), False
        )
        while (opening := opens[paths.morphs.symbols]).any():
            tokens = paths.morphs.symbols
            kept = np.column_stack([np.ones_like(opening), opening])
            numbers = np.where(opening[:, None], lexicon.parts[tokens], tokens[:, None])
            categories = np.where(
                opening[:, None], self.part_categories[tokens], paths.categories[:, None]
            )
            starts = np.column_stack(
                [paths.starts, paths.starts + lexicon.letters.lengths[numbers[:, 0]]]
            )
            offsets = np.r_[0, np.cumsum(1 + opening)][paths.morphs.offsets]
            paths = Paths(
                Sequences(numbers[kept], offsets), categories[kept], starts[kept], paths.costs
            )
        return paths


def _surviving_starts(morphs: Sequences, categories: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    """Which tokens still begin a morph once the non-morphemes are merged away.

    Adjacent non-morphemes become one. If that is long, it stands as a morph. If it is short,
    it joins the stem or prefix before it, or else the morph after it, unless it ends a word
    or lies between suffixes.
    """
    before, after = neighbours(morphs, categories, EDGE)
    fragment = categories == NON_MORPHEME
    kept = ~(fragment & (before == NON_MORPHEME))
    firsts = np.flatnonzero(fragment & kept)
    lasts = np.flatnonzero(fragment & (after != NON_MORPHEME))
    ends = np.cumsum(lengths)
    short = ends[lasts] - ends[firsts] + lengths[firsts] < SHORTEST_CONTEXT
    backward = short & np.isin(before[firsts], (PREFIX, STEM))
    forward = short & ~backward & (after[lasts] != EDGE)
    forward &= (before[firsts] != SUFFIX) | (after[lasts] != SUFFIX)
    kept[firsts[backward]] = kept[lasts[forward] + 1] = False
    return kept
