"""The cheapest way to read words as morphs, under a Markov chain over the morphs' categories."""

from dataclasses import dataclass

import numpy as np

from cuelex.lm.hashing import compiled
from cuelex.lm.trie import NEW, build_trie, descend
from cuelex.lm.words import Sequences


@dataclass(frozen=True)
class NewMorphs:
    """What a morph outside the lexicon costs: a term for its length and one for each letter."""

    by_length: np.ndarray  # (longest allowed, categories); row 0 is for one letter
    by_letter: np.ndarray  # by code point; the last entry serves all higher ones


@dataclass(frozen=True)
class Paths:
    morphs: Sequences  # per word, its morphs' numbers
    categories: np.ndarray  # per morph token
    starts: np.ndarray  # per morph token, its place in the words laid end to end
    costs: np.ndarray  # per word

    def spell(self, words: list[str]) -> list[list[str]]:
        text, starts = "".join(words), self.starts.tolist()
        ends = [*starts[1:], len(text)] if starts else []
        return self.morphs.group([text[i:j] for i, j in zip(starts, ends, strict=True)])


def best_paths(
    words: Sequences,
    lexicon: Sequences,
    emissions: np.ndarray,
    transitions: np.ndarray,
    new: NewMorphs | None = None,
) -> Paths:
    """Costs are `emissions[morph, category]` and `transitions[from, to]`, the word's edge last."""
    n_categories = emissions.shape[1]
    new = new or NewMorphs(np.empty((0, n_categories)), np.zeros(1))
    longest = words.lengths.max(initial=0) + 1
    chosen = np.full((len(words.symbols), 2), -1)
    costs = np.empty(len(words))
    _search(
        words.symbols,
        words.offsets,
        build_trie(lexicon)[0],
        np.ascontiguousarray(emissions),
        transitions,
        new.by_length,
        new.by_letter,
        np.empty((longest, n_categories + 1)),
        np.zeros((longest, n_categories + 1), int),
        np.empty(n_categories),
        np.zeros((longest, n_categories, 2), int),
        chosen,
        costs,
    )
    starts = np.flatnonzero(chosen[:, 1] >= 0)
    morphs = Sequences(chosen[starts, 0], np.searchsorted(starts, words.offsets))
    return Paths(morphs, chosen[starts, 1], starts, costs)


@compiled
def _search(
    symbols: np.ndarray,
    offsets: np.ndarray,
    trie: np.ndarray,
    emissions: np.ndarray,
    transitions: np.ndarray,
    new_by_length: np.ndarray,
    new_by_letter: np.ndarray,
    rest: np.ndarray,  # [i, c]: the least cost from letter i on, after a morph of category c
    follower: np.ndarray,  # [i, c]: the category that then comes next
    opening: np.ndarray,  # [c]: the least cost from the current letter on, beginning in c
    steps: np.ndarray,  # [i, c]: the morph that so begins at letter i, and where it ends
    chosen: np.ndarray,
    costs: np.ndarray,
) -> None:
    """Works from the end of a word, so that equal endings always get equal analyses."""
    edge = emissions.shape[1]
    for w in range(len(costs)):
        word = symbols[offsets[w] : offsets[w + 1]]
        n = len(word)
        for c in range(edge):
            rest[n, c] = transitions[c, edge]
        for i in range(n - 1, -1, -1):
            for c in range(edge):
                opening[c], steps[i, c, 1] = np.inf, n
            node, spelling = 0, 0.0
            for j in range(i, n):
                node, morph = descend(trie, node, word[j]) if node >= 0 else (-1, NEW)
                may_be_new = j - i < len(new_by_length)
                if may_be_new:
                    spelling += new_by_letter[min(word[j], len(new_by_letter) - 1)]
                elif node < 0:
                    break
                elif morph == NEW:
                    continue
                for c in range(edge):
                    own = (
                        new_by_length[j - i, c] + spelling if morph == NEW else emissions[morph, c]
                    )
                    if own + rest[j + 1, c] <= opening[c]:
                        opening[c] = own + rest[j + 1, c]
                        steps[i, c, 0], steps[i, c, 1] = morph, j + 1
            for before in range(edge + 1):
                rest[i, before] = np.inf
                for c in range(edge):
                    if transitions[before, c] + opening[c] < rest[i, before]:
                        rest[i, before], follower[i, before] = (
                            transitions[before, c] + opening[c],
                            c,
                        )
        costs[w] = rest[0, edge]
        i, c = 0, edge
        while i < n:
            c = follower[i, c]
            chosen[offsets[w] + i, 0], chosen[offsets[w] + i, 1] = steps[i, c, 0], c
            i = steps[i, c, 1]
