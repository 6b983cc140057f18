"""Words with their forms and meanings, and the model's two directions over them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy import sparse

from cuelex.dlm.deep import DeepMapping, learn_deep
from cuelex.dlm.mappings import learn
from cuelex.dlm.scoring import score
from cuelex.errors import UserError
from cuelex.linear import Matrix
from cuelex.text.ngrams import cue_matrix

Mapping = np.ndarray | DeepMapping


@dataclass(frozen=True)
class Lexicon:
    """`rows` and `train` are masks or row numbers, and default to all words.

    C has a column for each cue of any word. A linear mapping has zeros for the cues that its
    training words lack, so these add nothing to a prediction.
    """

    words: list[str]
    cues: list[str]
    C: sparse.csr_array
    S: np.ndarray
    frequency: np.ndarray | None = None

    @classmethod
    def from_words(
        cls, words: Sequence[str], S: ArrayLike, grams: int = 3, frequency: ArrayLike | None = None
    ) -> "Lexicon":
        forms, meanings = cue_matrix(words, grams), np.asarray(S, dtype=np.float64)
        if meanings.ndim != 2 or len(meanings) != len(words):
            raise UserError(f"{len(words):,} words need as many vectors, not {meanings.shape}")
        counts = None if frequency is None else np.asarray(frequency, dtype=np.float64)
        return cls(list(words), forms.cues, forms.matrix, meanings, counts)

    def comprehension(
        self, learning: str = "endstate", train: ArrayLike | None = None, **options: Any
    ) -> Mapping:
        """F, from forms to meanings. `learning` may also be `deep`; see `learn`, `learn_deep`."""
        return self._learn(self.C, self.S, learning, self._rows(train), options)

    def production(
        self, learning: str = "endstate", train: ArrayLike | None = None, **options: Any
    ) -> Mapping:
        """G, from meanings to forms."""
        return self._learn(self.S, self.C, learning, self._rows(train), options)

    def understand(self, F: Mapping, rows: ArrayLike | None = None, **options: Any) -> pd.DataFrame:
        """Score the meanings predicted for `rows` against those of all words; see `score`."""
        return self._score(self.C, F, self.S, self._rows(rows), options)

    def produce(self, G: Mapping, rows: ArrayLike | None = None, **options: Any) -> pd.DataFrame:
        """Score the form vectors predicted for `rows` against those of all words."""
        return self._score(self.S, G, self.C, self._rows(rows), options)

    def semantic_support(self, G: Mapping) -> np.ndarray:
        """For each word, the sum of what its meaning predicts for its own cues."""
        if isinstance(G, np.ndarray):
            return np.einsum("ij,ij->i", self.C @ G.T, self.S)
        parts = [slice(start, start + 1024) for start in range(0, len(self.words), 1024)]
        return np.concatenate([(self.C[part] * G(self.S[part])).sum(axis=1) for part in parts])

    def seen_cues(self, train: ArrayLike) -> np.ndarray:
        """For each cue, whether a training word has it."""
        return self.C[self._rows(train)].sum(axis=0) > 0

    def unseen_cues(self, train: ArrayLike) -> np.ndarray:
        """For each word, how many of its cues no training word has."""
        return (self.C @ ~self.seen_cues(train)).astype(int)

    def _rows(self, rows: ArrayLike | None) -> np.ndarray:
        every = np.arange(len(self.words))
        return every if rows is None else every[np.asarray(rows)]

    def _learn(
        self, inputs: Matrix, targets: Matrix, learning: str, rows: np.ndarray, options: dict
    ) -> Mapping:
        if learning == "deep":
            return learn_deep(inputs[rows], targets[rows], **options)
        frequency = None if self.frequency is None else self.frequency[rows]
        return learn(inputs[rows], targets[rows], learning, frequency=frequency, **options)

    def _score(
        self, inputs: Matrix, mapping: Mapping, targets: Matrix, rows: np.ndarray, options: dict
    ) -> pd.DataFrame:
        def predict(part: slice) -> np.ndarray:
            block = inputs[rows[part]]
            return block @ mapping if isinstance(mapping, np.ndarray) else mapping(block)

        return score(predict, targets, rows, forms=self.words, **options).set_index(rows)
