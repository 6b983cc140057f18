import pytest

from cuelex.lm import boundary_score


def test_scores_are_averaged_over_words_against_the_best_alternative():
    gold = {
        "walkers": [["walk", "er", "s"]],
        "unlocks": [["unlock", "s"], ["un", "lock", "s"]],
        "corner": [["corner"]],
        "cats": [["cat", "s"]],
        "a": [["a"]],
    }
    proposed = {
        "walkers": ["walk", "ers"],
        "unlocks": ["un", "lock", "s"],
        "corner": ["corn", "er"],
        "cats": ["cats"],
    }
    score = boundary_score(proposed, gold)
    precision, recall = (1 + 1 + 0 + 1) / 4, (0.5 + 1 + 1 + 0) / 4
    assert (score.precision, score.recall) == (precision, recall)
    assert score.f_score == pytest.approx(2 / (1 / precision + 1 / recall))
