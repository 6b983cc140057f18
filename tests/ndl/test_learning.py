import numpy as np
import pytest

from cuelex.errors import UserError
from cuelex.ndl import Events, Rule, Windows, learn, learn_activations, learn_plainly
from cuelex.ndl.redundancy import redundant_cues

DIRECTIONS = ["forward", "backward"]


def random_events(seed, n_cues=70, n_outcomes=75, n_steps=600, counts=False):
    """Zipfian events, some with no cue or outcome, several outcomes, or a repeated name."""
    rng = np.random.default_rng(seed)
    types = [
        (
            [f"c{i}" for i in rng.integers(n_cues, size=rng.integers(7))],
            [f"o{i}" for i in rng.integers(n_outcomes, size=rng.integers(4))],
        )
        for _ in range(120)
    ]
    order = (rng.zipf(1.2, n_steps) - 1) % len(types)
    repeats = rng.choice([0, 1, 2, 300], n_steps, p=[0.1, 0.6, 0.29, 0.01]) if counts else None
    return Events.from_lists(types, order, repeats)


def assert_same(weights, expected):
    ours = weights.to_frame().loc[expected.cues, expected.outcomes]
    assert weights.values.shape == expected.values.shape
    assert np.abs(expected.values).max() > 0.01
    np.testing.assert_allclose(ours, expected.to_frame(), rtol=0, atol=1e-13)


def test_the_plain_learner_on_two_events_worked_by_hand():
    events = Events.from_lists([(["a", "b"], ["x"]), (["b"], ["y"])])
    weights = learn_plainly(events, Rule(0.5, alpha={"a": 0.5}, rate_absent=0.1, lam=2))
    assert weights.values.tolist() == [[0.5, 0.9], [0.0, 1.0]]


@pytest.mark.parametrize("direction", DIRECTIONS)
@pytest.mark.parametrize("counts", [False, True])
@pytest.mark.parametrize(
    "rule", [Rule(), Rule(0.6, alpha=0.5, lam=3), Rule(0.05, alpha={"c1": 3, "c2": 0, "c3": 0.5})]
)
def test_fast_equals_plain(direction, counts, rule):
    events = random_events(1, counts=counts)
    assert_same(learn(events, rule, direction=direction), learn_plainly(events, rule))


@pytest.mark.parametrize("rate_absent", [0, 0.02])
def test_unequal_rates_run_forward(rate_absent):
    events, rule = random_events(2, n_cues=10, counts=True), Rule(0.1, rate_absent=rate_absent)
    assert_same(learn(events, rule), learn_plainly(events, rule))
    with pytest.raises(UserError, match="must run forward"):
        learn(events, rule, direction="backward")


@pytest.mark.parametrize("direction", DIRECTIONS)
def test_thread_count_changes_no_bit(direction):
    events = random_events(3)
    one, five = (learn(events, direction=direction, threads=n).values for n in (1, 5))
    assert one.tobytes() == five.tobytes()


@pytest.mark.parametrize("direction", DIRECTIONS)
def test_chosen_outcomes_equal_those_of_the_whole_network(direction):
    events = random_events(4)
    chosen = events.outcomes[::-7]
    part = learn(events, outcomes=[*chosen, "never"], direction=direction).to_frame()
    assert part[chosen].equals(learn(events, direction=direction).to_frame()[chosen])
    assert not part["never"].any()


@pytest.mark.parametrize("direction", DIRECTIONS)
def test_continuing_equals_learning_at_once(direction):
    first, second = list(random_events(5, 40, 90)), list(random_events(6, 80, 30))
    start = learn(Events.from_lists(first))
    before = start.values.copy()
    weights = learn(Events.from_lists(second), start=start, direction=direction)
    assert_same(weights, learn_plainly(Events.from_lists(first + second)))
    assert np.array_equal(start.values, before)
    assert weights.record["number_events"] == "600 | 600"


@pytest.mark.parametrize("direction", DIRECTIONS)
@pytest.mark.parametrize("background", [False, True])
def test_windows(direction, background):
    tokens = np.random.default_rng(7).zipf(1.3, 800) % 41 - 1
    windows = Windows([f"w{i}" for i in range(40)], tokens)
    if background:
        expected = [({*cues, "always"}, outcomes) for cues, outcomes in windows]
        windows = windows.with_background("always")
        assert [(set(cues), outcomes) for cues, outcomes in windows] == expected
    assert_same(learn(windows, direction=direction), learn_plainly(windows))


def test_windows_stop_at_the_edge_of_a_passage():
    windows = Windows(["a", "b", "c"], np.array([0, 1, 0, -1, 2, -1]))
    assert list(windows) == [(["b"], ["a"]), (["a"], ["b"]), (["b"], ["a"]), ([], ["c"])]


@pytest.mark.parametrize("direction", DIRECTIONS)
def test_long_events_and_many_cues(direction):
    cues = [f"c{i}" for i in range(300 if direction == "backward" else 70_000)]
    events = Events.from_lists([(cues, ["x"]), (cues[-3:], ["y"])], [0, 1, 0])
    rule = Rule(1e-5, lam=1e4)
    assert_same(learn(events, rule, direction=direction), learn_plainly(events, rule))


@pytest.mark.parametrize("rule", [Rule(), Rule(rate_absent=0.03)])
def test_activations_without_the_matrix(rule):
    events = random_events(8).with_background()
    queries = [["c1", "c2", "<background>"], ["c3", "unseen"], []]
    frame = learn_plainly(events, rule).to_frame()
    expected = [frame.reindex(query).sum() for query in queries]
    np.testing.assert_allclose(learn_activations(events, queries, rule), expected, atol=1e-13)
    np.testing.assert_allclose(learn(events, rule).activations(queries), expected, atol=1e-13)


def test_a_huge_count_reaches_the_asymptote():
    events = Events.from_lists([(["a", "b"], ["x"])], repeats=[10**7])
    np.testing.assert_allclose(learn(events).values, 0.5)


def test_divergence_is_refused_with_the_largest_safe_rate():
    events = Events.from_words(["hand", "unpresented"], [0] * 500)
    with pytest.raises(UserError, match=r"diverge.*4 cues.*below 0\.5"):
        learn(events, Rule(0.51))
    np.testing.assert_allclose(learn(events, Rule(0.48)).values[0, :4], 0.25)


@pytest.mark.parametrize("rate", [0, -1, float("nan"), float("inf")])
def test_impossible_rates(rate):
    with pytest.raises(UserError, match="learning rate"):
        Rule(rate)


def test_indices_out_of_range_never_reach_the_kernel():
    with pytest.raises(UserError, match="outside"):
        Events.from_words(["a"], [1])
    with pytest.raises(UserError, match="outside"):
        Windows(["a"], np.array([0, 1]))


def test_a_matrix_too_large_is_refused_at_once():
    with pytest.raises(UserError, match="GB"):
        learn(Windows([str(i) for i in range(10**6)], np.array([0, 1])))


def test_redundant_cues_are_added_up_from_the_others(monkeypatch):
    rng = np.random.default_rng(9)
    words = ["".join(rng.choice(list("abcdefg"), rng.integers(1, 8))) for _ in range(120)]
    events = Events.from_words(words, rng.integers(len(words), size=500))
    redundant, sums = redundant_cues(events.cue_matrix)
    cues = events.cue_matrix.toarray()
    assert len(redundant) > 0.9 * (cues.shape[1] - np.linalg.matrix_rank(cues))
    assert np.array_equal(cues[:, redundant], cues @ sums.T)
    assert not sums[:, redundant].nnz
    monkeypatch.setattr("cuelex.ndl.learning._UPDATES_PER_SEARCH", 0)
    assert_same(learn(events, direction="backward"), learn_plainly(events))
