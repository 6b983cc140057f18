import numpy as np
import pytest

from cuelex.errors import UserError
from cuelex.ndl.choice import luce_choice, pairwise_choice


def test_negative_activations_count_as_none():
    assert luce_choice([0.6, 0.2, -0.5]) == pytest.approx([0.75, 0.25, 0])


def test_only_alternatives_on_offer_compete():
    assert luce_choice([0.6, 0.2, 0.2], among=[0, 1, 1]) == pytest.approx([0, 0.5, 0.5])


def test_without_support_the_choice_is_a_guess():
    assert luce_choice([0.9, -1, 0], among=[0, 1, 1]) == pytest.approx([0, 0.5, 0.5])
    assert pairwise_choice(0.0, [0.0, -1.0, 0.0]) == 0.5


def test_probabilities_sum_to_one_and_ignore_scale():
    activations = np.random.default_rng(1).normal(size=(20, 7, 3))
    assert luce_choice(activations).sum(axis=-1) == pytest.approx(1)
    assert luce_choice(activations * 40) == pytest.approx(luce_choice(activations))


def test_pairwise_choice_averages_over_competitors():
    got = pairwise_choice([0.6, 0.1], [[0.2, -0.3], [0.1, 0.3]])
    assert got == pytest.approx([(0.75 + 1) / 2, (0.5 + 0.25) / 2])


def test_a_missing_activation_is_not_taken_for_a_guess():
    assert np.isnan(luce_choice([np.nan, 0.0])).all()


def test_an_empty_choice_is_refused():
    with pytest.raises(UserError, match="alternative"):
        luce_choice([1.0, 2.0], among=[0, 0])
    with pytest.raises(UserError, match="competitor"):
        pairwise_choice(1.0, [])
