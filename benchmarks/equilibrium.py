"""Danks equilibria: beside the usual pseudoinverse, and alone at 20,000 cues."""

import argparse

import numpy as np
from timing import print_table, time_call

from cuelex.ndl import Events, equilibrium

N_OUTCOMES = 200


def lexicon(n_cues):
    """Three words a cue, with Zipfian frequencies. Every 50th cue has a twin: the rank is short."""
    rng = np.random.default_rng(1)
    n_words, free = 3 * n_cues, n_cues - n_cues // 50
    chances = 1 / np.arange(10, free + 10)
    drawn = rng.choice(free, (n_words, 7), p=chances / chances.sum())
    drawn[:, 0] = np.arange(n_words) % free
    twins = {50 * i: f"twin{i}" for i in range(n_cues - free)}
    twins = {cue % free + cue // free: name for cue, name in twins.items()}
    cues = [[*map(str, row), *(twins[c] for c in row if c in twins)] for row in drawn.tolist()]
    counts = np.ceil(1e6 / rng.permutation(np.arange(1, n_words + 1)))
    words = [[f"word{i}"] for i in range(n_words)]
    return Events.from_lists(zip(cues, words, strict=True), repeats=counts)


def equations(events):
    """Danks's system: the probabilities of cues, and of outcomes, given each cue."""
    seen = events.cue_matrix.T * events.repeats
    seen = seen / seen.sum(axis=1)[:, None]
    return seen @ events.cue_matrix, (seen @ events.outcome_matrix[:, :N_OUTCOMES]).toarray()


def pseudoinverse(events):
    cues, outcomes = equations(events)
    return np.linalg.pinv(cues.toarray(), rcond=1e-12) @ outcomes


def measure(n_cues, with_peer):
    events = lexicon(n_cues)
    ours, weights = time_call(lambda: equilibrium(events, outcomes=events.outcomes[:N_OUTCOMES]))
    cues, outcomes = equations(events)
    residual = np.abs(cues @ weights.values.T - outcomes).max()
    row = [f"{len(events.cues):,}", f"{ours:.2f} s", f"{residual:.0e}"]
    if not with_peer:
        return [*row, "", "", ""]
    theirs, expected = time_call(lambda: pseudoinverse(events))
    difference = np.abs(weights.values.T - expected).max()
    return [*row, f"{theirs:.2f} s", f"{theirs / ours:.0f}×", f"{difference:.0e}"]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true")
    small, large = (800, 3000) if parser.parse_args().quick else (4000, 20_000)
    measure(100, with_peer=False)  # imports and compilation
    print_table(
        ["Cues", "cuelex", "Largest residual", "NumPy's pinv", "Speed-up", "Largest difference"],
        [measure(small, with_peer=True), measure(large, with_peer=False)],
    )
