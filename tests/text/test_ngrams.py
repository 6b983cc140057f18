import numpy as np
import pytest

from cuelex.errors import UserError
from cuelex.text.ngrams import cue_matrix, ngrams


def cue_sets(result):
    return [{result.cues[j] for j in np.flatnonzero(row)} for row in result.matrix.toarray()]


def test_conventions():
    assert ngrams("banana") == ["#ba", "ban", "ana", "nan", "na#"]
    assert ngrams("Ba\u0308r") == ["#Bä", "Bär", "är#"]
    assert ngrams("a", 4) == ["#a#"]
    assert ngrams("qaid", 2, boundary="") == ["qa", "ai", "id"]
    assert ngrams(["ts", "uː"]) == ["#.ts.uː", "ts.uː.#"]
    assert ngrams("") == []


@pytest.mark.parametrize("n", [1, 2, 3, 4, 30])
@pytest.mark.parametrize("boundary", ["#", ""])
@pytest.mark.parametrize("phones", [False, True])
def test_matrix_holds_each_words_ngrams_in_order_of_first_occurrence(n, boundary, phones):
    rng = np.random.default_rng(n)
    units = ["a", "t", "s", "ts", "ä", "한", "#", "𝒳"]
    words = [rng.choice(units, rng.integers(0, 40)).tolist() for _ in range(60)]
    words = words if phones else ["".join(word) for word in words]
    result = cue_matrix(words, n, boundary=boundary, separator="")
    expected = [ngrams(word, n, boundary=boundary, separator="") for word in words]
    assert cue_sets(result) == [set(cues) for cues in expected]
    assert result.cues == list(dict.fromkeys(cue for cues in expected for cue in cues))
    assert set(result.matrix.data) == {1.0}


def test_unseen_cues_are_counted():
    result = cue_matrix(["hand", "zzzz", "and"], cues=["nd#", "unused", "and", "#ha"])
    assert cue_sets(result) == [{"#ha", "and", "nd#"}, set(), {"and", "nd#"}]
    assert result.unseen.tolist() == [1, 3, 1]


def test_repeats_can_be_counted():
    assert cue_matrix(["banana"], count_repeats=True).matrix.toarray().tolist() == [[1, 1, 2, 1, 1]]


def test_no_words_and_bad_size():
    assert cue_matrix([]).matrix.shape == (0, 0)
    with pytest.raises(UserError, match="at least 1"):
        cue_matrix(["a"], 0)
