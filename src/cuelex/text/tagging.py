"""German lemmas and STTS tags from HanTa's model, with each distinct word analysed only once.

HanTa is a trigram hidden Markov model whose emission probabilities come from a morphological
analysis of the word. The analysis is slow and needs no context, so it is remembered; the search
for the best sequence of tags needs context, and is compiled.
"""

from collections.abc import Container
from functools import cache

import numba
import numpy as np
import pandas as pd
from HanTa import HanoverTagger as hanta
from numpy.typing import NDArray

from cuelex.text.spelling import modernise

ADJECTIVES = ("ADJ(A)", "ADJ(D)", "NNA")
NAMES_AND_FOREIGN = ("NE", "FM")
NOT_WORDS = ("$,", "$.", "$(", "XY")

_CANDIDATES = 8  # tags kept for a word, the likeliest first
_CUTOFF = 5.0  # HanTa's own: how far below the best log probability a guessed tag may be
_LONGEST_WORD = 60  # the analysis takes cubic time, and anything longer is no word


@cache
def _model() -> hanta.HanoverTagger:
    return hanta.HanoverTagger("morphmodel_ger.pgz")


def lemmatise(word: str) -> tuple[str, str]:
    """The likeliest lemma and tag of a word out of context, whatever its case."""
    return _model().analyze(word, casesensitive=False)


class Tagger:
    """Modernises, tags and lemmatises. A text's result does not depend on earlier texts."""

    def __init__(self, lexicon: Container[str]) -> None:
        self._model = model = _model()
        ids = [hanta.EMPTY, hanta.START, hanta.END, *sorted(model.LP_wtag.keys() - {hanta.END})]
        self._tags = [model.int2tag.get(tag, "START") for tag in ids]
        self._index = {name: at for at, name in enumerate(self._tags)}
        position = {tag: at for at, tag in enumerate(ids)}
        self._transitions = np.full((len(ids),) * 3, -np.inf)
        for (first, second), following in model.LP_trans_word.items():
            if first in position and second in position:
                columns = [position[tag] for tag in following]
                self._transitions[position[first], position[second], columns] = list(
                    following.values()
                )
        self._modern = cache(lambda word: modernise(word, lexicon))
        self._analyses = cache(self._analyse)
        self._emissions = cache(self._emit)
        self._lemma = cache(self._lemmatise)

    def tag(self, tokens: pd.DataFrame) -> pd.DataFrame:
        """Add `tag` and `lemma` to the tokens of `split_sentences`."""
        forms = tokens["form"].cat.categories.tolist()
        codes = tokens["form"].cat.codes.to_numpy(np.int64)
        sentences = tokens["sentence"].to_numpy()
        # A capital says nothing about the first word of a sentence.
        words = np.flatnonzero(np.array([form[0].isalnum() for form in forms], dtype=bool)[codes])
        first = np.zeros(len(codes), dtype=np.int64)
        first[words[np.diff(sentences[words], prepend=-1) > 0]] = 1
        rows, kinds = pd.factorize(2 * codes + first)
        candidates = np.full((len(kinds), _CANDIDATES), -1, dtype=np.int64)
        scores = np.zeros(candidates.shape)
        for row, kind in enumerate(kinds.tolist()):
            tags, logs = self._emissions(forms[kind // 2], bool(kind % 2))
            candidates[row, : len(tags)], scores[row, : len(tags)] = tags, logs
        bounds = np.append(np.flatnonzero(np.diff(sentences, prepend=-1)), len(codes))
        best = _best_tags(rows, bounds, candidates, scores, self._transitions)
        size = len(self._tags)
        rows, pairs = pd.factorize(size * codes + best)
        lemmas = [self._lemma(forms[pair // size], pair % size) for pair in pairs.tolist()]
        return tokens.assign(
            tag=pd.Categorical.from_codes(best, self._tags), lemma=pd.Categorical(lemmas)[rows]
        )

    def _analyse(self, word: str) -> list[tuple[str, float]]:
        if word in self._model.cache:
            return self._model.tag_word(word, casesensitive=False)
        if not word[0].isalnum():
            return [("$(", 0.0)]
        if len(word) > _LONGEST_WORD:
            return [("XY", 0.0)]
        found = self._model.tag_word(word, cutoff=np.inf, casesensitive=False)
        return [pair for pair in found if pair[0] in self._index] or [("XY", 0.0)]

    def _emit(self, form: str, first: bool) -> tuple[list[int], list[float]]:
        """A form's possible tags, and log P(form | tag) for each."""
        model, word = self._model, self._modern(form)
        scored = []
        for name, joint in self._analyses(word.lower()):
            tag = model.tag2int[name]
            case = 0.0 if first else model.LP_case_t[tag][word[0].isupper()]
            scored.append((joint + case - model.LP_wtag[tag], self._index[name]))
        scored.sort(reverse=True)
        floor = -np.inf if word.lower() in model.cache else scored[0][0] - _CUTOFF
        kept = [pair for pair in scored[:_CANDIDATES] if pair[0] >= floor]
        return [tag for _, tag in kept], [score for score, _ in kept]

    def _lemmatise(self, form: str, tag: int) -> str:
        word, name = self._modern(form), self._tags[tag]
        if name in NOT_WORDS:
            return word
        # das Unendliche, die Heimatlosen: the lemma of a nominalised adjective is the adjective.
        lemma, _ = self._model.analyze(word, pos="ADJ(A)" if name == "NNA" else name)
        return self._modern(lemma or word)  # the model's lemmas are in the spelling before 1996


@numba.njit(cache=True)
def _best_tags(
    rows: NDArray[np.int64],
    bounds: NDArray[np.int64],
    candidates: NDArray[np.int64],
    scores: NDArray[np.float64],
    transitions: NDArray[np.float64],
) -> NDArray[np.int64]:
    """Viterbi search over pairs of tags. Tags 0, 1 and 2 are empty, start and end."""
    width = candidates.shape[1]
    best = np.empty(len(rows), np.int64)
    old, new = np.empty((width, width)), np.empty((width, width))
    for sentence in range(len(bounds) - 1):
        start, length = bounds[sentence], bounds[sentence + 1] - bounds[sentence]
        tags = np.full((length + 3, width), -1)
        tags[0, 0], tags[1, 0], tags[length + 2, 0] = 0, 1, 2
        for at in range(length):
            for k in range(width):
                tags[at + 2, k] = candidates[rows[start + at], k]
        back = np.zeros((length + 3, width, width), np.int8)
        old[0, 0] = 0.0
        for at in range(2, length + 3):
            for j in range(width):
                for k in range(width):
                    if tags[at - 1, j] < 0 or tags[at, k] < 0:
                        break
                    top = -np.inf
                    for i in range(width):
                        if tags[at - 2, i] < 0:
                            break
                        step = transitions[tags[at - 2, i], tags[at - 1, j], tags[at, k]]
                        if old[i, j] + step > top:
                            top, back[at, j, k] = old[i, j] + step, i
                    new[j, k] = top + (scores[rows[start + at - 2], k] if at < length + 2 else 0.0)
            old, new = new, old
        j = k = 0
        for i in range(width):
            if tags[length + 1, i] >= 0 and old[i, 0] > old[j, 0]:
                j = i
        for at in range(length + 2, 2, -1):
            best[start + at - 3] = tags[at - 1, j]
            j, k = back[at, j, k], j
    return best
