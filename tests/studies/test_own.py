"""A user's study, from `cuelex init` on."""

import os
import re
import shutil
import signal
import subprocess
import sys
import time

import pandas as pd
import pytest

from cuelex.bundled import ROOT
from cuelex.cli import main
from cuelex.errors import UserError
from cuelex.io.inputs import Input
from cuelex.io.models import load_model
from cuelex.io.tables import read_table, write_table
from cuelex.report.findings import Findings
from cuelex.studies.own.table import tabulate

ODD_WORDS = ["<script>alert(1)</script>", "=1+1", "null", "$x^$"]


@pytest.fixture(scope="module")
def finished(tmp_path_factory, workflow):
    folder = tmp_path_factory.mktemp("own") / "my study"
    assert main(["init", str(folder)]) == 0
    with (folder / "inputs/trials.tsv").open("a") as trials:
        trials.writelines(f"s01\t151\t{word}\t4\t700\t1\n" for word in ODD_WORDS)
    run = workflow(folder, "--cores", "2")
    assert run.returncode == 0, run.stdout
    return folder


@pytest.fixture
def moved(finished, tmp_path):
    return shutil.copytree(finished, tmp_path / "moved")


def edit(folder, old, new):
    config = (folder / "cuelex.yaml").read_text()
    assert old in config
    (folder / "cuelex.yaml").write_text(config.replace(old, new))


def rules_run(output):
    return sorted(re.findall(r"^(?:local)?rule (\w+):", output, re.MULTILINE))


def test_every_learner_adds_its_measures(finished):
    data = read_table(finished / "results/my_study/table/data.tsv")
    measures = ["g2l_prior", "l2l_prior", "concept_frequency", "dlm_support", "ngram_surprisal"]
    assert data[~data["word"].isin(ODD_WORDS)][measures].notna().all(axis=None)


def test_odd_words_stay_text_and_are_reported_as_left_out(finished):
    page = (finished / "results/report.html").read_text(encoding="utf-8")
    assert "<script" not in page
    assert "&lt;script&gt;" in page
    left_out = read_table(finished / "results/my_study/table/left_out.tsv")
    assert sorted(left_out["word"]) == sorted(ODD_WORDS)
    sizes = {load_model(path).n for path in finished.glob("results/my_study/fits/*.gam")}
    assert len(sizes) == 1


def test_init_overwrites_nothing(finished, capsys):
    assert main(["init", str(finished)]) == 2
    assert "exists already" in capsys.readouterr().err


def test_a_moved_folder_reruns_only_what_a_change_touches(moved, workflow):
    assert "Nothing to be done" in workflow(moved, "--dry-run").stdout
    edit(moved, "folds: 5", "folds: 3")
    last = ["all", "assemble_report", "report_own_models", "summarise_study"]
    assert rules_run(workflow(moved, "--dry-run").stdout) == last
    edit(moved, "cue_size: 3", "cue_size: 2")
    learning = ["measure_words", "tabulate_own_trials", "fit_own_model", "fit_own_model"]
    assert rules_run(workflow(moved, "--dry-run").stdout) == sorted(last + learning)


def test_a_changed_module_reruns_the_rules_that_use_it(moved, workflow, tmp_path):
    checkout = tmp_path / "checkout"
    for name in ("src", "workflow", "config", "data"):
        shutil.copytree(ROOT / name, checkout / name)
    shutil.copy(ROOT / "Snakefile", checkout)
    with (checkout / "src/cuelex/stats/crossvalidation.py").open("a") as module:
        module.write("# changed\n")
    run = workflow(moved, "--dry-run", PYTHONPATH=str(checkout / "src"))
    assert rules_run(run.stdout) == [
        "all",
        "assemble_report",
        "report_own_models",
        "summarise_study",
    ]


def test_a_killed_run_on_one_core_in_shards_ends_with_the_same_result(finished, moved, workflow):
    shutil.rmtree(moved / "results")
    edit(moved, "cue_size: 3", "cue_size: 3, shards: 2")
    command = [sys.executable, "-m", "cuelex", "run", "--cores", "1"]
    with subprocess.Popen(command, cwd=moved, start_new_session=True) as first:
        while first.poll() is None and not any(moved.glob("results/networks/**/.partial-*")):
            time.sleep(0.005)
        os.killpg(first.pid, signal.SIGSTOP)
        refused = workflow(moved)
        os.killpg(first.pid, signal.SIGKILL)
    assert refused.stdout.splitlines()[-1].endswith("another run is writing here")
    assert workflow(moved, "--cores", "1").returncode == 0
    assert not any(moved.rglob(".partial-*"))
    for table in (
        "networks/my_g2l/measures/my_trials.tsv",
        "networks/my_l2l/measures/my_trials.tsv",
    ):
        assert (moved / "results" / table).read_bytes() == (
            finished / "results" / table
        ).read_bytes()
    table = "results/my_study/models/learning_smooths.tsv"
    pd.testing.assert_frame_equal(
        read_table(moved / table), read_table(finished / table), rtol=1e-6
    )


def test_the_python_page_gives_the_workflows_measures(moved, monkeypatch):
    monkeypatch.chdir(moved)
    shutil.copy(ROOT / "data/toy/example/trials.tsv", "inputs")
    page = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    names = {}
    exec("\n".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)), names)
    from_workflow = read_table("results/my_study/table/data.tsv")[: len(names["data"])]
    assert names["data"]["g2l_prior"].tolist() == pytest.approx(from_workflow["g2l_prior"].tolist())
    assert names["comparison"].valid.preferred == "counts"


def tabulated(folder, trials, items=None, formula="rt ~ length", **trim):
    def saved(name, columns):
        write_table(pd.DataFrame(columns), folder / f"{name}.csv")
        return Input(name, (folder / f"{name}.csv",))

    joins = [{"table": saved("items", items), "by": ["word"]}] if items else []
    table, models = folder / "data.parquet", {"m": {"formula": formula}}
    tabulate("s", saved("rts", trials), joins, trim, [], models, table, Findings(folder / "found"))
    return read_table(table)


TRIALS = {"Target": ["a", "b", "c"], "RT": [500, 600, 700], "Correct": ["TRUE", "TRUE", "FALSE"]}


def test_trials_are_trimmed_and_joined_whatever_the_case_of_the_headers(tmp_path):
    items = {"WORD": ["b", "c"], "Length": [4, 5]}
    assert tabulated(tmp_path, TRIALS, items)[["word", "length"]].to_numpy().tolist() == [["b", 4]]
    assert tabulated(tmp_path, TRIALS, items, keep_errors=True)["correct"].tolist() == [1, 0]


@pytest.mark.parametrize(
    ("changed", "items", "message"),
    [
        ({"RT": [0.5, 0.6, 0.7]}, None, "looks like seconds"),
        ({"RT": [500, 0, 700]}, None, "zero, negative"),
        ({"Correct": [0, 0, 0]}, None, "no trial is left"),
        ({}, None, "models.m: no column 'length'"),
        ({}, {"word": ["a", "a"], "length": [1, 2]}, "'a' occurs more than once"),
    ],
)
def test_doubtful_trials_are_refused(tmp_path, changed, items, message):
    with pytest.raises(UserError, match=message):
        tabulated(tmp_path, TRIALS | changed, items)
