"""The search of Categories-MAP: split morphs, join morphs, resegment (Creutz & Lagus 2005).

A step prices all its possible moves at once, each as if it were the only one, and makes those
that gain. Moves interact, so the step stands only if the true cost then falls; if it does not,
the step is tried again with the better half of its moves.
"""

from collections.abc import Callable

import numpy as np

from cuelex.lm.categories import EDGE, cheapest_pair, perplexities, transition_costs
from cuelex.lm.hierarchy import (
    SPELLED,
    Lexicon,
    State,
    contexts,
    estimate,
    neighbours,
    tag,
    universal_code,
)
from cuelex.lm.trie import NEW, known_halves
from cuelex.lm.viterbi import best_paths
from cuelex.lm.words import Sequences

_LEAST_GAIN_PER_WORD = 0.005
_MOST_REPEATS, _HALVINGS = 4, 3
_FORBIDDEN = 50.0  # stands for infinity where costs are averaged over a morph's contexts

# The gain of each move, and a function that makes the moves with the given numbers.
Moves = tuple[np.ndarray, Callable[[np.ndarray], State]]


def search(
    words: Sequences, weights: np.ndarray, morphs: list[str], corpus: Sequences, threshold: float
) -> State:
    """Improve on a flat segmentation of the words."""

    def resegment(state: State) -> State:
        lexicon = state.lexicon
        paths = best_paths(words, lexicon.letters, lexicon.emissions, state.transitions)
        return state.revised(paths.morphs, lexicon.morphs, lexicon.parts)

    def split(state: State) -> State:
        return _make(state, *_splits(state))

    def join(state: State) -> State:
        return _make(state, *_joins(state))

    lexicon, corpus = estimate(
        morphs, np.full((len(morphs), 2), SPELLED), corpus, weights, threshold
    )
    state = tag(lexicon, corpus, weights, transition_costs(np.zeros((5, 5))), np.zeros(EDGE))
    for step in (State.retagged, split, *(join, split, resegment) * 2):
        for _ in range(_MOST_REPEATS):
            previous, state = state, min(state, step(state), key=lambda each: each.cost)
            if previous.cost - state.cost < _LEAST_GAIN_PER_WORD * weights.sum():
                break
    return state


def _make(state: State, gains: np.ndarray, apply: Callable[[np.ndarray], State]) -> State:
    moves = np.argsort(-gains, kind="stable")[: np.sum(gains > 1e-6)]
    for _ in range(_HALVINGS + 1):
        if len(moves) and (changed := apply(moves)).cost < state.cost:
            return changed
        moves = moves[: len(moves) // 2]
    return state


def _use_costs(lexicon: Lexicon, counts: np.ndarray, change: np.ndarray | int) -> np.ndarray:
    """What it adds to the cost of all pointers if morphs with these counts are used more."""
    after = np.maximum(counts + change, 0)
    gain = after * np.log(np.maximum(after, 1)) - counts * np.log(np.maximum(counts, 1))
    return change * (np.log(lexicon.counts.sum()) + 1) - gain


def _entry_costs(state: State) -> np.ndarray:
    """What the lexicon would save by losing each morph."""
    lexicon = state.lexicon
    return (
        lexicon.place_cost
        + state.form_costs
        + universal_code(lexicon.left)
        + universal_code(lexicon.right)
    )


def _surroundings(
    state: State, groups: np.ndarray, first: np.ndarray, last: np.ndarray, n: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """For `n` groups of stretches of one or two tokens: their weight and, on average, what their
    categories cost now, and what it would cost to enter them and leave them in each category."""
    weights, (before, after) = state.token_weights[first], state.neighbour_categories
    totals = np.bincount(groups, weights, n)
    shares = weights / totals[groups]
    now = state.token_costs[first] + (last > first) * state.token_costs[last]
    now += state.transitions[state.categories[last], after[last]]
    transitions = np.minimum(state.transitions, _FORBIDDEN)
    entering = np.bincount(groups * 5 + before[first], shares, 5 * n).reshape(n, 5)
    leaving = np.bincount(groups * 5 + after[last], shares, 5 * n).reshape(n, 5)
    return (
        totals,
        np.bincount(groups, shares * now, n),
        entering @ transitions[:, :EDGE],
        leaving @ transitions[:EDGE].T,
    )


class _Growing:
    """A copy of a lexicon's morphs and parts, to which morphs can be added."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._numbers = {morph: i for i, morph in enumerate(lexicon.morphs)}
        self.parts = lexicon.parts.copy()

    @property
    def morphs(self) -> list[str]:
        return list(self._numbers)

    def add(self, strings: list[str]) -> np.ndarray:
        numbers = [self._numbers.setdefault(string, len(self._numbers)) for string in strings]
        added = np.full((len(self._numbers) - len(self.parts), 2), SPELLED)
        self.parts = np.vstack([self.parts, added])
        return np.array(numbers, int)


def _splits(state: State) -> Moves:
    """For each morph, the best of: spell it out, give it two parts, replace it by two morphs."""
    lexicon, tokens = state.lexicon, state.corpus.symbols
    n, letters, morphs = len(lexicon.morphs), lexicon.letters, lexicon.morphs
    first, second = known_halves(letters)
    cuts = np.flatnonzero((first != NEW) | (second != NEW))
    whole, first, second = letters.owners[cuts], first[cuts], second[cuts]
    cuts += 1 - letters.offsets[whole]
    ones = np.ones(len(whole))

    def describe(part: np.ndarray, other: np.ndarray, *usage: np.ndarray) -> tuple[np.ndarray, ...]:
        """A half's misfits, count and cost of entry. A new one takes the whole's outer context."""
        spelling = lexicon.spelling_costs[whole] - lexicon.spelling_costs[other]
        lengths = np.maximum(letters.lengths[whole] - letters.lengths[other], 1)
        new = part == NEW
        misfits = np.where(new[:, None], lexicon.misfits_of(lengths, *usage), lexicon.misfits[part])
        return misfits, ~new * lexicon.counts[part], new * lexicon.entry_costs(spelling, *usage)

    misfits1, counts1, entry1 = describe(first, second, lexicon.left[whole], ones)
    misfits2, counts2, entry2 = describe(second, first, ones, lexicon.right[whole])

    def halves(uses: np.ndarray | int) -> np.ndarray:
        return (
            entry1
            + entry2
            + _use_costs(lexicon, counts1, uses)
            + _use_costs(lexicon, counts2, uses)
        )

    entries = _entry_costs(state)
    only_here = lexicon.composite[:, None] & (lexicon.counts[lexicon.parts] == 1)
    orphans = (only_here * entries[lexicon.parts]).sum(axis=1)
    as_letters = lexicon.form_costs[0] + lexicon.spelling_costs + lexicon.letter_costs[1]
    spell = state.form_costs + orphans - as_letters
    # A cut that the morph already has keeps its parts, so none is orphaned.
    same = lexicon.composite[whole] & (first == lexicon.parts[whole, 0])
    nest = (state.form_costs + orphans)[whole] - halves(1) - state.pair_costs(misfits1, misfits2)
    nest[same] = 0

    places = np.arange(len(tokens))
    uses, now, entering, leaving = (
        x[whole] for x in _surroundings(state, tokens, places, places, n)
    )
    then, _ = cheapest_pair(entering + misfits1, state.transitions, misfits2 + leaving)
    dissolve = (
        uses * (now - then) - halves(uses) - _use_costs(lexicon, lexicon.counts[whole], -uses)
    )
    dissolve += (uses == lexicon.counts[whole]) * (entries[whole] + ~same * orphans[whole])
    dissolve[uses == 0] = 0

    gains, targets = np.r_[nest, dissolve, spell], np.r_[whole, whole, np.arange(n)]
    order = np.lexsort((-gains, targets))
    best = order[np.searchsorted(targets[order], np.arange(n))]

    def apply(chosen: np.ndarray) -> State:
        grown = _Growing(lexicon)
        grown.parts[chosen[best[chosen] >= 2 * len(whole)]] = SPELLED
        chosen = chosen[best[chosen] < 2 * len(whole)]
        dissolves, numbers = np.divmod(best[chosen], max(len(whole), 1))
        made = [(morphs[i][:k], morphs[i][k:]) for i, k in zip(chosen, cuts[numbers], strict=True)]
        pairs = grown.add([half for pair in made for half in pair]).reshape(-1, 2)
        grown.parts[chosen[dissolves == 0]] = pairs[dissolves == 0]
        becomes = np.column_stack([np.arange(n), np.full(n, -1)])
        becomes[chosen[dissolves == 1]] = pairs[dissolves == 1]
        return state.revised(state.corpus.rewritten(becomes[tokens]), grown.morphs, grown.parts)

    return gains[best], apply


def _joins(state: State) -> Moves:
    """For each pair of adjacent morphs, the better of a new spelled morph and one with parts."""
    tokens, morphs = state.corpus.symbols, state.lexicon.morphs
    places = np.flatnonzero(state.corpus.owners[1:] == state.corpus.owners[:-1])
    groups, _, uses, gains, _ = _price_joins(state, places)
    # Where pairs overlap, the more frequent is joined; the rest are priced again without these.
    priority = np.zeros(len(tokens) + 1)
    priority[places] = np.where(gains > 0, uses + gains / (1 + np.abs(gains)), 0)[groups]
    wins = (priority[places] > priority[places - 1]) & (priority[places] >= priority[places + 1])
    places = places[wins]
    groups, pairs, _, gains, nested = _price_joins(state, places)

    def apply(chosen: np.ndarray) -> State:
        grown, joined = _Growing(state.lexicon), np.full(len(pairs), -1)
        joined[chosen] = grown.add([morphs[a] + morphs[b] for a, b in pairs[chosen].tolist()])
        with_parts = nested & (joined >= len(morphs))
        grown.parts[joined[with_parts]] = pairs[with_parts]
        made = joined[groups] >= 0
        rewritten = tokens.copy()
        rewritten[places[made]], rewritten[places[made] + 1] = joined[groups[made]], -1
        return state.revised(state.corpus.rewritten(rewritten[:, None]), grown.morphs, grown.parts)

    return gains, apply


def _price_joins(state: State, places: np.ndarray) -> tuple[np.ndarray, ...]:
    """Each place's pair; and per pair its morphs, uses, gain, and whether parts beat letters."""
    lexicon, tokens = state.lexicon, state.corpus.symbols
    n, lengths = len(lexicon.morphs), lexicon.letters.lengths
    keys, groups = np.unique(tokens[places] * n + tokens[places + 1], return_inverse=True)
    pairs = np.column_stack(np.divmod(keys, n))
    before, after = neighbours(state.corpus, contexts(lengths)[tokens], n)
    left = perplexities(groups, before[places], state.token_weights[places], len(keys))
    right = perplexities(groups, after[places + 1], state.token_weights[places], len(keys))
    uses, now, entering, leaving = _surroundings(state, groups, places, places + 1, len(keys))
    then = entering + lexicon.misfits_of(lengths[pairs].sum(axis=1), left, right) + leaving
    gains = uses * (now - then.min(axis=1)) - _use_costs(lexicon, np.zeros(len(keys)), uses)

    counts, moved = lexicon.counts[pairs], uses[:, None]
    spelled = lexicon.entry_costs(lexicon.spelling_costs[pairs].sum(axis=1), left, right)
    freed = (counts == moved) * _entry_costs(state)[pairs]
    spelled += (_use_costs(lexicon, counts, -moved) - freed).sum(axis=1)
    nested = lexicon.place_cost + universal_code(left) + universal_code(right)
    nested += state.pair_costs(*lexicon.misfits[pairs.T])
    nested += _use_costs(lexicon, counts, 1 - moved).sum(axis=1)
    return groups, pairs, uses, gains - np.minimum(spelled, nested), nested < spelled
