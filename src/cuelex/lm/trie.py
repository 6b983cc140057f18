"""A lexicon as a letter tree, whose edges are the rows of a hash table."""

import numpy as np

from cuelex.lm.hashing import compiled, empty_table, find
from cuelex.lm.words import Sequences

NEW = -1  # stands for a morph that is not in the lexicon
_CHILD, _MORPH = 1, 2


def build_trie(lexicon: Sequences) -> tuple[np.ndarray, np.ndarray]:
    """The table, and the row that each letter of each morph leads to."""
    trie, rows = empty_table(0.7 * len(lexicon.symbols), 3), np.empty_like(lexicon.symbols)
    _fill(trie, lexicon.symbols, lexicon.offsets, rows)
    return trie, rows


def known_halves(lexicon: Sequences) -> tuple[np.ndarray, np.ndarray]:
    """For a cut after each letter of each morph: the morphs before and after it, or `NEW`."""
    trie, rows = build_trie(lexicon)
    mirrored = Sequences(lexicon.symbols[::-1].copy(), lexicon.offsets[-1] - lexicon.offsets[::-1])
    back_trie, back_rows = build_trie(mirrored)
    ending = back_trie[back_rows[::-1], _MORPH]
    after = np.roll(np.where(ending == NEW, NEW, len(lexicon) - 1 - ending), -1)
    before = trie[rows, _MORPH]
    before[lexicon.offsets[1:] - 1] = after[lexicon.offsets[1:] - 1] = NEW
    return before, after


@compiled
def descend(trie: np.ndarray, node: int, symbol: int) -> tuple[int, int]:
    """The node below `node` (the root is 0), or −1; and the morph that ends there, or `NEW`."""
    row = find(trie, _edge(node, symbol))
    return (trie[row, _CHILD], trie[row, _MORPH]) if trie[row, 0] else (-1, NEW)


@compiled
def _edge(node: int, symbol: int) -> int:
    return (node << 32) + symbol + 1


@compiled
def _fill(trie: np.ndarray, symbols: np.ndarray, offsets: np.ndarray, rows: np.ndarray) -> None:
    n_nodes = 0
    for morph in range(len(offsets) - 1):
        node = row = 0
        for i in range(offsets[morph], offsets[morph + 1]):
            key = _edge(node, symbols[i])
            row = rows[i] = find(trie, key)
            if trie[row, 0] == 0:
                n_nodes += 1
                trie[row, 0], trie[row, _CHILD], trie[row, _MORPH] = key, n_nodes, NEW
            node = trie[row, _CHILD]
        trie[row, _MORPH] = morph
