import json

import pytest

from cuelex.bundled import ROOT
from cuelex.cli import main
from cuelex.io.tables import read_table
from cuelex.io.wordlists import read_wordlist
from cuelex.lm import Baseline, LetterModel

TOY = ROOT / "data/toy/morfessor"
COUNTS = TOY / "counts.txt"


@pytest.fixture
def cuelex(capsys):
    def run(*arguments, status=0):
        assert main(list(map(str, arguments))) == status
        out, err = capsys.readouterr()
        return err if status else json.loads(out) if "--json" in arguments else out

    return run


def test_segment_reports_the_cost_of_its_segmentations_on_types(cuelex):
    result = cuelex("segment", COUNTS, "--json", "--gold", TOY / "gold.txt")
    assert list(result["segmentations"]) == list(read_wordlist(COUNTS))
    assert result["cost"] == pytest.approx(
        Baseline.from_segmentations(result["segmentations"]).cost
    )
    assert result["f_score"] > 0.8


@pytest.mark.parametrize("model", ["baseline", "catmap"])
def test_a_saved_model_serves_both_commands(cuelex, tmp_path, model):
    saved, words = tmp_path / "model", tmp_path / "new words.txt"
    words.write_text("talossa\nkäsikin\n", encoding="utf-8")
    trained = cuelex("segment", COUNTS, "--model", model, "--apply", words, "--save", saved)
    assert trained.startswith("word\tmorphs") and " + ssa" in trained
    assert cuelex("segment", words, "--load", saved) == trained
    direct = cuelex("surprisal", words, "--train", COUNTS, "--model", model, "--json")
    loaded = cuelex("surprisal", words, "--load", saved, "--json")
    assert loaded["surprisal"] == pytest.approx(direct["surprisal"])


def test_surprisal_keeps_a_tables_rows_and_columns(cuelex, tmp_path):
    (tmp_path / "in.csv").write_text("Word;rt\nnull;512,5\n=1+1;600\nnull;498\n")
    cuelex(
        "surprisal",
        tmp_path / "in.csv",
        "--train",
        COUNTS,
        "--order",
        3,
        "-o",
        tmp_path / "out.tsv",
    )
    table = read_table(tmp_path / "out.tsv", text=["word"], others=True)
    assert table["rt"].tolist() == [512.5, 600, 498]
    expected = LetterModel(read_wordlist(COUNTS), 3).surprisal(["null", "=1+1", "null"])
    assert table["surprisal"].tolist() == pytest.approx(expected)
    assert "'=1+1" in (tmp_path / "out.tsv").read_text()


def test_a_language_ignores_case_and_names_unseen_letters(cuelex, tmp_path):
    (tmp_path / "w.txt").write_text("Saya\nsaya\nxqzj\ns4ya\n")
    result = cuelex("surprisal", tmp_path / "w.txt", "--language", "ms", "--order", 3, "--json")
    assert result["surprisal"]["Saya"] == result["surprisal"]["saya"] < result["surprisal"]["xqzj"]
    assert result["with_unseen_letters"] == ["s4ya"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["segment", "absent.txt"], "absent.txt: No such file"),
        (["segment", COUNTS, "--threshold", 5], "does not apply to the baseline model"),
        (["segment", COUNTS, "--seed", -1], "seed"),
        (["segment", COUNTS, "--load", COUNTS, "--seed", 1], "does not apply to a loaded model"),
        (["surprisal", COUNTS], "--train"),
        (["surprisal", COUNTS, "--train", COUNTS, "--order", 0], "order"),
    ],
)
def test_errors_are_one_line(cuelex, arguments, message):
    error = cuelex(*arguments, status=2)
    assert message in error and error.count("\n") == 1
