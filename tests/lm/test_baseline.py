import json
import math
from collections import Counter
from itertools import combinations, pairwise
from pathlib import Path

import numpy as np
import pytest

from cuelex.errors import UserError
from cuelex.io.segmentations import read_morph_model
from cuelex.io.wordlists import pseudo_counts
from cuelex.lm import DAMPENINGS, Baseline, boundary_score
from cuelex.lm.baseline_search import search
from cuelex.lm.words import Sequences

REFERENCE = Path(__file__).parent / "reference"
MORFESSOR = json.loads((REFERENCE / "morfessor.json").read_bytes())


@pytest.mark.parametrize(("name", "weight"), [("tiny", 1), ("plain", 1), ("weighted", 0.5)])
def test_costs_and_viterbi_equal_morfessors(name, weight):
    theirs = MORFESSOR["given"][name]
    rows = theirs["segmentations"]
    model = Baseline.from_segmentations(
        {w: s for _, w, s in rows}, {w: c for c, w, _ in rows}, weight
    )
    assert model.cost == pytest.approx(theirs["cost"], abs=1e-6)
    for smoothing, answers in theirs["viterbi"].items():
        morphs, costs = zip(*answers.values(), strict=True)
        assert model.surprisal(answers, float(smoothing)) == pytest.approx(costs, abs=1e-9)
        assert model.segment(answers, float(smoothing)) == list(morphs)


def test_reads_a_model_that_morfessor_wrote():
    cost = read_morph_model(REFERENCE / "model.txt").cost
    assert cost == pytest.approx(MORFESSOR["given"]["plain"]["cost"], abs=1e-6)


@pytest.mark.parametrize("dampening", DAMPENINGS)
def test_training_gets_as_low_as_morfessor(toy_counts, dampening):
    assert Baseline.train(toy_counts, dampening).cost < 1.003 * MORFESSOR["trained"][dampening]


def test_finds_the_toy_languages_morphs(toy_counts, toy_gold):
    assert boundary_score(Baseline.train(toy_counts).segmentations, toy_gold).f_score > 0.8


def random_words(seed, n):
    rng = np.random.default_rng(seed)
    return ["".join(rng.choice(list("aab한c"), rng.integers(1, 12))) for _ in range(n)]


def test_a_seed_repeats_exactly_and_another_differs():
    words = list(pseudo_counts("de", 1, 2500))  # invented words are too easy for a seed to matter
    first, again, other = (Baseline.train(words, seed=seed) for seed in (1, 1, 2))
    assert first.segmentations == again.segmentations != other.segmentations


def test_the_search_loses_no_letter_as_its_table_grows():
    rng = np.random.default_rng(0)
    stems = ["".join(rng.choice(list("abcdefgh"), 4)) for _ in range(40)]
    words = sorted({*stems, *("".join(rng.choice(stems, 12)) for _ in range(1500))})
    _, starts, lengths, counts = search(Sequences.from_words(words), np.ones(len(words)), 1.0, rng)
    text, letters = "".join(words), Counter()
    for start, length, count in zip(starts, lengths, counts, strict=True):
        letters.update(text[start : start + length] * count)
    assert letters == Counter(text)


@pytest.mark.parametrize("seed", range(3))
def test_a_string_has_one_analysis_wherever_it_ends_a_word(seed):
    """Morfessor stores a text model's words as right-branching trees, and needs this."""
    analyses = {}
    for word, morphs in Baseline.train(random_words(seed, 300)).segmentations.items():
        assert "".join(morphs) == word
        for i, morph in enumerate(morphs):
            assert analyses.setdefault("".join(morphs[i:]), morphs[i:]) == morphs[i:]
            assert analyses.setdefault(morph, [morph]) == [morph]


def test_unsmoothed_surprisal_is_the_least_over_all_segmentations():
    model = Baseline.train(random_words(5, 200))
    total = model.morph_counts.sum() + model.weights.sum()
    costs = dict(zip(model.morphs, np.log(total / model.morph_counts), strict=True))
    for word, surprisal in zip(model.words[:30], model.surprisal(model.words[:30], 0), strict=True):
        n = len(word)
        cuts = ((0, *inner, n) for k in range(n) for inner in combinations(range(1, n), k))
        least = min(sum(costs.get(word[i:j], math.inf) for i, j in pairwise(cut)) for cut in cuts)
        assert surprisal == pytest.approx(least + math.log(total / model.weights.sum()))
    assert np.isfinite(model.surprisal(["xyz", "x" * 500], 0)).all()


def test_a_lower_corpus_weight_gives_fewer_morphs(toy_counts):
    low, high = (Baseline.train(toy_counts, corpus_weight=w) for w in (1, 10))
    assert len(low.morphs) < len(high.morphs)


def test_bad_arguments():
    with pytest.raises(UserError, match="do not spell"):
        Baseline.from_segmentations({"cats": ["cat", "z"]})
    with pytest.raises(UserError, match="corpus weight"):
        Baseline.train(["a"], corpus_weight=0)
    with pytest.raises(UserError, match="smoothing"):
        Baseline.train(["a"]).surprisal(["a"], -1)
