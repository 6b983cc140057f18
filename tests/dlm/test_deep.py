import numpy as np
import pytest

from cuelex.dlm import accuracy, careful_split, learn_deep


@pytest.mark.parametrize("production", [False, True])
def test_gradients_equal_finite_differences(lexicon, production):
    inputs, targets = (lexicon.S, lexicon.C) if production else (lexicon.C, lexicon.S)
    network = learn_deep(inputs, targets, hidden=7, epochs=2)
    network.parameters = [array.astype(float) for array in network.parameters]
    for array, gradient in zip(network.parameters, network.gradients(inputs, targets), strict=True):
        direction = 1e-7 * np.random.default_rng(0).normal(size=array.shape)
        before = network.loss(inputs, targets)
        array += direction
        change = network.loss(inputs, targets) - before
        assert change == pytest.approx((gradient * direction).sum(), rel=1e-3)


def test_it_learns_what_no_linear_mapping_can():
    inputs = np.random.default_rng(0).normal(size=(2000, 2))
    targets = inputs.prod(axis=1, keepdims=True)
    network = learn_deep(inputs[200:], targets[200:], hidden=64, rate=0.02)
    assert np.mean((network(inputs[:200]) - targets[:200]) ** 2) < 0.05 * targets.var()


def test_it_stops_early_and_produces_new_regular_forms(lexicon):
    test = careful_split(lexicon.C)
    G = lexicon.production("deep", ~test, hidden=200, epochs=500)
    assert len(G.losses) == np.argmin(G.losses) + 4 < 500
    assert accuracy(lexicon.produce(G, test))["at1"] > 0.7


def test_with_no_words_set_aside_it_memorises_arbitrary_meanings(lexicon):
    meanings = np.random.default_rng(0).normal(size=lexicon.S.shape)
    stopped, memorised = (
        learn_deep(lexicon.C, meanings, hidden=200, rate=0.02, epochs=200, validation=share)
        for share in (0.2, 0)
    )
    assert stopped.loss(lexicon.C, meanings) > 5 * memorised.loss(lexicon.C, meanings)
