import numpy as np
import pytest
from scipy import sparse

from cuelex.errors import UserError
from cuelex.linear import widrow_hoff


@pytest.mark.parametrize("inputs_as", [np.asarray, sparse.csr_array])
@pytest.mark.parametrize("targets_as", [np.asarray, sparse.csr_array])
def test_equals_the_rule_applied_event_by_event(inputs_as, targets_as):
    rng = np.random.default_rng(0)
    inputs = rng.normal(size=(20, 9)) * (rng.random((20, 9)) < 0.4)
    targets, start = rng.normal(size=(20, 4)), rng.normal(size=(9, 4))
    order = rng.integers(0, 20, 500)
    expected = start.copy()
    for row in order:
        expected += 0.05 * np.outer(inputs[row], targets[row] - inputs[row] @ expected)
    found = widrow_hoff(inputs_as(inputs), targets_as(targets), order, rate=0.05, start=start)
    np.testing.assert_allclose(found, expected, atol=1e-12)


def test_a_diverging_rate_and_an_unknown_row_are_refused():
    inputs, targets = np.ones((2, 4)), np.ones((2, 1))
    with pytest.raises(UserError, match=r"below 0\.5"):
        widrow_hoff(inputs, targets, rate=0.6)
    with pytest.raises(UserError, match="row numbers"):
        widrow_hoff(inputs, targets, [2], rate=0.1)
