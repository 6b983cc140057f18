import json

import numpy as np
import pandas as pd
import pytest

from cuelex.cli import main
from cuelex.io.vectors import write_vectors

WORDS = ["null", "nulls", "cat", "cats", "Bär", "Bärs", "dog", "dogs"]


@pytest.fixture
def dlm(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    write_vectors(WORDS, np.random.default_rng(0).normal(size=(8, 20)), tmp_path / "v.vec")
    pd.DataFrame({"word": [*WORDS, "zzz"], "frequency": range(9, 0, -1)}).to_csv(
        "w.csv", index=False
    )

    def run(*arguments):
        status = main(["dlm", "w.csv", "--vectors", "v.vec", *arguments])
        output = capsys.readouterr()
        if status:
            return output.err
        return json.loads(output.out) if "--json" in arguments else output.out

    return run


def test_json_has_accuracies_and_lists_words_with_no_vector(dlm):
    results = dlm("--json")
    assert results["train"] == {"words": 8, "at1": 1, "at10": 1, "tokens_at1": 1, "tokens_at10": 1}
    assert results["missing"] == ["zzz"]
    assert "test" not in results
    assert "no vector (1): zzz" in dlm()


def test_held_out_words_measures_and_mapping(dlm, tmp_path):
    (tmp_path / "t.csv").write_text("word\ndog\ndogs\n")
    results = dlm("--json", "--test", "t.csv", "-o", "m.tsv", "--mapping", "F.tsv")
    assert results["test"] == dlm("--json", "--test-frequency", "3")["test"]
    assert (results["test"]["with_unseen_cues"], results["test"]["at10"]) == (2, 0)
    measures = pd.read_table("m.tsv", keep_default_na=False).set_index("word")
    assert measures.loc["dogs", ["set", "unseen_cues"]].tolist() == ["test", 4]
    F = pd.read_table("F.tsv").set_index("cue")
    assert F.loc[["#ca", "cat", "at#"]].sum().abs().sum() == pytest.approx(
        measures["l1_norm"]["cat"]
    )


@pytest.mark.parametrize("learning", ["frequency", "incremental", "deep"])
def test_each_learner_produces_better_than_chance(dlm, learning):
    assert dlm("--json", "--production", "--learning", learning)["train"]["at1"] > 1 / 8


@pytest.mark.parametrize(
    ("table", "arguments", "message"),
    [
        ("word,frequency\ncat,2\ndog,-1\n", [], "row 2"),
        ("word\ncat\n", ["--learning", "frequency"], "no column 'frequency'"),
        ("word\ncat\ndog\n", ["--split", "careful"], "holds out none"),
        ("word\ncat\n", ["--learning", "incremental", "--rate", "1"], "diverge"),
        ("word\ncat\n", ["--rate", "1"], "does not apply"),
    ],
)
def test_faults_are_one_line(dlm, tmp_path, table, arguments, message):
    (tmp_path / "w.csv").write_text(table)
    error = dlm(*arguments)
    assert message in error and error.count("\n") == 1
