import numpy as np
import pytest
from scipy import sparse

from cuelex.errors import UserError
from cuelex.linear import elimination, solve


def problem(seed, rows, columns):
    """Zipfian binary cues, with a duplicated and an unused column, and Zipfian weights."""
    rng = np.random.default_rng(seed)
    inputs = (rng.random((rows, columns)) < 1.2 / np.arange(2, columns + 2)).astype(float)
    inputs[:, 3], inputs[:, -1] = inputs[:, 2], 0
    return inputs, rng.normal(size=(rows, 5)), 1 / rng.permutation(np.arange(1, rows + 1))


def reference(inputs, targets, weights, ridge):
    root, columns = np.sqrt(weights)[:, None], inputs.shape[1]
    stacked = np.vstack([root * inputs, np.sqrt(ridge) * np.eye(columns)])
    goals = np.vstack([root * targets, np.zeros((columns, targets.shape[1]))])
    return np.linalg.lstsq(stacked, goals, rcond=1e-10)[0]


@pytest.mark.parametrize("shape", [(300, 40), (60, 150), (900, 500)])
@pytest.mark.parametrize("ridge", [0.0, 0.02])
@pytest.mark.parametrize("weighted", [False, True])
def test_every_route_equals_a_dense_svd_solution(shape, ridge, weighted, monkeypatch):
    monkeypatch.setattr(elimination, "SPARSE_COST", 20)
    inputs, targets, weights = problem(1, *shape)
    expected = reference(inputs, targets, weights if weighted else np.ones(shape[0]), ridge)
    options = {"weights": weights if weighted else None, "ridge": ridge}
    cues = sparse.csr_array(inputs)
    for found in (
        solve(inputs, targets, **options),
        solve(cues, sparse.csr_matrix(targets), **options),
        solve(cues, targets, direct_limit=0, **options),
    ):
        np.testing.assert_allclose(found, expected, rtol=0, atol=1e-8)


def test_elimination_shrinks_a_sparse_system():
    cues = sparse.csr_array(problem(2, 2000, 2000)[0])
    reduced = elimination.eliminate(sparse.csr_array(cues.T @ cues + sparse.eye_array(2000)))
    assert reduced.core.shape[0] < 1200


def test_counts_as_weights_equal_repeated_rows():
    inputs, targets, _ = problem(3, 50, 30)
    counts = np.random.default_rng(3).integers(0, 4, 50)
    repeated = solve(inputs.repeat(counts, axis=0), targets.repeat(counts, axis=0))
    for limit in (0, 100):
        found = solve(sparse.csr_array(inputs), targets, weights=counts, direct_limit=limit)
        np.testing.assert_allclose(found, repeated, atol=1e-8)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"ridge": -1}, "ridge"),
        ({"weights": [1, -1]}, "weights"),
        ({"targets": np.full((2, 1), np.nan)}, "missing"),
        ({"targets": np.ones((3, 1))}, "same rows"),
    ],
)
def test_bad_arguments_are_named(change, message):
    with pytest.raises(UserError, match=message):
        solve(**{"inputs": np.eye(2), "targets": np.ones((2, 1))} | change)
