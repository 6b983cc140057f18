import pandas as pd
import pytest

from cuelex.errors import UserError
from cuelex.io.inputs import Input
from cuelex.studies.german.lemmas import open_lemmas
from cuelex.studies.german.lexicon import look_up, restrict, training_lemmas
from cuelex.studies.german.prepare import write_open_lexicon
from cuelex.studies.german.resources import read_derivations

DERIVATIONS = [
    "führen\tanführen\tV\tV\tan\tprefix",
    "anführen\tAnführer\tV\tN\ter\tsuffix",
    "Haus\thausen\tN\tV\ten\tsuffix",
]


def test_forms_count_for_their_lemmas_and_lemmas_get_their_structure(tmp_path):
    (tmp_path / "derivations").write_text("\n".join(DERIVATIONS), encoding="utf-8")
    tagged = {
        "haus": ("Haus", "NN"),
        "häuser": ("Haus", "NN"),
        "tür": ("Tür", "NN"),
        "türhaus": ("Türhaus", "NN"),
        "anna": ("Anna", "NE"),
        "flüsse": ("Fluß", "NN"),
    }
    rare = {"angeführt": 4, "anführers": 3, "türen": 2, "nirgends": 1}
    counts = pd.Series({"unspoken": 99} | dict.fromkeys(tagged, 10) | rare)
    words = [*tagged, *rare, "Haus", "Tür", "Türhaus", "Anna", "Fluss", "Anführer"]
    verbs = {"führen": [], "anführen": ["angeführt"], "hausen": []}
    table = open_lemmas(
        counts,
        dict.fromkeys([*words, *verbs], "a"),
        verbs,
        read_derivations(tmp_path / "derivations"),
        tagged.__getitem__,
        tagged_forms=len(tagged),
    )
    assert {row[0]: row[1:] for row in table.itertuples(index=False)} == {
        "Haus": (20, 1, False),
        "Tür": (12, 1, False),
        "Türhaus": (10, 1, True),
        "Fluss": (10, 1, False),
        "führen": (0, 1, False),
        "hausen": (0, 1, False),
        "anführen": (4, 2, False),
        "Anführer": (3, 3, False),
    }


def test_own_counts_and_pronunciations_give_a_lexicon_of_the_size_asked_for(tmp_path):
    files = {
        "counts": "30 Führen\n30 führte\n20 anführen\n8 Anführer",
        "ipa.csv": "word,pronunciation\nführen,ˈfyːʁən\nführen,fyːɐ̯n\nführte,fyːɐ̯tə\n"
        "anführen,anfyːʁən\nAnführer,anfyːʁɐ",
        "verbs.csv": "infinitive,past\nführen,führte\nanführen,führte an",
        "derivations": "\n".join(DERIVATIONS),
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    inputs = [Input(name, (tmp_path / name,)) for name in files]
    write_open_lexicon(*inputs, tmp_path / "out.parquet", 2, events=800, tagged_forms=1)
    lemmas = training_lemmas(pd.read_parquet(tmp_path / "out.parquet"), [])
    assert dict(zip(lemmas["lexome"], lemmas["frequency"], strict=True)) == {
        "f yː ʁ ə n": 600,
        "a n f yː ʁ ə n": 200,
    }


@pytest.mark.parametrize(("text", "cause"), [("a b\n", "line 1: expected 6"), ("\n", "empty")])
def test_unusable_derivations_are_refused(tmp_path, text, cause):
    (tmp_path / "file").write_text(text)
    with pytest.raises(UserError, match=cause):
        read_derivations(tmp_path / "file")


@pytest.fixture
def celex():
    rows = [
        ("fuehren", "'fy-r@n", 9, 1, False),
        ("Strasse", "'Stra-s@", 5, 1, False),
        ("Weg", "'vek", 7, 1, False),
        ("weg", "'vEk", 3, 1, False),
        ("Haustuer", "'hBs-tyr", 4, 2, True),
        ("Anfuehrer", "'&n-fy-r@r", 4, 3, False),
        ("beschneien", "b@-'SnW-@n", 0, 2, False),
        ("stumm", "", 2, 1, False),
    ]
    columns = ["word", "pronunciation", "frequency", "morphemes", "compound"]
    return restrict(pd.DataFrame(rows, columns=columns), "disc", max_morphemes=2)


def test_words_are_found_in_any_spelling(celex):
    found = look_up(celex, ["FÜHREN", "straße", "weg", "Weg", "fehlt"])
    assert found["frequency"].to_dict() == {"FÜHREN": 9, "straße": 5, "weg": 3, "Weg": 7}


def test_the_papers_restrictions(celex):
    usual = ["fuehren", "Strasse", "Weg", "weg"]
    assert training_lemmas(celex, [])["word"].tolist() == usual
    assert training_lemmas(celex, ["beschneien"])["word"].tolist() == [*usual, "beschneien"]
