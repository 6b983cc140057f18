"""Probabilities of words from their letters or morphs: n-grams, Morfessor, Categories-MAP."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from cuelex.lm.evaluation import BoundaryScore, boundary_score
from cuelex.lm.ngrams import LetterModel
from cuelex.lm.words import DAMPENINGS

if TYPE_CHECKING:
    from cuelex.lm.baseline import Baseline
    from cuelex.lm.categories_map import CategoriesMAP

__all__ = [
    "DAMPENINGS",
    "Baseline",
    "BoundaryScore",
    "CategoriesMAP",
    "LetterModel",
    "boundary_score",
]

# The morph models load numba, which takes longer than a small letter model does to train.
_COMPILED = {"Baseline": "baseline", "CategoriesMAP": "categories_map"}


def __getattr__(name: str) -> Any:
    if name not in _COMPILED:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_COMPILED[name]}"), name)
