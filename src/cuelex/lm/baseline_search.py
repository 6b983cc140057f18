"""Morfessor Baseline's cost, and its recursive search (Creutz & Lagus 2005; Virpioja et al. 2013).

Every string in use has a row in one hash table, with its count and, unless it is a morph, the
place where it splits in two. All strings met while a word is revised are spans of that word, so
a span's key comes from the word's running hash, and no string is ever built.
"""

import math

import numpy as np

from cuelex.lm.hashing import compiled, empty_table, find, insert_rows
from cuelex.lm.words import LONGEST_WORD, Sequences

_KEY, _COUNT, _SPLIT, _SPAN = range(4)  # a span is its start × _SPAN_UNIT + its length
_SPAN_UNIT = LONGEST_WORD + 1
_WORDS, _TOKENS, _MORPHS, _LETTERS, _ALPHABET, _ROWS, _WEIGHT = range(7)  # the running totals
_HASH_BASE = 0x5851F42D4C957F2D
_LEAST_GAIN_PER_WORD = 0.005


@compiled
def _xlogx(x: float) -> float:
    return x * math.log(x) if x > 0 else 0.0


@compiled
def _log_factorial(n: float) -> float:
    """Stirling's formula from 20 on, as in Morfessor, whose costs ours are to equal."""
    if n < 20:
        return math.lgamma(n + 1) if n >= 2 else 0.0
    return (n + 0.5) * math.log(n) - n + 0.5 * math.log(2 * math.pi)


@compiled
def _corpus_size_cost(words: float, tokens: float, morphs: float, weight: float) -> float:
    """The part of the corpus's cost that does not depend on single morphs' counts."""
    frequencies = _log_factorial(tokens - 1) - _log_factorial(tokens - morphs)
    return weight * _xlogx(tokens + words) + frequencies


@compiled
def _lexicon_size_cost(morphs: float, letters: float, alphabet: float) -> float:
    """Likewise for the lexicon: letters with an end mark per morph, in any order of morphs."""
    n = letters + morphs
    frequencies = _log_factorial(n - 1) - _log_factorial(n - alphabet - 1)
    orders = _log_factorial(morphs) + _log_factorial(morphs - 1)
    return _xlogx(n) - _xlogx(morphs) + frequencies - orders


def description_length(
    n_words: float, morph_counts: np.ndarray, letter_counts: np.ndarray, corpus_weight: float
) -> float:
    """The cost of lexicon and corpus in nats. Letters are counted once a morph, not a token."""
    letter_counts = letter_counts[letter_counts > 0].astype(float)
    morphs, alphabet = float(len(morph_counts)), float(len(letter_counts))
    tokens = float(morph_counts.sum())
    return float(
        _corpus_size_cost(n_words, tokens, morphs, corpus_weight)
        - corpus_weight * (_xlogx(n_words) + np.sum(morph_counts * np.log(morph_counts)))
        + _lexicon_size_cost(morphs, letter_counts.sum(), alphabet)
        - _log_factorial(alphabet)
        - np.sum(letter_counts * np.log(letter_counts))
    )


def search(
    words: Sequences, weights: np.ndarray, corpus_weight: float, rng: np.random.Generator
) -> tuple[float, np.ndarray, np.ndarray, np.ndarray]:
    """The cost reached, and each morph's start in the words laid end to end, length and count."""
    table = empty_table(1.5 * len(words) + 4 * LONGEST_WORD, 4)
    totals = np.array([weights.sum(), 0, 0, 0, 0, 0, corpus_weight])
    letter_counts = np.zeros(words.symbols.max() + 1)
    powers = np.cumprod(np.r_[1, np.full(LONGEST_WORD, _HASH_BASE)])
    scratch = np.zeros((4, 2 * _SPAN_UNIT), np.int64), np.zeros(_SPAN_UNIT)

    def visit(order: np.ndarray, added: np.ndarray) -> float:
        nonlocal table
        while len(order):
            state = table, totals, letter_counts, powers, *scratch
            order = order[_visit(words.symbols, words.offsets, order, added, *state) :]
            if len(order):  # the table is crowded: drop the strings no longer in use
                live = table[table[:, _COUNT] > 0]
                table, totals[_ROWS] = empty_table(1.3 * len(live) + 4 * LONGEST_WORD, 4), len(live)
                insert_rows(table, live)
        counts = _morph_rows(table)[:, _COUNT]
        return description_length(totals[_WORDS], counts, letter_counts, corpus_weight)

    cost, previous = visit(np.arange(len(words)), weights.astype(np.int64)), math.inf
    nothing = np.zeros(len(words), np.int64)
    while previous - cost > _LEAST_GAIN_PER_WORD * totals[_WORDS]:
        cost, previous = visit(rng.permutation(len(words)), nothing), cost
    morphs = _morph_rows(table)
    return cost, *np.divmod(morphs[:, _SPAN], _SPAN_UNIT), morphs[:, _COUNT]


def _morph_rows(table: np.ndarray) -> np.ndarray:
    return table[(table[:, _COUNT] > 0) & (table[:, _SPLIT] == 0)]


@compiled
def _visit(
    symbols: np.ndarray,
    offsets: np.ndarray,
    order: np.ndarray,
    added: np.ndarray,
    table: np.ndarray,
    totals: np.ndarray,
    letter_counts: np.ndarray,
    powers: np.ndarray,
    scratch: np.ndarray,
    spelling: np.ndarray,
) -> int:
    """Add or revise words until the table is crowded; returns how many were done."""
    hashes, pending, stack, leaves = scratch[0], scratch[1], scratch[2], scratch[3]
    for done, w in enumerate(order):
        if totals[_ROWS] + 2 * LONGEST_WORD > 0.6 * len(table):
            return done
        offset, n = offsets[w], offsets[w + 1] - offsets[w]
        word = symbols[offset : offset + n]
        for i in range(n):
            hashes[i + 1] = hashes[i] * _HASH_BASE + word[i] + 1
        keys = hashes, powers
        state = table, totals, letter_counts, stack
        pending[0], n_pending = n, 0 if added[w] else 1
        if added[w]:
            _add(word, offset, n, added[w], keys, state)
        while n_pending:
            n_pending -= 1
            span = pending[n_pending]
            start, length = divmod(span, _SPAN_UNIT)
            if length == 1:
                continue
            row = find(table, _key(keys, span))
            count = table[row, _COUNT]
            _add(word, offset, span, -count, keys, state)
            for i in range(start, start + length):
                seen = letter_counts[word[i]]
                # The gain in n ln n from one more of this letter, to within 1 / (24 n²).
                spelling[i + 1] = spelling[i] + (math.log(seen + 0.5) + 1 if seen else 0.0)
            split = _best_split(span, count, keys, table, totals, spelling, stack, leaves, done)
            table[row, _SPLIT] = split
            _add(word, offset, span, count, keys, state)
            if split:
                pending[n_pending + 1], pending[n_pending] = _halves(span, split)
                n_pending += 2
    return len(order)


@compiled
def _halves(span: int, split: int) -> tuple[int, int]:
    return span - span % _SPAN_UNIT + split, span + split * _SPAN_UNIT - split


@compiled
def _key(keys: tuple, span: int) -> int:
    hashes, powers = keys
    start, length = divmod(span, _SPAN_UNIT)
    return (hashes[start + length] - hashes[start] * powers[length]) << 1 | 1


@compiled
def _add(word: np.ndarray, offset: int, span: int, change: int, keys: tuple, state: tuple) -> None:
    """Change the count of a span and of all its parts."""
    table, totals, letter_counts, stack = state
    stack[0], depth = span, 1
    while depth:
        depth -= 1
        span = stack[depth]
        row = find(table, _key(keys, span))
        if table[row, _KEY] == 0:
            table[row, _KEY], table[row, _SPAN] = _key(keys, span), span + offset * _SPAN_UNIT
            totals[_ROWS] += 1
        before, split = table[row, _COUNT], table[row, _SPLIT]
        table[row, _COUNT] += change
        if before + change == 0:
            table[row, _SPLIT] = 0
        if split:
            stack[depth], stack[depth + 1] = _halves(span, split)
            depth += 2
            continue
        totals[_TOKENS] += change
        if before == 0 or before + change == 0:  # a morph enters or leaves the lexicon
            start, length = divmod(span, _SPAN_UNIT)
            step = 1 if before == 0 else -1
            totals[_MORPHS] += step
            totals[_LETTERS] += step * length
            for letter in word[start : start + length]:
                totals[_ALPHABET] -= letter_counts[letter] > 0
                letter_counts[letter] += step
                totals[_ALPHABET] += letter_counts[letter] > 0


@compiled
def _best_split(
    whole: int,
    count: int,
    keys: tuple,
    table: np.ndarray,
    totals: np.ndarray,
    spelling: np.ndarray,
    stack: np.ndarray,
    leaves: np.ndarray,
    salt: int,
) -> int:
    """Where to split a span that has been taken out of the model, or 0 to make it a morph."""
    best, least = 0, np.inf
    unchanged = _lexicon_size_cost(totals[_MORPHS], totals[_LETTERS], totals[_ALPHABET])
    for split in range(whole % _SPAN_UNIT):
        stack[0], depth = whole, 1
        if split:
            stack[0], stack[1] = _halves(whole, split)
            depth = 2
            first, second = _key(keys, stack[0]), _key(keys, stack[1])
            in_use = table[find(table, first), _COUNT] + table[find(table, second), _COUNT]
            if not in_use and first != second:
                continue  # two new morphs cost more than one
        cost, n_leaves, morphs, letters = 0.0, 0, totals[_MORPHS], totals[_LETTERS]
        while depth:
            depth -= 1
            span = stack[depth]
            key = _key(keys, span)
            row = find(table, key)
            if table[row, _SPLIT]:
                stack[depth], stack[depth + 1] = _halves(span, table[row, _SPLIT])
                depth += 2
                continue
            before = float(table[row, _COUNT])
            for other in leaves[:n_leaves]:
                before += count * (other == key)
            leaves[n_leaves] = key
            n_leaves += 1
            cost -= totals[_WEIGHT] * (_xlogx(before + count) - _xlogx(before))
            if before == 0:
                start, length = divmod(span, _SPAN_UNIT)
                morphs, letters = morphs + 1, letters + length
                cost -= spelling[start + length] - spelling[start]
        tokens = totals[_TOKENS] + n_leaves * count
        cost += _corpus_size_cost(totals[_WORDS], tokens, morphs, totals[_WEIGHT])
        grows = morphs > totals[_MORPHS]
        cost += _lexicon_size_cost(morphs, letters, totals[_ALPHABET]) if grows else unchanged
        # (a + b) + c ties with a + (b + c). A fixed choice would starve one of the pairs of the
        # count that might make it a morph, so ties go by a hash.
        salt = salt * _HASH_BASE + key
        cost += (salt >> 54) * 1e-8
        if cost < least:
            best, least = split, cost
    return best
