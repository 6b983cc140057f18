import pandas as pd
import pytest

from cuelex.errors import UserError
from cuelex.io.inputs import Input
from cuelex.report.findings import Findings
from cuelex.studies.german.design import Verbs, candidate_pairs, unrelated_controls
from cuelex.studies.german.resources import read_synonyms
from cuelex.studies.german.stimuli import build_stimuli, take_stimuli

STIMULI = """Prime;Target;Condition;Rating
ANBALKEN;balken;Transparent;5,5
anbalmen;balmen;opaque;2
anbirten;balken;semantic;6
anbirfen;birten;form;1
betraten;balken;unrelated;
"""


def test_the_rule_of_each_condition():
    bases = ["führen", "fühlen", "fuhren", "rühren", "fahren", "gehen"]
    derived = {"an" + verb: verb for verb in bases} | {"verführen": "führen", "zuführen": "führen"}
    properties = pd.DataFrame({"frequency": 1}, index=[*bases, *derived])
    synonyms = dict.fromkeys(bases, frozenset()) | {"führen": {"angehen", "anführen", "gehen"}}
    ratings = pd.DataFrame(
        {"prime": ["anführen", "verführen", "zuführen"], "target": "führen", "rating": [6, 2, 4]}
    )
    pairs = candidate_pairs(Verbs(properties, derived, synonyms), ratings, 4, 3)
    to_target = pairs[pairs["target"] == "führen"]
    assert to_target.set_index("prime")["condition"].to_dict() == {
        "anführen": "transparent",
        "verführen": "opaque",
        "angehen": "synonym",
        "anfühlen": "form",
    }


def test_a_control_is_the_best_match_among_unrelated_verbs():
    rows = {  # frequency, letters, syllables
        "anführen": (50, 8, 3),
        "anrühren": (50, 8, 3),  # looks like the target
        "anleiten": (50, 8, 3),  # its base is a synonym
        "übereilen": (50, 8, 4),
        "anstellen": (50, 9, 3),
        "abkaufen": (5, 8, 3),
        "anbieten": (70, 8, 3),
    }
    properties = pd.DataFrame(rows, index=["frequency", "letters", "syllables"]).T
    verbs = Verbs(properties, {verb: verb[2:] for verb in rows}, {"führen": {"leiten"}})
    related = pd.DataFrame({"prime": ["anführen"] * 3, "target": "führen"})
    controls = unrelated_controls(related, verbs, seed=1)["prime"]
    assert controls.tolist() == ["anbieten", "abkaufen", "anstellen"]


def test_built_stimuli_are_distinct_and_controls_are_unrelated(
    toy, settings, lexicon, lexicon_file, findings, tmp_path
):
    inputs = map(toy, ["ratings.tsv", "verbs.tsv", "derivations.tsv", "synonyms.txt"])
    build_stimuli(findings, lexicon_file, *inputs, tmp_path / "s.parquet", settings["design"])
    pairs = pd.read_parquet(tmp_path / "s.parquet").query("chosen == 1")
    related = pairs[pairs["condition"] != "unrelated"].set_index("target")
    controls = pairs[pairs["condition"] == "unrelated"].set_index("target")["prime"]
    assert related["condition"].value_counts().tolist() == [12] * 4
    assert related.index.equals(controls.index) and related.index.is_unique
    assert pairs["prime"].is_unique
    synonyms = read_synonyms(toy("synonyms.txt").path)
    for target, prime in controls.items():
        assert target[:3] not in prime and {prime, target} not in synonyms
    assert findings.values["lexicon_events"] == lexicon["frequency"].sum()


def take(text, lexicon_file, folder):
    (folder / "given.csv").write_text(text)
    findings = Findings(folder / "findings")
    take_stimuli(findings, lexicon_file, Input("s", (folder / "given.csv",)), folder / "s.parquet")
    return pd.read_parquet(folder / "s.parquet"), findings


def test_a_users_stimuli_are_taken_and_a_missing_word_is_named(lexicon_file, tmp_path):
    pairs, findings = take(STIMULI, lexicon_file, tmp_path)
    assert pairs.iloc[0].tolist() == ["anbalken", "balken", "transparent", 5.5, 1]
    assert pairs["condition"][2] == "synonym"
    assert findings.blocks[0]["text"].endswith("simulation: betraten.")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("opaque", "filler", "'filler' is none of"),
        ("opaque", "form", "no row is 'opaque'"),
        ("anbirten", "anbalken", "anbalken–balken has more than one condition"),
        ("anbirfen", "", "row 4: prime is empty"),
    ],
)
def test_unclear_stimuli_are_refused(lexicon_file, tmp_path, old, new, cause):
    with pytest.raises(UserError, match=cause):
        take(STIMULI.replace(old, new), lexicon_file, tmp_path)
