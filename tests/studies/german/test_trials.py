import pandas as pd
import pytest

from cuelex.bundled import ROOT
from cuelex.claims import read_claims
from cuelex.errors import UserError
from cuelex.io.inputs import Input
from cuelex.studies.german.item_means import analyse_primed, analyse_unprimed
from cuelex.studies.german.network import Network
from cuelex.studies.german.trials import analyse_experiment, analyse_simulated


@pytest.fixture
def quick(findings):
    findings.figure = lambda *arguments, **options: None
    return findings


def analyse(findings, source, predictors, settings):
    used = {key: settings[key] for key in ("trimming", "offsets", "models")}
    analyse_experiment(findings, source, predictors, **used)


def test_a_users_trials_settle_every_claim_and_show_the_effects_they_were_made_with(
    toy, predictors, settings, quick
):
    analyse(quick, toy("trials.tsv"), predictors, settings)
    claims = read_claims(ROOT / "data/claims/german.tsv")
    needed = {claim["claim"] for claim in claims if claim["analysis"] == "experiment"}
    assert needed - set(quick.values) == set(quick.reasons) == {"ratings"}
    table = pd.read_csv(quick.folder / "table2_coefficients.tsv", sep="\t", index_col=0)
    for name, planted in {"transparent": -0.3, "opaque": -0.1, "form": 0}.items():
        row = table.loc[f"condition{name}"]
        assert abs(row["estimate"] - planted) < 3 * row["se"]
    assert quick.values["transparency_z"] < -1.96


def test_planted_effects_are_recovered_and_the_planted_measure_matters_most(
    predictors, settings, quick
):
    measures = {"log_activation": 0, "log_preactivation": 0, "cosine": -0.6}
    simulation = settings["simulation"] | {"measures": measures, "subjects": 48}
    analyse_simulated(quick, predictors, simulation, settings["offsets"], settings["models"])
    assert quick.values["recovery"] < 3
    assert quick.values["deciles_morphology"] < 0.05
    full, activation, cosine, preactivation = quick.values["table6_order"]
    assert cosine > max(full, activation, preactivation) + 10
    assert quick.values["learning_gain"] > 0


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda t: t.assign(rt=t["rt"] / 1000), "looks like seconds"),
        (lambda t: t.assign(rt=t["rt"].mask(t.index == 3, 0)), "zero, negative"),
        (lambda t: pd.concat([t, t.head(1)]), "subject s1 has trial .* more than once"),
        (lambda t: t.assign(correct=0), "no trial is left"),
    ],
)
def test_bad_trials_are_refused(toy, predictors, settings, quick, tmp_path, change, cause):
    change(pd.read_csv(toy("trials.tsv").path, sep="\t")).to_csv(tmp_path / "t.csv", index=False)
    with pytest.raises(UserError, match=cause):
        analyse(quick, Input("t", (tmp_path / "t.csv",)), predictors, settings)


def test_frequent_toy_words_are_faster_by_their_activation(toy, lexicon_file, settings, quick):
    analyse_unprimed(
        quick, toy("unprimed.tsv"), lexicon_file, settings["network"], settings["offsets"]
    )
    assert quick.values["activation"] < -0.5


def test_priming_that_follows_pre_activation_is_put_down_to_it(
    toy, lexicon, lexicon_file, settings, quick, tmp_path
):
    table = pd.read_csv(toy("primed.tsv").path, sep="\t")
    table["related"] = "an" + table["target"]
    network = Network.build(lexicon, [], settings["network"])
    table["rt_related"] -= 300 * network.support(table["related"], table["target"])
    table.to_csv(tmp_path / "p.csv", index=False)
    times, used = Input("p", (tmp_path / "p.csv",)), (settings["network"], settings["offsets"])
    analyse_primed(quick, times, toy("vectors.txt"), lexicon_file, *used)
    assert quick.values["log_preactivation"] < -5
    assert abs(quick.values["cosine"]) < 3
