from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from cuelex.bundled import ROOT
from cuelex.io.inputs import Input
from cuelex.io.tables import read_table
from cuelex.pipeline.generalisation.experiment import Experiment
from cuelex.pipeline.generalisation.variations import summarise
from cuelex.studies.compounds.words import with_constituents

TOY = ROOT / "data/toy/lexicon"


def experiment(table, **design):
    defaults = {"grams": 3, "share": 0.25, "ridge": 0.02, "sample": 50, "seed": 1}
    return Experiment.load(table, Input("vectors", (TOY / "vectors.vec",)), defaults | design)


def test_real_counts_are_split_at_the_limit_and_pseudo_counts_by_share():
    table = read_table(TOY / "inflected.tsv")
    real = experiment(table, split="frequency", at_most=5)
    assert (real.test == (table["frequency"] <= 5)).all()
    assert (replace(real, repeat=1).test != real.test).any()
    pseudo = experiment(table.eval("frequency = frequency * 1.01"), split="frequency", at_most=5)
    assert pseudo.test.sum() == len(table) // 4


def test_only_compounds_are_held_out_and_their_vectors_reach_neither_mapping():
    table = with_constituents(read_table(TOY / "compounds.tsv"), {"air": 3})
    run = experiment(table, split="random")
    assert table["left"][run.test].notna().all()
    fit = run.fit("endstate")
    np.testing.assert_allclose(fit.null, run.null.comprehension(train=~run.test), atol=1e-9)
    run.lexicon.S[run.test] = 99
    np.testing.assert_array_equal(run.fit("endstate").F, fit.F)


def test_the_interval_over_splits_is_students():
    values = [0.4, 0.45, 0.43, 0.5]
    table = pd.DataFrame({"learning": "a", "split": range(4), "words": 9, "at1": values})
    expected = stats.ttest_1samp(values, 0).confidence_interval()
    assert summarise(table, ["learning"]).loc[0, ["low", "high"]].tolist() == pytest.approx(
        expected
    )


@pytest.mark.parametrize(
    ("study", "claim"),
    [
        ("lexicon", "own_endstate"),
        ("lexicon", "common_endstate_3"),
        pytest.param(
            "finnish",
            "ending_first_in_f",
            marks=pytest.mark.xfail(strict=True, reason="half the toy cells: some share an ending"),
        ),
        ("malay", "own_cue_first"),
        ("malay", "train_log_frequency_effect"),
        ("malay", "analogue_test_length_effect"),
    ],
)
def test_the_workflow_finds_what_the_toy_data_were_given(toy_claims, study, claim):
    assert toy_claims[study][claim]["holds"]


def test_an_ending_of_one_cell_alone_is_closest_to_its_centroid(toy_results):
    endings = pd.read_csv(toy_results / "finnish/comprehension/endings.tsv", sep="\t")
    assert endings.query("cell == 'sg tra'")["best_rank"].tolist() == [1, 1]  # in F and in G
