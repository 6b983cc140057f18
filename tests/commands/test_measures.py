import numpy as np
import pytest

from cuelex.bundled import ROOT
from cuelex.cli import main
from cuelex.io.corpora import read_corpus
from cuelex.io.events import write_events
from cuelex.io.tables import read_table
from cuelex.ndl.design import Design

TEXT = "The cat sat on the mat\nA dog sat on a cat\nThe dog saw the null cat\n"


@pytest.fixture
def measure(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "corpus.txt").write_text(TEXT * 5)

    def run(name, content, *options):
        (tmp_path / name).write_text(content, encoding="utf-8")
        if main(["measures", name, "-o", "out.tsv", *map(str, options)]) == 0:
            return read_table("out.tsv")

    return run


def test_words_and_pseudowords_from_a_corpus(measure, capsys):
    table = measure("words.txt", "Cat\nnull\ncatz\nCat\n", "--corpus", "corpus.txt")
    assert table["word"].tolist() == ["Cat", "null", "catz", "Cat"]
    assert table["corpus_frequency"].tolist() == [15, 5, 0, 15]
    assert table["unseen_cues"].tolist() == [0, 0, 2, 0]
    assert table["l2l_prior"].isna().tolist() == [False, False, True, False]
    assert (table["g2l_diversity"] > 0).all()
    assert "not in the network 1 (catz), words with unseen cues 1 (catz)" in capsys.readouterr().err


@pytest.mark.parametrize("kind", ["g2l", "l2l"])
def test_saved_weights_give_the_corpus_measures_for_pairs(measure, tmp_path, kind):
    pairs = "Prime;Target;rt\nmat;cat;512,5\ndog;cat;600\nblick;dog;700\n"
    direct = measure("pairs.csv", pairs, "--corpus", "corpus.txt", "--kind", kind)
    write_events(Design(kind).events(read_corpus([tmp_path / "corpus.txt"])), "events.tsv")
    main(["train", "events.tsv", "-o", "weights.nc"])
    saved = measure("pairs.csv", pairs, "--weights", "weights.nc", "--kind", kind)
    assert saved["rt"].tolist() == [512.5, 600, 700]
    numbers = direct.columns.drop(["prime", "target", "corpus_frequency"])
    np.testing.assert_allclose(saved[numbers], direct[numbers], atol=1e-13)


def test_from_a_frequency_list(measure, tmp_path):
    (tmp_path / "counts.txt").write_text("30 Cat\n20 cat\n7 dog\n")
    table = measure("words.txt", "cat\n", "--frequencies", "counts.txt", "--rate", 0.02)
    assert table["corpus_frequency"][0] == 50
    assert table["g2l_activation"][0] == pytest.approx(1 - (1 - 3 * 0.02) ** 50)


def test_concept_frequency_comes_with_both_networks(measure):
    toy = ROOT / "data/toy/english"
    table = measure("words.tsv", (toy / "words.tsv").read_text(), "--corpus", toy / "corpus.txt")
    assert table["corpus_frequency"].equals(table["frequency"])
    assert abs(table["concept_frequency"].corr(np.log(table["g2l_prior"]))) < 1e-9


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        ("item,rt\ncat,1\n", [], "no column 'word' or 'target'"),
        ("prime,target\ncat,dog\n,dog\n", [], "row 2: the prime is missing"),
        ("word,g2l_prior\ncat,1\n", [], "already has a column 'g2l_prior'"),
        ("word\ncat\n", ["--rate", 1], "diverge"),
        ("word\ncat\n", ["--share", 2], "share"),
        ("word\ncat\n", ["--seed", -1], "seed"),
        ("word\ncat\n", ["--tokens", 5], "--tokens needs --frequencies"),
        ("word\nzebra\n", ["--kind", "l2l"], "none of these words"),
        ("word\n한국어\n", [], "none of these words"),
    ],
)
def test_refusals(measure, capsys, content, options, cause):
    assert measure("words.csv", content, "--corpus", "corpus.txt", *options) is None
    assert cause in capsys.readouterr().err
