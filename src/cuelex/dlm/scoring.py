"""Where each word's own vector ranks among all candidates, a block of words at a time."""

from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy import sparse

from cuelex.dlm.meanings import standardise
from cuelex.linear import Matrix

BLOCK_CELLS = 1 << 24
SCREEN = 2e-5  # single-precision correlations closer than this are compared again in double
TIE = 1e-12


class _DenseCandidates:
    def __init__(self, candidates: np.ndarray) -> None:
        self.rows = standardise(candidates)
        self.single = self.rows.astype(np.float32)

    def screen(self, block: np.ndarray) -> np.ndarray:
        return block.astype(np.float32) @ self.single.T

    def exact(self, vector: np.ndarray, screened: np.ndarray, which: np.ndarray) -> np.ndarray:
        return self.rows[which] @ vector


class _SparseCandidates:
    """A centred prediction needs no centred partner, so form vectors can stay sparse."""

    def __init__(self, candidates: Matrix) -> None:
        rows = sparse.csr_array(candidates, dtype=np.float64)
        squares = (rows * rows).sum(axis=1) - rows.sum(axis=1) ** 2 / rows.shape[1]
        self.rows = sparse.diags_array(np.where(squares > TIE, squares, np.inf) ** -0.5) @ rows

    def screen(self, block: np.ndarray) -> np.ndarray:
        return np.ascontiguousarray((self.rows @ block.T).T)

    def exact(self, vector: np.ndarray, screened: np.ndarray, which: np.ndarray) -> np.ndarray:
        return screened[which]


def score(
    predicted: np.ndarray | Callable[[slice], np.ndarray],
    candidates: Matrix,
    targets: ArrayLike | None = None,
    *,
    forms: Sequence[str] | None = None,
    neighbours: int = 0,
) -> pd.DataFrame:
    """One row for each prediction: `correlation` with its target, `rank`, `best` and `norm`.

    `targets` gives each prediction's row of `candidates` (default: row for row). `predicted`
    may be a function that makes a slice of the predictions. Candidates with the same entry in
    `forms` are homographs, any of which is right. Of tied candidates the first wins. `best` is
    the winner's row and `norm` the prediction's 1-norm. A constant prediction has no
    correlation or rank, and -1 for `best`. With `neighbours`, `density` is the mean of that
    many highest correlations.
    """
    n_candidates, width = candidates.shape
    targets = np.arange(n_candidates) if targets is None else np.asarray(targets, dtype=np.int64)
    pool = (_DenseCandidates if isinstance(candidates, np.ndarray) else _SparseCandidates)(
        candidates
    )
    homographs = _homographs(forms, n_candidates)
    results = np.full((len(targets), 5), [np.nan, np.nan, -1, np.nan, np.nan])
    step = max(16, min(1024, BLOCK_CELLS // max(n_candidates, width)))
    for start in range(0, len(targets), step):
        part = slice(start, start + step)
        raw = predicted(part) if callable(predicted) else predicted[part]
        results[part, 3] = np.abs(raw).sum(axis=1)
        block = standardise(raw)
        screened = pool.screen(block)
        for at in np.flatnonzero(block.any(axis=1)).tolist():
            vector, row, target = block[at], screened[at], targets[start + at]
            results[start + at, :3] = _place(pool, vector, row, target, homographs[target])
            if neighbours:
                results[start + at, 4] = _density(pool, vector, row, min(neighbours, len(row)))
    scores = pd.DataFrame(results, columns=["correlation", "rank", "best", "norm", "density"])
    scores = scores.astype({"best": int})
    return scores if neighbours else scores.drop(columns="density")


def _homographs(forms: Sequence[str] | None, n_candidates: int) -> list[np.ndarray]:
    """For each candidate, the rows that share its form."""
    codes = np.arange(n_candidates) if forms is None else pd.factorize(np.array(forms, object))[0]
    order = np.argsort(codes, kind="stable")
    groups = [order[a:b] for a, b in pairwise([0, *np.bincount(codes).cumsum().tolist()])]
    return [groups[code] for code in codes.tolist()]


def _place(
    pool: _DenseCandidates | _SparseCandidates,
    vector: np.ndarray,
    row: np.ndarray,
    target: int,
    right: np.ndarray,
) -> tuple[float, int, int]:
    own = pool.exact(vector, row, right)
    correlation, winner = float(own.max()), right[own.argmax()]
    reported = correlation if len(right) == 1 else own[right == target][0]
    rivals = np.flatnonzero(row > correlation - SCREEN)
    if len(rivals) == 1:
        return reported, 1, winner
    rough = row[rivals]
    close = rivals[rough < correlation + SCREEN]
    lead = pool.exact(vector, row, close) - correlation
    ahead = np.count_nonzero((lead > TIE) | ((lead > -TIE) & (close < winner)))
    rank = 1 + len(rivals) - len(close) + ahead
    if len(right) > 1:  # a homograph that ties is no rival
        rank -= np.count_nonzero((own > correlation - TIE) & (right < winner))
    if rank > 1:
        top = rivals[rough > rough.max() - SCREEN]
        values = pool.exact(vector, row, top)
        winner = top[(values > values.max() - TIE).argmax()]
    return reported, int(rank), winner


def _density(
    pool: _DenseCandidates | _SparseCandidates, vector: np.ndarray, row: np.ndarray, count: int
) -> float:
    near = np.flatnonzero(row > np.partition(row, -count)[-count] - SCREEN)
    return np.sort(pool.exact(vector, row, near))[-count:].mean()


def accuracy(
    scores: pd.DataFrame, frequency: ArrayLike | None = None, at: Sequence[int] = (1, 10)
) -> dict[str, float]:
    """The share of types (`at1`, …) and of tokens (`tokens_at1`, …) ranked within each k.

    With no frequencies, each word is one token.
    """
    weights = np.ones(len(scores)) if frequency is None else np.asarray(frequency, dtype=float)
    hits = {k: (scores["rank"] <= k).to_numpy() for k in at}

    def share(part: float, whole: float) -> float:
        return float(part / whole) if whole else np.nan

    types = {f"at{k}": share(hit.sum(), len(hit)) for k, hit in hits.items()}
    return types | {f"tokens_at{k}": share(weights @ hit, weights.sum()) for k, hit in hits.items()}
