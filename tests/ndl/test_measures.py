import numpy as np
import pandas as pd
import pytest
from scipy.spatial.distance import cdist
from scipy.stats import median_abs_deviation

from cuelex.errors import UserError
from cuelex.ndl import (
    Network,
    Rule,
    concept_frequency,
    g2l_measures,
    l2l_cosines,
    l2l_measures,
    learn_plainly,
)
from cuelex.ndl.design import Design, combine
from cuelex.ndl.measures import Shard
from cuelex.text.corpus import Corpus
from cuelex.text.ngrams import ngrams

NORMS = {"l1": lambda x: np.abs(x).sum(), "l2": np.linalg.norm, "mad": median_abs_deviation}


@pytest.fixture(scope="module")
def corpus():
    rng = np.random.default_rng(1)
    words = ["".join(rng.choice(list("abdeikn"), rng.integers(1, 7))) for _ in range(150)]
    passages = [rng.zipf(1.25, rng.integers(1, 12)) % len(words) for _ in range(400)]
    return Corpus.from_passages(" ".join(words[i] for i in passage) for passage in passages)


@pytest.mark.parametrize("saved", [False, True])
@pytest.mark.parametrize(("norm", "background"), [("l1", False), ("l2", True), ("mad", False)])
def test_g2l_measures_follow_their_definitions(corpus, saved, norm, background):
    events = Design(cue_size=2, background=background).events(corpus)
    plain = learn_plainly(events)
    weights, size = plain.to_frame(), NORMS[norm]
    words = [*corpus.words[:45], corpus.words[3], "abzz"]
    primes = words[::-1]
    table = g2l_measures(Network(plain if saved else events), words, primes, norm=norm)

    def activations(word):
        return weights.reindex([*ngrams(word, 2), "<background>"]).sum()

    expected = [
        [
            activations(word).get(word, np.nan),
            size(activations(word)),
            size(weights[word]) if word in weights else np.nan,
            activations(prime).get(word, np.nan),
            size(activations(prime)),
        ]
        for word, prime in zip(words, primes, strict=True)
    ]
    np.testing.assert_allclose(table.filter(like="g2l"), expected, rtol=0, atol=1e-12)
    assert table["unseen_cues"].tolist() == [0] * 46 + [3]
    assert table["prime_unseen_cues"].tolist() == [3] + [0] * 46
    if not saved:
        assert table["corpus_frequency"].tolist()[:45] == corpus.counts()[:45].tolist()


@pytest.mark.parametrize(("saved", "vocabulary"), [(False, 20), (False, 999), (True, 999)])
def test_l2l_measures_follow_their_definitions(corpus, saved, vocabulary):
    windows = Design("l2l").events(corpus)
    plain = learn_plainly(windows)
    weights = plain.to_frame()
    words, primes = corpus.words[10:50], corpus.words[60:20:-1]
    network = Network(plain if saved else windows)
    table = l2l_measures(
        network, [*words, "zz"], [*primes, "zz"], vocabulary=vocabulary, threshold=0.6
    )

    space = sorted({*corpus.words[:vocabulary], *words, *primes})
    vectors = weights.loc[space, space]
    cosines = pd.DataFrame(1 - cdist(vectors, vectors, "cosine"), space, space)
    expected = {
        "l2l_prior": weights[words].abs().sum(),
        "l2l_diversity": weights.loc[words].abs().sum(axis=1),
        "semantic_density": (cosines[words] > 0.6).sum() - 1,
        "semantic_typicality": 1 - cdist(vectors.loc[words], [vectors.mean()], "cosine")[:, 0],
        "semantic_similarity": np.diag(cosines.loc[words, primes]),
    }
    assert expected["semantic_density"].nunique() > 3
    for name, values in expected.items():
        np.testing.assert_allclose(table[name], [*values, np.nan], rtol=0, atol=1e-12)


def test_cosines_over_all_outcomes(corpus):
    windows, words = Design("l2l").events(corpus), corpus.words[5:45]
    rows = learn_plainly(windows).to_frame().loc[words]
    cosines = l2l_cosines(Network(windows), ["zz", *words])
    assert list(cosines) == words
    np.testing.assert_allclose(cosines, 1 - cdist(rows, rows, "cosine"), atol=1e-12)


@pytest.mark.parametrize("kind", ["g2l", "l2l"])
@pytest.mark.parametrize("precision", ["double", "single"])
def test_shards_and_threads_change_no_bit(corpus, kind, precision):
    design = Design(kind, precision=precision, vocabulary=50, threshold=0.5)
    words = [*corpus.words[::-1], "zz"]
    items = pd.DataFrame({"word": words, "prime": words[::-1]})
    alone = design.table([design.part(design.network(corpus, 1), items)], 1)
    network = design.network(corpus, 3)
    for count in (2, 7):
        merged = design.table(
            [design.part(network, items, Shard(i, count)) for i in range(count)], 3
        )
        pd.testing.assert_frame_equal(merged, alone, check_exact=True)


@pytest.mark.parametrize("kind", ["g2l", "l2l"])
def test_single_precision_is_close(corpus, kind):
    items = pd.DataFrame({"word": corpus.words})
    designs = Design(kind), Design(kind, precision="single")
    double, single = (d.table([d.part(d.network(corpus, 1), items)]) for d in designs)
    assert not double.equals(single)
    np.testing.assert_allclose(single, double, rtol=1e-5, atol=1e-7)


def test_words_are_found_as_the_corpus_was_tokenised():
    text = ["Don’t Bär bär"]
    words = ["DON'T", "Ba\u0308r"]
    for lower, counts in ((True, [1, 2]), (False, [0, 1])):
        network = Design().network(Corpus.from_passages(text, lower), 1)
        assert g2l_measures(network, words)["corpus_frequency"].tolist() == counts


def test_a_share_of_a_frequency_list_knows_only_what_it_presented():
    events = Design(share=0.01).events({"aa": 199, "bb": 1})
    assert (len(events), events.outcomes, events.cues) == (2, ["aa"], ["#aa", "aa#"])
    with pytest.raises(UserError, match="running text"):
        Design("l2l").events({"aa": 1})


def test_concept_frequency_is_the_residual():
    predictors = pd.DataFrame({"a": [0, 1, 2, 3, np.nan]})
    residual = np.array([1, -1, -1, 1, np.nan])
    np.testing.assert_allclose(
        concept_frequency(5 + 2 * predictors["a"] + residual, predictors), residual
    )
    assert np.isnan(concept_frequency([1, 2], predictors[:2])).all()


def test_concept_frequency_counts_a_repeated_word_once(corpus):
    def combined(words):
        g2l, l2l = (Network(Design(kind).events(corpus), Rule()) for kind in ("g2l", "l2l"))
        measured = {"a": g2l_measures(g2l, words), "b": l2l_measures(l2l, words)}
        return combine(pd.Series(words), measured)["concept_frequency"]

    once = combined(corpus.words[:30])
    assert once.abs().max() > 0.01
    np.testing.assert_allclose(combined(corpus.words[:30] + corpus.words[:1] * 9)[:30], once)
