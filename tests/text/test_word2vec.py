import numpy as np
import pytest

from cuelex.errors import UserError
from cuelex.text.word2vec import train_word2vec

TOPICS = [[f"{name}{n}" for n in range(40)] for name in ("bär", "käse")]
RANDOM = np.random.default_rng(1)
CLAUSES = [RANDOM.choice(TOPICS[n % 2], 8).tolist() for n in range(2000)] + [["selten"]]


def train(seed):
    return train_word2vec(CLAUSES, dimensions=10, epochs=5, seed=seed)


def test_the_seed_fixes_the_vectors():
    assert np.array_equal(train(1)[1], train(1)[1])
    assert not np.array_equal(train(1)[1], train(2)[1])


def test_words_of_a_topic_lie_together_and_rare_words_get_no_vector():
    words, vectors = train(1)
    assert sorted(words) == sorted(TOPICS[0] + TOPICS[1])
    similarity = np.corrcoef(vectors) - 2 * np.eye(len(words))
    assert all(words[n][0] == words[near][0] for n, near in enumerate(similarity.argmax(axis=1)))


def test_too_little_text_is_refused():
    with pytest.raises(UserError, match="no word occurs 5 times"):
        train_word2vec([["ein", "Satz"]])
