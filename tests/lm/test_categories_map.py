import math
import re
from collections import Counter, defaultdict
from itertools import combinations, pairwise, product

import numpy as np
import pytest

from cuelex.lm import DAMPENINGS, Baseline, CategoriesMAP, boundary_score
from cuelex.lm.categories import EDGE, transition_costs
from cuelex.lm.categories_search import search
from cuelex.lm.hierarchy import SPELLED, estimate, tag
from cuelex.lm.trie import NEW, known_halves
from cuelex.lm.words import Sequences

GRAMMAR = re.compile("((prefix)*(stem)+(suffix)*)+")


@pytest.fixture(scope="module")
def baseline(toy_counts):
    return Baseline.train(toy_counts, "log")


@pytest.fixture(scope="module")
def state(baseline):
    words = Sequences.from_words(baseline.words)
    return search(words, baseline.weights, baseline.morphs, baseline.analyses, 10)


@pytest.fixture(scope="module")
def model(baseline):
    return CategoriesMAP.from_baseline(baseline)


def plain_cost(state):
    """Creutz & Lagus's posterior, term by term, from the analyses and the parts alone."""
    morphs, parts = state.lexicon.morphs, state.lexicon.parts.tolist()
    tokens = list(zip(state.corpus.symbols.tolist(), state.categories.tolist(), strict=True))
    edge = [(None, EDGE)]
    chains = [
        (edge + word + edge, w)
        for word, w in zip(state.corpus.group(tokens), state.weights, strict=True)
    ]
    inner = [
        list(zip(p, c, strict=True))
        for p, c in zip(parts, state.part_categories.tolist(), strict=True)
        if p[0] >= 0
    ]
    counts, moves, left, right = Counter(), Counter(), defaultdict(Counter), defaultdict(Counter)
    uses = Counter()
    for chain, weight in chains + [(pair, 1) for pair in inner]:
        for morph, category in chain:
            if morph is not None:
                counts[morph] += weight
                uses[morph, category] += weight
        for (a, c), (b, d) in pairwise(chain):
            moves[c, d] += weight
            if a is None or len(morphs[a]) > 3:
                left[b][a] += weight
            if b is None or len(morphs[b]) > 3:
                right[a][b] += weight

    def code(counter):
        return -sum(n * math.log(n / counter.total()) for n in counter.values())

    def perplexity(counter):
        return math.exp(code(counter) / counter.total()) if counter else 1

    def universal(n):
        return universal(math.log2(n)) + math.log(n) if n > 1 else math.log(2.865)

    cost, given = 0, {}
    for m, morph in enumerate(morphs):
        before, after = perplexity(left[m]), perplexity(right[m])
        cost += universal(before) + universal(after)
        like = [1 / (1 + math.exp(-x)) for x in (after - 10, 2 * (len(morph) - 3), before - 10)]
        none = math.prod(1 - x for x in like)
        given[m] = [x * x / sum(y * y for y in like) * (1 - none) for x in like] + [none]
    totals = [sum(given[m][c] * counts[m] for m in counts) for c in range(4)]
    cost -= sum(n * math.log(given[m][c] * counts[m] / totals[c]) for (m, c), n in uses.items())
    for (c, _), n in moves.items():
        options = {0: 3, EDGE: 3}.get(c, 5)  # a prefix and a word's start bar suffix and end
        cost -= n * math.log((n + 0.5) / (sum(moves[c, d] for d in range(5)) + options / 2))
    firsts = Counter(pair[0][1] for pair in inner)
    cost -= sum(n * math.log((n + 1) / (len(inner) + 4)) for n in firsts.values())
    cost += code(Counter("".join(m + "$" for m, p in zip(morphs, parts, strict=True) if p[0] < 0)))
    size, total = len(morphs), int(counts.total())
    cost -= sum(n * math.log((n + 1) / (size + 2)) for n in (len(inner), size - len(inner)))
    return cost + math.log(math.comb(total - 1, size - 1)) - math.log(math.factorial(size))


def test_the_cost_equals_a_plain_reference(state):
    assert state.lexicon.composite.any()
    assert state.cost == pytest.approx(plain_cost(state), rel=1e-9)


@pytest.fixture
def gain(baseline, state):
    """What the search saves, in nats, over tagging Baseline's morphs as they are."""
    flat = np.full((len(baseline.morphs), 2), SPELLED)
    lexicon, corpus = estimate(baseline.morphs, flat, baseline.analyses, baseline.weights, 10)
    start = tag(lexicon, corpus, baseline.weights, transition_costs(np.zeros((5, 5))), np.zeros(4))
    return start.retagged().retagged().cost - state.cost


@pytest.mark.xfail(strict=True, reason="it saves 47 nats on the toy words")
def test_the_search_saves_100_nats(gain):
    assert gain > 100


def test_the_search_lowers_the_cost_and_keeps_the_words(baseline, state, gain):
    assert gain > 1
    morphs = state.lexicon.morphs
    spelled = state.corpus.group([morphs[i] for i in state.corpus.symbols])
    assert list(map("".join, spelled)) == baseline.words
    for morph, (a, b) in zip(morphs, state.lexicon.parts, strict=True):
        assert a == b == SPELLED or morphs[a] + morphs[b] == morph


def test_emissions_and_transitions_are_distributions(state):
    assert np.exp(-state.lexicon.emissions).sum(axis=0) == pytest.approx(1)
    assert np.exp(-state.transitions).sum(axis=1) == pytest.approx(1)


def test_surprisal_is_the_least_over_all_paths(model, baseline):
    emissions = dict(zip(model.morphs, model.lexicon.emissions, strict=True))
    transitions = transition_costs(model.transition_counts)

    def costs(word):
        for k in range(4):
            for inner in combinations(range(1, len(word)), k):
                morphs = [word[i:j] for i, j in pairwise((0, *inner, len(word)))]
                if set(morphs) <= emissions.keys():
                    for path in product(range(4), repeat=k + 1):
                        moves = sum(transitions[step] for step in pairwise((EDGE, *path, EDGE)))
                        yield moves + sum(
                            emissions[m][c] for m, c in zip(morphs, path, strict=True)
                        )

    words = baseline.words[::20]
    assert model.surprisal(words, 0) == pytest.approx([min(costs(word)) for word in words])


def test_order_matters_here_but_not_to_baseline(toy_counts):
    stem = next(iter(toy_counts))
    flat = Baseline.train(toy_counts)
    words = [stem + "ssa", "ssa" + stem]
    assert np.ptp(flat.surprisal(words)) < 1e-9
    assert np.diff(CategoriesMAP.from_baseline(flat).surprisal(words)) > 5


def test_opens_the_frequent_words_that_baseline_keeps_whole(baseline, model, toy_gold):
    flat, ours = (
        boundary_score(dict(zip(toy_gold, each.segment(toy_gold), strict=True)), toy_gold).f_score
        for each in (baseline, model)
    )
    assert ours > max(flat, 0.85)


@pytest.mark.parametrize("dampening", DAMPENINGS)
@pytest.mark.parametrize("n", [1, 2, 5, 300])
def test_any_word_gets_a_grammatical_analysis(n, dampening):
    rng = np.random.default_rng(n)
    words = ["".join(rng.choice(list("aab한c"), rng.integers(1, 1 + min(n, 12)))) for _ in range(n)]
    model = CategoriesMAP.train({word: rng.pareto(0.5) for word in words}, dampening)
    words += ["x", "xa", "abx" * 30]
    for smoothing in (0, 1):
        assert np.isfinite(model.surprisal(words, smoothing)).all()
        for word, morphs, categories in zip(words, *model.analyse(words, smoothing), strict=True):
            assert "".join(morphs) == word and all(morphs)
            assert len(categories) == len(morphs) and GRAMMAR.fullmatch("".join(categories))
    assert model.segment([]) == []


def test_a_seed_repeats_exactly(model, toy_counts):
    assert CategoriesMAP.train(toy_counts, "log").to_dict() == model.to_dict()


def test_known_halves_are_the_dictionarys(baseline):
    numbers = {morph: i for i, morph in enumerate(baseline.morphs)}
    cuts = [
        (m[:k], m[k:]) if k < len(m) else ("", "") for m in numbers for k in range(1, len(m) + 1)
    ]
    expected = [[numbers.get(half, NEW) for half in cut] for cut in cuts]
    assert np.column_stack(known_halves(Sequences.from_words(baseline.morphs))).tolist() == expected
