import pytest

from cuelex.errors import UserError
from cuelex.io.segmentations import read_gold_segmentations, read_morph_model, write_morph_model
from cuelex.lm import Baseline, CategoriesMAP

COUNTS = {
    stem + end: 3 for stem in ("käsi", "c++", "#tag", "한국어") for end in ("", "+", "ssä", "llä")
}


@pytest.mark.parametrize("kind", ["baseline", "catmap"])
def test_a_saved_model_gives_the_same_answers(tmp_path, kind):
    model = Baseline.train(COUNTS, "log", corpus_weight=0.5)
    model = CategoriesMAP.from_baseline(model) if kind == "catmap" else model
    write_morph_model(model, tmp_path / "model")
    loaded, words = read_morph_model(tmp_path / "model"), [*COUNTS, "talossä"]
    assert loaded.cost == pytest.approx(model.cost, abs=1e-9)
    assert loaded.segment(words) == model.segment(words)
    assert loaded.surprisal(words) == pytest.approx(model.surprisal(words))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1 a + b\ncat + s\n", "line 2: expected `count morph"),
        ("1 a + b\n2 ab\n", "line 2: 'ab' has a second"),
        ("", "no word"),
        ('{"format": "cuelex-categories-map", "version": 2}', "not version 1"),
        ('{"format": "cuelex-categories-map", "version": 1}', "has no 'morphs'"),
        ('{"format": "cuelex-cat', "cannot be read"),
    ],
)
def test_bad_models_are_refused(tmp_path, text, message):
    (tmp_path / "model").write_text(text)
    with pytest.raises(UserError, match=message):
        read_morph_model(tmp_path / "model")


def test_gold_with_and_without_labels(tmp_path):
    text = "pöydät\tpöydä:pöytä_N t:+PL, pöydät:x ~:+NOM\nab:n\tab\\::ab n:+GEN\ncats cat s\n"
    (tmp_path / "gold").write_bytes(text.encode("latin-1"))
    assert read_gold_segmentations(tmp_path / "gold") == {
        "pöydät": [["pöydä", "t"], ["pöydät"]],
        "ab:n": [["ab:", "n"]],
        "cats": [["cat", "s"]],
    }
    (tmp_path / "gold").write_text("mice mouse s\n")
    with pytest.raises(UserError, match=r"line 1: .* do not spell 'mice'"):
        read_gold_segmentations(tmp_path / "gold")
