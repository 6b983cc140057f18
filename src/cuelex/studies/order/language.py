"""The artificial language, and the training trials that both simulations draw from it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product

import numpy as np
import pandas as pd

from cuelex.errors import UserError
from cuelex.io.inputs import Input
from cuelex.io.tables import read_table
from cuelex.ndl import Events

# The nouns were read as German, in which these pairs of letters are one sound each.
_SOUND = re.compile(r"sh|ch|ng|(\w)\1|\w")


def read_language(source: Input) -> pd.DataFrame:
    """One row a noun; `phones`, `distinct` and `overlapping` hold tuples of features."""
    text = ["noun", "object", "class", "distinct", "overlapping"]
    nouns = read_table(source, text=text, numbers=["frequency"])
    if nouns.isna().any(axis=None):
        raise UserError(f"{source.path}: column '{nouns.isna().any().idxmax()}' has an empty cell")
    if ((nouns["frequency"] < 1) | (nouns["frequency"] % 1 != 0)).any():
        raise UserError(f"{source.path}: frequencies must be whole numbers of 1 or more")
    if nouns["object"].duplicated().any():
        raise UserError(f"{source.path}: two nouns have the same object")
    for dimension in ("distinct", "overlapping"):
        nouns[dimension] = [tuple(sorted(cell.split())) for cell in nouns[dimension]]
        if nouns.groupby("class")[dimension].nunique().max() > 1 or nouns[dimension].nunique() < 2:
            raise UserError(
                f"{source.path}, column '{dimension}': a class's nouns must share their features, "
                "and at least two classes must differ"
            )
    return nouns.assign(
        frequency=nouns["frequency"].astype(int),
        phones=nouns["noun"].map(uniphones),
        marker="marker" + nouns["class"],
    )


def uniphones(noun: str) -> tuple[str, ...]:
    """The noun's sounds, the first and last marked as such."""
    sounds = [match[1] or match[0] for match in _SOUND.finditer(noun.lower())] or [noun]
    sounds[0] = "#" + sounds[0]
    sounds[-1] += "#"
    return tuple(sounds)


def draw_trials(nouns: pd.DataFrame, length: int, rng: np.random.Generator) -> np.ndarray:
    """The noun of each trial: the experiment's whole training list, reshuffled again and again."""
    block = np.repeat(np.arange(len(nouns)), nouns["frequency"])
    blocks = np.tile(block, (-(-length // len(block)), 1))
    return rng.permuted(blocks, axis=1).ravel()[:length]


class Pairings:
    """Every noun's cues with every noun's outcomes, so that a shuffled run is just a new order."""

    def __init__(self, cues: Sequence[Iterable[str]], outcomes: Sequence[Iterable[str]]) -> None:
        self._n_nouns = len(cues)
        self._all = Events.from_lists(product(cues, outcomes)).with_background()

    def events(self, cue_nouns: np.ndarray, outcome_nouns: np.ndarray) -> Events:
        order = cue_nouns * self._n_nouns + outcome_nouns
        return replace(self._all, order=order.astype(np.int32))
