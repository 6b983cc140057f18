"""A table of words with its vectors, its held-out words and the null to compare with."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from cuelex import dlm
from cuelex.errors import UserError
from cuelex.io.inputs import Input
from cuelex.io.tables import read_table
from cuelex.io.vectors import load_vectors

LEARNERS = ("endstate", "frequency")


@dataclass(frozen=True)
class Design:
    """The `design` section of a study's config."""

    grams: int
    split: str
    share: float
    ridge: float
    sample: int  # the most words scored for a null or a variation
    seed: int
    at_most: float | None = None  # a frequency split's limit, if the counts are real
    features: Sequence[str] = ()


@dataclass(frozen=True)
class Fit:
    F: np.ndarray
    null: np.ndarray  # the mapping to the meaningless vectors


@dataclass(frozen=True)
class Experiment:
    table: pd.DataFrame  # the words with a vector, in the lexicon's order
    lexicon: dlm.Lexicon
    null_vectors: np.ndarray
    missing: list[str]
    design: Design
    repeat: int = 0  # which of the design's splits this is

    @classmethod
    def load(
        cls, words: Path | pd.DataFrame, vectors: Input, design: dict[str, Any]
    ) -> "Experiment":
        plan = Design(**design)
        table = words if isinstance(words, pd.DataFrame) else read_table(words)
        loaded = load_vectors(vectors, table["word"])
        table = table[loaded.found].reset_index(drop=True)
        lexicon = dlm.Lexicon.from_words(
            loaded.words, loaded.matrix, plan.grams, table["frequency"]
        )
        null = dlm.ngram_null(loaded.words, loaded.matrix.shape[1], plan.seed)
        return cls(table, lexicon, null, loaded.missing, plan)

    def with_grams(self, grams: int) -> "Experiment":
        old = self.lexicon
        lexicon = dlm.Lexicon.from_words(old.words, old.S, grams, old.frequency)
        return replace(self, lexicon=lexicon, design=replace(self.design, grams=grams))

    @cached_property
    def null(self) -> dlm.Lexicon:
        return replace(self.lexicon, S=self.null_vectors)

    @cached_property
    def frequency(self) -> np.ndarray:
        return self.table["frequency"].to_numpy(dtype=float)

    @cached_property
    def limit(self) -> float | None:
        """A limit on frequency means something only for whole counts, not for pseudo-counts."""
        return None if (self.frequency % 1).any() else self.design.at_most

    @cached_property
    def test(self) -> np.ndarray:
        plan, seed = self.design, self.design.seed + self.repeat
        if plan.split == "frequency":
            # Further splits draw the counts again, as another corpus of the same size would.
            counts = self.frequency
            counts = np.random.default_rng(seed).poisson(counts) if self.repeat else counts
            test = dlm.frequency_split(counts, plan.share, at_most=self.limit, seed=seed)
        elif plan.split == "careful":
            features = [self.table[name] for name in plan.features]
            test = dlm.careful_split(self.lexicon.C, plan.share, features=features, seed=seed)
        else:
            test = dlm.random_split(
                len(self.table), plan.share, seed=seed, eligible=self._eligible()
            )
        if test.all() or not test.any():
            raise UserError(
                f"the {plan.split} split holds out {test.sum():,} of the {len(test):,} words that "
                "have a vector: change the study's design"
            )
        return test

    def _eligible(self) -> pd.Series | None:
        """Among compounds and their constituents: the compounds whose parts stay in training."""
        table = self.table
        if "left" not in table:
            return None
        is_part = table["word"].isin(table["left"]) | table["word"].isin(table["right"])
        return table["left"].isin(table["word"]) & table["right"].isin(table["word"]) & ~is_part

    def sample(self, mask: np.ndarray) -> np.ndarray:
        rng = np.random.default_rng(self.design.seed + self.repeat)
        return np.sort(rng.permutation(np.flatnonzero(mask))[: self.design.sample])

    def fit(self, learning: str, ridge: float | None = None) -> Fit:
        """Both mappings from the training words, for the price of one factorisation."""
        both = replace(self.lexicon, S=np.hstack([self.lexicon.S, self.null_vectors]))
        ridge = self.design.ridge if ridge is None else ridge
        mapping = np.asarray(both.comprehension(learning, ~self.test, ridge=ridge))
        return Fit(*map(np.ascontiguousarray, np.hsplit(mapping, 2)))

    def comprehension(self) -> np.ndarray:
        """The endstate F of all words, held out or not, which is the one that studies look into."""
        return np.asarray(self.lexicon.comprehension(ridge=self.design.ridge))
