import numpy as np
import pytest

from cuelex.bundled import ROOT
from cuelex.errors import UserError
from cuelex.io.inputs import Input
from cuelex.report.findings import Findings
from cuelex.studies.worked_examples.convergence import approach, read_set
from cuelex.studies.worked_examples.networks import solve_networks
from cuelex.studies.worked_examples.ring import hub_cues, most_active


def test_the_printed_weights(tmp_path):
    findings = Findings(tmp_path)
    solve_networks(findings)
    assert findings.values["qaid_weights"] == pytest.approx(np.array([4, 4, 2, 1, 1]) / 12)
    assert findings.values["five_word_weights"] == pytest.approx([0.73, 0.18, 0.09], abs=0.005)


def test_hub_cues_single_out_a_block():
    block = np.pad(np.ones((3, 4), dtype=bool), 3)
    cues = hub_cues(block)
    assert sum("hub" in pair for pair in cues) == 2
    order = np.random.default_rng(1).permutation(block.size)
    assert (most_active(cues, block.ravel(), order) == block.ravel()).all()


def test_the_distance_falls_with_the_square_root_of_the_rate():
    path = ROOT / "data/toy/worked_examples/danks.tsv"
    problem, rng = read_set(Input("sets", (path,)), path), np.random.default_rng(1)
    fast, slow = (approach(*problem, rate, 1000, rng) for rate in (0.025, 0.001))
    assert fast / slow == pytest.approx(5, rel=0.3)


def test_a_set_without_cues_is_refused(tmp_path):
    (path := tmp_path / "set.csv").write_text("outcomes,frequency\nx,3\n")
    with pytest.raises(UserError, match="either cues or word"):
        read_set(Input("sets", (path,)), path)
