import numpy as np
import pytest
from scipy import sparse

from cuelex.dlm import accuracy, score, scoring


@pytest.mark.parametrize("kind", [np.asarray, sparse.csr_array])
def test_equals_the_whole_correlation_matrix(kind, monkeypatch):
    monkeypatch.setattr(scoring, "BLOCK_CELLS", 1)
    rng = np.random.default_rng(0)
    candidates = rng.random((90, 40)) * (rng.random((90, 40)) < 0.3)
    targets = rng.permutation(90)[:50]
    predicted = candidates[targets] + rng.normal(0.3, 0.8, (50, 40))
    r = np.corrcoef(predicted, candidates)[:50, 50:]
    own = r[np.arange(50), targets]
    found = score(predicted, kind(candidates), targets, neighbours=8)
    np.testing.assert_allclose(found["correlation"], own)
    np.testing.assert_array_equal(found["rank"], 1 + (r > own[:, None]).sum(axis=1))
    np.testing.assert_array_equal(found["best"], r.argmax(axis=1))
    np.testing.assert_allclose(found["density"], np.sort(r)[:, -8:].mean(axis=1))
    np.testing.assert_allclose(found["norm"], np.abs(predicted).sum(axis=1))
    assert 0.1 < accuracy(found)["at1"] < accuracy(found)["at10"] < 1


def test_differences_below_single_precision_still_decide():
    rng = np.random.default_rng(1)
    candidates = rng.normal(size=50) + 1e-4 * rng.normal(size=(30, 50))
    assert score(candidates, candidates)["rank"].eq(1).all()


def test_homographs_are_right_and_other_ties_go_to_the_first():
    vectors = np.array([[1.0, 0, 0], [0, 1, 0], [0, 0, 1], [0, 0, 1], [0, 0, 1]])
    found = score(vectors[[1, 1, 2, 3, 4]], vectors, forms=["bank", "bank", "a", "a", "b"])
    assert found["rank"].tolist() == [1, 1, 1, 1, 3]
    assert found["best"].tolist() == [1, 1, 2, 2, 2]
    assert found["correlation"][0] == pytest.approx(-0.5)


def test_a_constant_prediction_is_wrong_and_tokens_weigh_by_frequency():
    found = score(np.array([[0.1, 0.1, 0.1], [0, 0, 0], [0, 0, 2]]), np.eye(3))
    assert accuracy(found, [1, 1, 6], at=[10]) == {"at10": 1 / 3, "tokens_at10": 0.75}
