"""Correlations among vectors, centroids of groups of words, and vectors that mean nothing."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy import sparse

from cuelex.text.ngrams import cue_matrix

NULL_SIZES = (3, 4, 5, 6)  # fastText's default pieces


def standardise(rows: ArrayLike) -> np.ndarray:
    """Centred rows of length 1, whose dot products are correlations. A constant row becomes 0."""
    rows = np.asarray(rows, dtype=np.float64)
    means = rows.mean(axis=1)
    centred = rows - means[:, None]
    lengths = np.sqrt(np.einsum("ij,ij->i", centred, centred))
    centred /= np.where(lengths > 1e-12 * np.abs(means), lengths, np.inf)[:, None]
    return centred


def correlate(first: ArrayLike, second: ArrayLike) -> np.ndarray:
    """Pearson's r of every row of `first` with every row of `second`; 0 for a constant row."""
    return standardise(first) @ standardise(second).T


def correlate_rows(first: ArrayLike, second: ArrayLike) -> np.ndarray:
    """Pearson's r of each row of `first` with the same row of `second`; 0 for a constant row."""
    return np.einsum("ij,ij->i", standardise(first), standardise(second))


def centroids(vectors: np.ndarray, labels: ArrayLike) -> pd.DataFrame:
    """The mean vector for each label, sorted by label. Rows with a missing label are left out."""
    return pd.DataFrame(vectors, copy=False).groupby(np.asarray(labels)).mean()


def rank_cues(cue_vectors: np.ndarray, cues: Sequence[str], means: pd.DataFrame) -> pd.DataFrame:
    """Each cue's `r` with each centroid (`label`), and its `rank` among all cues, best first.

    `cue_vectors` is F, or G transposed.
    """
    correlations = correlate(means.to_numpy(), cue_vectors)
    order = np.argsort(-correlations, axis=1, kind="stable")
    return pd.DataFrame(
        {
            "label": means.index.repeat(len(cues)),
            "cue": np.asarray(cues, dtype=object)[order.ravel()],
            "r": np.take_along_axis(correlations, order, axis=1).ravel(),
            "rank": np.tile(np.arange(1, len(cues) + 1), len(means)),
        }
    )


def ngram_null(words: Sequence[str], dimensions: int, seed: int = 1) -> np.ndarray:
    """For each word, the sum of random vectors of its 3- to 6-grams: form, and no meaning.

    Accuracy on these is what vectors built from pieces of words would give by spelling alone.
    """
    rng = np.random.default_rng(seed)
    total = np.zeros((len(words), dimensions))
    for size in NULL_SIZES:
        pieces = sparse.csr_array(cue_matrix(words, size).matrix, dtype=np.float32)
        total += pieces @ rng.standard_normal((pieces.shape[1], dimensions), dtype=np.float32)
    return total
