"""Which words to hold out. Each function returns a mask that is true for held-out words."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy import sparse

from cuelex.errors import UserError
from cuelex.linear import Matrix


def quota(n_words: int, share: float) -> int:
    if not 0 < share < 1:
        raise UserError(f"the share of words to hold out must lie between 0 and 1, not {share}")
    return round(n_words * share)


def _mask(n_words: int, rows: ArrayLike) -> np.ndarray:
    held_out = np.zeros(n_words, dtype=bool)
    held_out[np.asarray(rows, dtype=np.int64)] = True
    return held_out


def random_split(
    n_words: int, share: float = 0.1, *, seed: int = 1, eligible: ArrayLike | None = None
) -> np.ndarray:
    """A random `share` of the words, or of the `eligible` ones."""
    rows = np.arange(n_words) if eligible is None else np.flatnonzero(eligible)
    return _mask(n_words, np.random.default_rng(seed).permutation(rows)[: quota(len(rows), share)])


def frequency_split(
    frequency: ArrayLike, share: float = 0.1, *, at_most: float | None = None, seed: int = 1
) -> np.ndarray:
    """The least frequent `share`, with ties broken at random, or all up to frequency `at_most`."""
    counts = np.asarray(frequency, dtype=float)
    if at_most is not None:
        return counts <= at_most
    order = np.lexsort((np.random.default_rng(seed).random(len(counts)), counts))
    return _mask(len(counts), order[: quota(len(counts), share)])


def careful_split(
    forms: Matrix, share: float = 0.1, *, features: Sequence[ArrayLike] = (), seed: int = 1
) -> np.ndarray:
    """A random `share` such that every held-out cue and feature value also occurs in training.

    `features` are columns of labels, one label a word. Fewer words than the share asks for are
    held out if no more can be spared.
    """
    n_words = forms.shape[0]
    blocks = [sparse.csr_array(forms != 0)]
    for labels in features:
        codes = pd.factorize(np.asarray(labels, dtype=object), use_na_sentinel=False)[0]
        blocks.append(sparse.csr_array((np.ones(n_words, bool), (np.arange(n_words), codes))))
    has = sparse.hstack(blocks, format="csr")
    left = np.bincount(has.indices, minlength=has.shape[1])
    wanted = quota(n_words, share)
    chosen: list[int] = []
    for word in np.random.default_rng(seed).permutation(n_words).tolist():
        if len(chosen) == wanted:
            break
        own = has.indices[has.indptr[word] : has.indptr[word + 1]]
        if (left[own] > 1).all():
            left[own] -= 1
            chosen.append(word)
    return _mask(n_words, chosen)
