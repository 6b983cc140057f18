from collections import Counter

import numpy as np
import pytest

from cuelex.text.corpus import BREAK, Corpus
from cuelex.text.tokens import tokenize


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("‘Don’t,’ said the toil-worn man—twice", "don't said the toil worn man twice"),
        ("Ba\u0308r STRAẞE Sil\u00adbe _stressed_", "bär straße silbe stressed"),
        ("the 2nd of 1,000", "the of"),
        ("हिन्दी भाषा। 한국어, ΟΔΟΣ می\u200cروم", "हिन्दी भाषा 한국어 οδος می\u200cروم"),
    ],
)
def test_tokens(text, tokens):
    assert tokenize(text) == tokens.split(" ")


def passages_of(corpus):
    text = " ".join("|" if token == BREAK else corpus.words[token] for token in corpus.tokens)
    return [tuple(passage.split()) for passage in text.split("|")[:-1]]


@pytest.fixture
def lines(monkeypatch):
    monkeypatch.setattr("cuelex.text.corpus._BATCH_CHARACTERS", 200)
    monkeypatch.setattr("cuelex.text.corpus._BATCH_PASSAGES", 17)
    rng = np.random.default_rng(1)
    return ["".join(rng.choice(list("abÄ'-1 \u00a0\t."), rng.integers(30))) for _ in range(300)]


def test_a_corpus_holds_the_tokens_of_its_passages(lines):
    corpus = Corpus.from_passages(lines)
    assert passages_of(corpus) == [tuple(tokens) for tokens in map(tokenize, lines) if tokens]
    assert (np.diff(corpus.counts()) <= 0).all()


def test_the_shuffle_depends_on_the_seed_and_not_on_the_order_of_files(lines):
    corpus = Corpus.from_passages(lines)
    shuffled = passages_of(corpus.shuffled(1))
    assert Counter(shuffled) == Counter(passages_of(corpus))
    assert shuffled == passages_of(Corpus.from_passages(lines[::-1]).shuffled(1))
    assert shuffled != passages_of(corpus.shuffled(2))


def test_a_share_is_the_start_of_the_same_shuffle(lines):
    corpus = Corpus.from_passages(lines)
    part = corpus.shuffled(1, 0.25)
    assert passages_of(part) == passages_of(corpus.shuffled(1))[: len(passages_of(part))]
    assert 0 <= part.counts().sum() - corpus.counts().sum() / 4 < 15
    assert part.counts().min() > 0


def test_a_very_long_passage_is_cut():
    corpus = Corpus.from_passages(["b", "a " * 25_000, "b"])
    assert list(map(len, passages_of(corpus))) == [1, 10_000, 10_000, 5_000, 1]
