"""The whole workflow: on toy data, and when sources are lacking."""

import csv
import re

import pytest

from cuelex.bundled import ROOT
from cuelex.claims import COLUMNS, read_claims
from cuelex.pipeline.config import load_config


def claims_of(results):
    with (results / "claims.tsv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def test_the_toy_run_judges_every_claim_as_no_evidence(toy_results):
    claims = claims_of(toy_results)
    assert list(claims[0]) == COLUMNS
    assert len(claims) == sum(len(read_claims(path)) for path in ROOT.glob("data/claims/*.tsv"))
    assert {claim["data"] for claim in claims} == {"toy"}
    assert {claim["verdict"] for claim in claims} <= {"demo", "not run"}
    # The German experiment's rule runs on the simulated and the contrast trials instead.
    lacking = {claim["obtained"] for claim in claims if "your own file" in claim["obtained"]}
    assert lacking == {"needs your own file, as inputs.german_trials.path"}


def test_the_example_recovers_what_was_planted(toy_claims):
    assert [claim["holds"] for claim in toy_claims["example"].values()] == [True] * 5


def test_the_report_is_one_file_with_working_links(toy_results):
    page = (toy_results / "report.html").read_text(encoding="utf-8")
    addresses = re.findall(r'(?:src|href)="([^"]*)"', page)
    assert all(address.startswith(("#", "data:image/png")) for address in addresses)
    assert {a[1:] for a in addresses if a[0] == "#"} <= set(re.findall(r'id="([^"]*)"', page))
    assert all(f'id="{study}"' in page for study in load_config({})["run"])


def test_a_second_run_does_nothing(toy_results, workflow):
    again = workflow(toy_results.parents[1], "--configfile", "config/toy.yaml")
    assert "Nothing to be done" in again.stdout, again.stdout


def test_an_unreachable_source_is_not_run_and_is_tried_again(tmp_path, workflow):
    (tmp_path / "cuelex.yaml").write_text("run: [elp]")
    finished = workflow(tmp_path)
    assert finished.returncode == 0, finished.stdout
    assert {claim["verdict"] for claim in claims_of(tmp_path / "results")} == {"not run"}
    assert "supply the source languager" in finished.stdout

    (tmp_path / "cache/languager").mkdir(parents=True)
    (tmp_path / "cache/languager/english.rda").write_text("not the registered file")
    finished = workflow(tmp_path)
    assert finished.returncode != 0
    assert "english.rda: wrong checksum" in finished.stdout.splitlines()[-1]


@pytest.mark.parametrize("arguments", [["elp"], ["--config", "require_all=True"], ["fetch"]])
def test_an_unreachable_source_fails_a_run_that_requires_it(tmp_path, workflow, arguments):
    (tmp_path / "cuelex.yaml").write_text("run: [elp]")
    finished = workflow(tmp_path, *arguments)
    assert finished.returncode != 0
    assert re.match("cuelex: error: source .*CUELEX_OFFLINE", finished.stdout.splitlines()[-1])
    assert not (tmp_path / "results/report.html").exists()


def test_a_mistake_in_the_config_is_one_line(tmp_path, workflow):
    (tmp_path / "cuelex.yaml").write_text("networks: {english_g2l: {rte: 0.1}}")
    finished = workflow(tmp_path, "example")
    assert finished.returncode == 2
    assert finished.stdout.splitlines()[-1] == (
        "cuelex: error: config, networks.english_g2l: unknown key 'rte'; did you mean 'rate'?"
    )
