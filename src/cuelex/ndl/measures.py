"""What the G2L and L2L measures share: norms, finding words, shards, and concept frequency."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy import sparse

from cuelex.errors import UserError
from cuelex.ndl.network import Network
from cuelex.ndl.weights import positions
from cuelex.text.tokens import normalize

NORMS = ("l1", "l2", "mad")

Part = dict[str, np.ndarray]  # one shard's results; those of all shards join end to end


@dataclass(frozen=True)
class Shard:
    """Job `index` (from 0) of `count` that share one network's work."""

    index: int = 0
    count: int = 1

    def of(self, n: int) -> slice:
        return slice(n * self.index // self.count, n * (self.index + 1) // self.count)


WHOLE = Shard()


def merge_parts(parts: Sequence[Part]) -> Part:
    if len(parts) == 1:
        return parts[0]
    return {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}


def column_norms(block: np.ndarray, norm: str) -> np.ndarray:
    """Each column's 1-norm, 2-norm or median absolute deviation, whatever columns stand by it."""
    if norm not in NORMS:
        raise UserError(f"the norm must be one of {', '.join(NORMS)}, not {norm!r}")
    rows = np.empty(block.shape[::-1])
    for first in range(0, len(block), 1024):  # a transposition that stays in the cache
        rows[:, first : first + 1024] = block[first : first + 1024].T
    if norm == "l1":
        return np.abs(rows, out=rows).sum(axis=1)
    if norm == "l2":
        return np.sqrt(np.square(rows, out=rows).sum(axis=1))
    return np.median(np.abs(rows - np.median(rows, axis=1, keepdims=True)), axis=1)


def diversities(network: Network, queries: sparse.csr_array, norm: str) -> np.ndarray:
    """The norm of each query's activations over all outcomes."""
    values = np.empty(queries.shape[0])

    def visit(part: slice, activations: np.ndarray) -> None:
        values[part] = column_norms(activations, norm)

    network.visit_rows(queries, visit, "diversities")
    return values


def spellings(words: Iterable[str], names: Sequence[str]) -> list[str]:
    """The words as tokens are spelt, in lower case if none of the names has a capital."""
    joined = " ".join(names)
    lower = joined == joined.lower()
    return [normalize(word, lower) for word in words]


def find(words: Sequence[str], names: Sequence[str]) -> np.ndarray:
    """Each word's position among a network's cues or outcomes, or -1."""
    exact = positions(words, names)
    return np.where(exact >= 0, exact, positions(spellings(words, names), names))


def pick(values: np.ndarray, at: np.ndarray) -> np.ndarray:
    """`values[at]`, with NaN for -1."""
    return np.append(values, np.nan)[at]


def corpus_frequencies(network: Network, outcomes: np.ndarray) -> Part:
    if network.frequencies is None:
        return {}
    return {"corpus_frequency": np.append(network.frequencies, 0)[outcomes]}


def concept_frequency(log_frequency: ArrayLike, predictors: pd.DataFrame) -> np.ndarray:
    """What is left of log frequency after a linear regression on the learning measures.

    Give one row a word. A row with a missing value is left out of the fit and gets NaN, as do all
    rows if there are no more of them than coefficients.
    """
    response = np.asarray(log_frequency, dtype=np.float64)
    design = np.column_stack([np.ones(len(response)), predictors.to_numpy(dtype=np.float64)])
    complete = np.isfinite(response) & np.isfinite(design).all(axis=1)
    residuals = np.full(len(response), np.nan)
    if complete.sum() > design.shape[1]:
        coefficients = np.linalg.lstsq(design[complete], response[complete])[0]
        residuals[complete] = response[complete] - design[complete] @ coefficients
    return residuals
