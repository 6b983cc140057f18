import numpy as np
import pytest

from cuelex.dlm import careful_split, frequency_split, random_split


@pytest.mark.parametrize("seed", range(4))
def test_a_careful_split_leaves_every_cue_and_feature_in_training(lexicon, seed):
    feature = np.arange(240) // 2
    test = careful_split(lexicon.C, 0.1, features=[feature], seed=seed)
    assert test.sum() == 24
    assert lexicon.seen_cues(~test).all()
    assert set(feature[~test]) == set(feature)


def test_a_careful_split_falls_short_before_it_breaks_its_rule(lexicon):
    test = careful_split(lexicon.C, 0.9)
    assert 0 < test.sum() < 216
    assert lexicon.seen_cues(~test).all()


def test_a_frequency_split_takes_the_rarest(lexicon):
    test = frequency_split(lexicon.frequency, 0.25)
    assert test.sum() == 60
    assert lexicon.frequency[test].max() <= lexicon.frequency[~test].min()
    assert frequency_split([5, 6, 1], at_most=5).tolist() == [True, False, True]


def test_a_random_split_follows_its_seed_and_keeps_to_the_eligible():
    eligible = np.arange(100) < 50
    first, again, other = (random_split(100, 0.2, seed=s, eligible=eligible) for s in (1, 1, 2))
    assert first[:50].sum() == first.sum() == 10
    assert (first == again).all() and (first != other).any()
