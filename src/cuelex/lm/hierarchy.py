"""A state of Categories-MAP: a hierarchical lexicon, a corpus written with it, and their cost."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from cuelex.lm.categories import (
    EDGE,
    SHORTEST_CONTEXT,
    cheapest_pair,
    memberships,
    perplexities,
    transition_costs,
)
from cuelex.lm.viterbi import best_paths
from cuelex.lm.words import Sequences

SPELLED = -1  # in `parts`: the morph is stored as letters


@dataclass(frozen=True)
class Lexicon:
    """Morphs, each stored as letters or as two other morphs, and how each is used."""

    morphs: list[str]
    parts: np.ndarray  # (morphs, 2)
    counts: np.ndarray  # uses in the corpus and as a part
    left: np.ndarray  # the perplexity of what precedes
    right: np.ndarray
    threshold: float  # the perplexity at which a morph is half affix-like

    @cached_property
    def letters(self) -> Sequences:
        return Sequences.from_words(self.morphs)

    @cached_property
    def category_shares(self) -> np.ndarray:
        return self.counts @ self._memberships / self.counts.sum()

    @cached_property
    def misfits(self) -> np.ndarray:
        """−ln P(category | morph) / P(category): by Bayes' rule, what a category adds to a cost."""
        return np.log(self.category_shares / self._memberships)

    def misfits_of(self, lengths: np.ndarray, left: np.ndarray, right: np.ndarray) -> np.ndarray:
        """The same for morphs that are not in the lexicon yet."""
        return np.log(self.category_shares / memberships(lengths, left, right, self.threshold))

    @cached_property
    def pointer_costs(self) -> np.ndarray:
        return np.log(self.counts.sum() / self.counts)

    @cached_property
    def emissions(self) -> np.ndarray:
        """−ln P(morph | category)."""
        return self.pointer_costs[:, None] + self.misfits

    @cached_property
    def composite(self) -> np.ndarray:
        return self.parts[:, 0] != SPELLED

    @cached_property
    def form_costs(self) -> tuple[float, float]:
        """The cost of saying that a morph is spelled out, and that it has parts."""
        share = (self.composite.sum() + 1) / (len(self.morphs) + 2)
        return -math.log(1 - share), -math.log(share)

    @cached_property
    def letter_costs(self) -> tuple[np.ndarray, float]:
        """By code point, with one more entry for unseen letters; and the cost of the end mark."""
        spelled = self.letters.symbols[~self.composite[self.letters.owners]]
        counts = np.bincount(spelled, minlength=self.letters.symbols.max() + 2)
        ends = np.sum(~self.composite)
        total = len(spelled) + ends
        return np.log(total / np.maximum(counts, 0.5)), math.log(total / ends)

    @cached_property
    def spelling_costs(self) -> np.ndarray:
        """Of each morph's letters alone."""
        return np.bincount(self.letters.owners, self.letter_costs[0][self.letters.symbols])

    def entry_costs(self, spelling: np.ndarray, left: np.ndarray, right: np.ndarray) -> np.ndarray:
        """What one more spelled-out morph adds to the lexicon's cost."""
        form = self.form_costs[0] + spelling + self.letter_costs[1]
        return self.place_cost + form + universal_code(left) + universal_code(right)

    @cached_property
    def place_cost(self) -> float:
        """One more morph lengthens the code of frequencies, and allows more orders of morphs."""
        n = len(self.morphs)
        return math.log(max(self.counts.sum() - n, 1) / n) - math.log(n + 1)

    @cached_property
    def _memberships(self) -> np.ndarray:
        return memberships(self.letters.lengths, self.left, self.right, self.threshold)


@dataclass(frozen=True)
class State:
    """The training words as morphs with categories, and the lexicon that this implies."""

    lexicon: Lexicon
    corpus: Sequences  # each word's morphs
    weights: np.ndarray  # per word
    categories: np.ndarray  # per morph token
    part_categories: np.ndarray  # (morphs, 2); meaningful where the morph has parts

    @cached_property
    def token_weights(self) -> np.ndarray:
        return self.weights[self.corpus.owners]

    @cached_property
    def neighbour_categories(self) -> tuple[np.ndarray, np.ndarray]:
        return neighbours(self.corpus, self.categories, EDGE)

    @cached_property
    def transition_counts(self) -> np.ndarray:
        inner = self.part_categories[self.lexicon.composite]
        before, _ = self.neighbour_categories
        last = self.categories[self.corpus.offsets[1:] - 1]
        pairs = np.r_[before * 5 + self.categories, last * 5 + EDGE, inner[:, 0] * 5 + inner[:, 1]]
        weights = np.r_[self.token_weights, self.weights, np.ones(len(inner))]
        return np.bincount(pairs, weights, 25).reshape(5, 5)

    @cached_property
    def transitions(self) -> np.ndarray:
        return transition_costs(self.transition_counts)

    @cached_property
    def first_part_costs(self) -> np.ndarray:
        """−ln P(category) of a morph's first part."""
        counts = np.bincount(self.part_categories[self.lexicon.composite, 0], minlength=EDGE) + 1
        return np.log(counts.sum() / counts)

    def pair_costs(self, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        """The cost of storing morphs as two parts with these misfits, less the parts' pointers."""
        costs, _ = cheapest_pair(self.first_part_costs + first, self.transitions, second)
        return self.lexicon.form_costs[1] + costs

    @cached_property
    def form_costs(self) -> np.ndarray:
        """Of each morph as it is stored now."""
        lexicon = self.lexicon
        first, second = self.part_categories.T
        as_parts = lexicon.emissions[lexicon.parts, self.part_categories].sum(axis=1)
        as_parts += (
            lexicon.form_costs[1] + self.first_part_costs[first] + self.transitions[first, second]
        )
        as_letters = lexicon.form_costs[0] + lexicon.spelling_costs + lexicon.letter_costs[1]
        return np.where(lexicon.composite, as_parts, as_letters)

    @cached_property
    def token_costs(self) -> np.ndarray:
        """Of entering each token's category, and of the morph's misfit with it."""
        before, _ = self.neighbour_categories
        misfits = self.lexicon.misfits[self.corpus.symbols, self.categories]
        return self.transitions[before, self.categories] + misfits

    @cached_property
    def cost(self) -> float:
        """−ln P(lexicon) P(corpus | lexicon), in nats."""
        lexicon = self.lexicon
        n, tokens = len(lexicon.morphs), lexicon.counts.sum()
        frequencies = math.lgamma(tokens) - math.lgamma(n) - math.lgamma(tokens - n + 1)
        entries = self.form_costs + universal_code(lexicon.left) + universal_code(lexicon.right)
        morphs = self.token_costs + lexicon.pointer_costs[self.corpus.symbols]
        ends = self.transitions[self.categories[self.corpus.offsets[1:] - 1], EDGE]
        corpus = np.sum(self.token_weights * morphs) + np.sum(self.weights * ends)
        return float(corpus + entries.sum() + frequencies - math.lgamma(n + 1))

    def revised(self, corpus: Sequences, morphs: list[str], parts: np.ndarray) -> "State":
        """The state with another corpus or lexicon, estimated and tagged anew."""
        lexicon, corpus = estimate(morphs, parts, corpus, self.weights, self.lexicon.threshold)
        return tag(lexicon, corpus, self.weights, self.transitions, self.first_part_costs)

    def retagged(self) -> "State":
        return tag(self.lexicon, self.corpus, self.weights, self.transitions, self.first_part_costs)


def estimate(
    morphs: list[str], parts: np.ndarray, corpus: Sequences, weights: np.ndarray, threshold: float
) -> tuple[Lexicon, Sequences]:
    """The lexicon of the morphs that are in use, and the corpus in its numbering."""
    used = np.zeros(len(morphs), bool)
    reached = corpus.symbols
    while len(reached):
        used[reached] = True
        reached = parts[used & (parts[:, 0] != SPELLED)].ravel()
        reached = reached[~used[reached]]
    numbers = np.append(np.cumsum(used) - 1, SPELLED)
    morphs, parts = [morphs[i] for i in np.flatnonzero(used).tolist()], numbers[parts[used]]
    corpus = replace(corpus, symbols=numbers[corpus.symbols])

    n, pairs = len(morphs), parts[parts[:, 0] != SPELLED]
    context = contexts(np.fromiter(map(len, morphs), int))
    before, after = neighbours(corpus, context[corpus.symbols], n)
    uses = np.r_[weights[corpus.owners], np.ones(len(pairs))]
    firsts, seconds = (np.r_[corpus.symbols, part] for part in pairs.T)
    left = perplexities(seconds, np.r_[before, context[pairs[:, 0]]], uses, n)
    right = perplexities(firsts, np.r_[after, context[pairs[:, 1]]], uses, n)
    counts = np.bincount(firsts, uses, n) + np.bincount(pairs[:, 1], minlength=n)
    return Lexicon(morphs, parts, counts, left, right, threshold), corpus


def tag(
    lexicon: Lexicon,
    corpus: Sequences,
    weights: np.ndarray,
    transitions: np.ndarray,
    first_part_costs: np.ndarray,
) -> State:
    """Give the tokens, and the morphs' parts, their most probable categories."""
    first, second = lexicon.misfits[lexicon.parts.T]
    _, of_parts = cheapest_pair(first_part_costs + first, transitions, second)
    return State(
        lexicon, corpus, weights, best_categories(corpus, lexicon.misfits, transitions), of_parts
    )


def best_categories(corpus: Sequences, misfits: np.ndarray, transitions: np.ndarray) -> np.ndarray:
    """Tagging is segmenting in which the letters are morphs, and each morph is one letter."""
    alone = Sequences(np.arange(len(misfits)), np.arange(len(misfits) + 1))
    return best_paths(corpus, alone, misfits, transitions).categories


def contexts(lengths: np.ndarray) -> np.ndarray:
    """Each morph's number as a neighbour, or −1 if it is too short to count as one."""
    return np.where(lengths >= SHORTEST_CONTEXT, np.arange(len(lengths)), -1)


def neighbours(corpus: Sequences, values: np.ndarray, edge: int) -> tuple[np.ndarray, np.ndarray]:
    """For each token, the value of the token before it and after it in its word, or `edge`."""
    before, after = np.roll(values, 1), np.roll(values, -1)
    before[corpus.offsets[:-1]] = after[corpus.offsets[1:] - 1] = edge
    return before, after


def universal_code(n: np.ndarray) -> np.ndarray:
    """Rissanen's code length for a number of at least 1, in nats."""
    bits, term = np.full(np.shape(n), math.log2(2.865)), n
    for _ in range(4):
        term = np.log2(np.maximum(term, 1))
        bits += term
    return bits * math.log(2)
