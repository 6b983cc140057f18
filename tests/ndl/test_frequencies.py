from collections import Counter

import numpy as np
import pytest

from cuelex.errors import UserError
from cuelex.ndl.frequencies import event_counts, events_from_frequencies, shuffled_order


def test_each_word_occurs_as_often_as_its_frequency():
    events = events_from_frequencies(["ab", "null", "c"], [3, 5, 0], n=2)
    assert Counter(outcomes[0] for _, outcomes in events) == {"ab": 3, "null": 5}
    assert {tuple(cues) for cues, outcomes in events if outcomes == ["ab"]} == {("#a", "ab", "b#")}
    assert events.outcomes == ["ab", "null", "c"]


def test_homophones_share_an_outcome():
    events = events_from_frequencies([["z", "aɪ̯", "t", "ə"]] * 2, [2, 1])
    assert (len(events), len(events.outcomes), len(events.cues)) == (3, 1, 4)


def test_the_order_depends_on_the_seed_alone_and_is_mixed():
    first, again, other = (shuffled_order([3000, 1000], seed=seed) for seed in (1, 1, 2))
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)
    assert np.allclose(first.reshape(4, -1).mean(axis=1), 0.25, atol=0.05)


def test_uniform_counts_keep_the_total_and_include_unattested_words():
    assert event_counts([10, 2, 0], "uniform").tolist() == [4, 4, 4]
    assert event_counts([1, 0, 0], "uniform").tolist() == [1, 1, 1]
    assert event_counts([10, 2, 0], "uniform", total=300).tolist() == [100, 100, 100]


def test_proportions_are_scaled_to_a_total():
    assert event_counts([0.03, 0.01], total=100).tolist() == [75, 25]


@pytest.mark.parametrize(
    ("frequencies", "options", "cause"),
    [
        ([1, -1], {}, "word 2: .* not -1"),
        ([np.nan, 1], {}, "word 1"),
        ([0, 0], {}, "no word"),
        ([0.03, 7], {}, "never be presented"),
        ([1e15, 1], {}, "GB of memory"),
        ([1], {}, "as many frequencies"),
        ([1, 1], {"weighting": "types"}, "choose from"),
    ],
)
def test_bad_lists_are_refused(frequencies, options, cause):
    with pytest.raises(UserError, match=cause):
        events_from_frequencies(["a", "b"], frequencies, **options)
