from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from pytest import approx

from cuelex.errors import UserError
from cuelex.io.inputs import Input
from cuelex.report.findings import Findings
from cuelex.studies.masked_priming import lexical
from cuelex.studies.masked_priming.models import Models
from cuelex.studies.masked_priming.trials import read_experiment

TOY = Path(__file__).parents[2] / "data/toy/masked_priming"
TERMS = {"random": 's(subject, bs="re") + s(target, bs="re")', "classical": "PC2"}


def test_the_toy_run_finds_the_planted_effects(toy_claims):
    claims = toy_claims["masked_priming"]
    planted = ["classical_priming", "spelling", "spelling_p", "trial_smooths_p", "contrast_p"]
    planted += ["identity_classical_priming", "identity_classical_priming_p", "pc1_congruence"]
    assert [name for name in planted if not claims[name]["holds"]] == []
    assert claims["classical_priming_p"]["holds"] is False  # the planted priming is large


@pytest.mark.parametrize("between_targets", [True, False])
def test_the_contrast_recovers_an_advantage_of_exhaustive_primes(between_targets, tmp_path):
    rng = np.random.default_rng(1)
    subject, target = np.divmod(np.arange(30 * 24), 24)
    item_type = np.where(target < 12, "exhaustive", "partial")
    if between_targets:
        kind = np.where((subject + target) % 2, item_type, "unrelated")
    else:
        kind = np.array(["unrelated", "exhaustive", "partial"])[(subject + target) % 3]
    effects = pd.Series(kind).map({"unrelated": 0, "partial": -0.1, "exhaustive": -0.3})
    trials = pd.DataFrame(
        {
            # Exhaustive items are slower whatever their prime, which must not enter the contrast.
            "inverse_rt": effects + 0.5 * (target < 12) + rng.normal(0, 0.1, len(kind)),
            "subject": subject.astype(str),
            "target": target.astype(str),
            "prime": target.astype(str) + kind,
            "PC2": rng.normal(size=24)[target],
            "prime_type": pd.Categorical(kind, ["unrelated", "exhaustive", "partial"]),
            "priming": pd.Categorical.from_codes(1 * (kind != "unrelated"), ["u", "decomposable"]),
        }
    )
    findings = Findings(tmp_path)
    data = trials.assign(item_type=item_type) if between_targets else trials
    Models(findings, data, TERMS).exhaustive_against_partial()
    assert findings.values["contrast"] == approx(-0.2, abs=0.04)
    assert findings.values["contrast_p"] < 1e-6


def test_components_and_condition_number_match_plain_references():
    words = lexical.read_lexicon(Input("lexicon", (TOY / "lexicon.tsv",)))
    components = lexical.principal_components(words, words)
    variances, vectors = np.linalg.eigh(words.corr())
    assert components.variances == approx(variances[::-1])
    assert abs(components.loadings["PC2"].to_numpy()) == approx(abs(vectors[:, -2]))
    assert components.scores.var().tolist() == approx(variances[:-3:-1])
    assert components.loadings["PC1"]["OLD"] > 0 < components.loadings["PC2"]["Log_Freq_HAL"]
    # An intercept and one column at an angle θ have κ = cot(θ/2).
    assert lexical.condition_number(pd.DataFrame({"x": [0, 1]})) == approx(1 / np.tan(np.pi / 8))


@pytest.mark.parametrize(
    ("column", "value", "cause"),
    [
        ("prime_type", "identity", "expected each of unrelated, exhaustive, partial"),
        ("trial", 2, "subject r1 has trial 2 twice"),
        ("target", None, "row 1 has no target"),
    ],
)
def test_faults_in_own_trials_are_named(column, value, cause, tmp_path):
    trials = pd.read_csv(TOY / "unrelated.tsv", sep="\t")
    trials.loc[0, column] = value
    trials.to_csv(tmp_path / "mine.csv", index=False)
    with pytest.raises(UserError, match=rf"mine\.csv.*{cause}"):
        read_experiment(Input("trials", (tmp_path / "mine.csv",)), "unrelated")
