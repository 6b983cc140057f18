from collections import defaultdict

import numpy as np
import pandas as pd
import pytest

from cuelex.bundled import ROOT
from cuelex.errors import UserError
from cuelex.io.inputs import Input
from cuelex.ndl import Rule, learn
from cuelex.studies.order.classes import ClassLearning
from cuelex.studies.order.language import draw_trials, read_language, uniphones
from cuelex.studies.order.nouns import NounLearning

PRINTED = ROOT / "data/printed/hoppe-2020-language.tsv"


@pytest.fixture(scope="module")
def nouns():
    return read_language(Input("language", (PRINTED,)))


def delta_rule(trials, outcomes, weights=None):
    """Equations 1 to 3 of the paper, on a dictionary."""
    weights = defaultdict(float, weights or {})
    for cues, present in trials:
        for outcome in outcomes:
            error = (outcome in present) - sum(weights[cue, outcome] for cue in {*cues, "constant"})
            for cue in {*cues, "constant"}:
                weights[cue, outcome] += 0.01 * error
    return weights


def support(weights, cues, outcomes):
    return max(0, sum(weights[cue, o] for cue in {*cues, "constant"} for o in outcomes))


def test_the_printed_transcription():
    assert uniphones("oksham") == ("#o", "k", "sh", "a", "m#")
    assert uniphones("ennovis") == ("#e", "n", "o", "v", "i", "s#")


def test_each_412_trials_are_the_experiments_list(nouns):
    order = draw_trials(nouns, 900, np.random.default_rng(1))
    assert len(order) == 900
    assert list(np.bincount(order[412:824])) == list(nouns["frequency"])
    assert list(order[:412]) != list(order[412:824])


def test_simulation_1_follows_equation_4(nouns):
    order, task = draw_trials(nouns, 150, np.random.default_rng(1)), ClassLearning(nouns)
    got = task.accuracy(*map(learn, task.events(order, order)))
    seen = [
        ([n.marker], [*n.distinct, *n.overlapping, *n.phones, n.object])
        for n in nouns.iloc[order].itertuples()
    ]
    pre = delta_rule(seen, task.features)
    post = delta_rule([trial[::-1] for trial in seen], task.markers)
    first, second, third, _ = task.sets["overlapping"]
    target, *rivals = (support(pre, ["marker2"], one) for one in (second, first, third))
    assert got[1, 0, 1] == pytest.approx(np.mean([target / (target + r) for r in rivals]))
    # Class 4 has the same form as class 2, so its marker is no competitor.
    target, *rivals = (support(post, second, [f"marker{c}"]) for c in (2, 1, 3))
    assert got[1, 1, 1] == pytest.approx(np.mean([target / (target + r) for r in rivals]))


def test_simulation_2_follows_equation_5(nouns):
    order = draw_trials(nouns, 120, np.random.default_rng(1))
    got = NounLearning(nouns, Rule(0.01), 0.25).accuracy(order, order)
    seen = [([*n.overlapping, *n.phones], [n.object]) for n in nouns.iloc[order].itertuples()]
    everything, plants = list(nouns["object"]), list(nouns["object"][8:16])
    later = [trial for trial in seen[30:] if trial[1][0] in plants]
    pre = delta_rule(later, plants, delta_rule(seen[:30], everything))
    post = delta_rule(seen, everything)
    kanjur = [*nouns["overlapping"][8], *nouns["phones"][8]]

    def chance(weights, among):
        return support(weights, kanjur, ["rose"]) / sum(
            support(weights, kanjur, [o]) for o in among
        )

    assert got[0, :, 8] == pytest.approx([chance(pre, plants), chance(post, plants)])
    assert got[1, :, 8] == pytest.approx([chance(pre, plants), chance(post, everything)])


@pytest.mark.parametrize(
    ("column", "value", "cause"),
    [
        ("frequency", "0", "whole numbers"),
        ("object", "cat", "same object"),
        ("distinct", "other", "share their features"),
        ("class", "", "'class' has an empty cell"),
    ],
)
def test_an_inconsistent_language_is_refused(tmp_path, column, value, cause):
    table = pd.read_csv(PRINTED, sep="\t", dtype=str)
    table.loc[0, column] = value
    table.to_csv(tmp_path / "language.csv", index=False)
    with pytest.raises(UserError, match=cause):
        read_language(Input("language", (tmp_path / "language.csv",)))
