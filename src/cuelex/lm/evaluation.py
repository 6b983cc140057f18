"""Scoring segmentations against a gold standard by their boundaries."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate

import numpy as np

from cuelex.errors import UserError


@dataclass(frozen=True)
class BoundaryScore:
    precision: float
    recall: float
    f_score: float


def boundary_score(
    proposed: Mapping[str, Sequence[str]], gold: Mapping[str, Sequence[Sequence[str]]]
) -> BoundaryScore:
    """Boundary precision and recall, averaged over the gold words (Virpioja et al. 2011, TAL).

    A word is scored against the best of its gold alternatives. With no boundary to get right,
    its precision or recall is 1. Words of one letter are left out.
    """
    scores = []
    for word, alternatives in gold.items():
        if len(word) > 1:
            ours, theirs = _boundaries(proposed[word]), list(map(_boundaries, alternatives))
            precision = max(_share_found(ours, other) for other in theirs)
            scores.append((precision, max(_share_found(other, ours) for other in theirs)))
    if not scores:
        raise UserError("the gold standard has no word of two or more letters")
    precision, recall = np.mean(scores, axis=0).tolist()
    return BoundaryScore(precision, recall, 2 * precision * recall / (precision + recall or 1))


def _boundaries(morphs: Sequence[str]) -> set[int]:
    return set(accumulate(map(len, morphs[:-1])))


def _share_found(wanted: set[int], found: set[int]) -> float:
    return len(wanted & found) / len(wanted) if wanted else 1.0
