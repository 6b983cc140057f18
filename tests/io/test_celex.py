import pytest

from cuelex.errors import UserError
from cuelex.io.celex import read_celex

# Invented counts and numbers, in CELEX's layout.
LEMMAS = [
    ("fuehren", 70, "'fy-r@n", "(fuehr)[V]"),
    ("anfuehren", 9, "'&n-fy-r@n", "((an)[P],(fuehr)[V])[V]"),
    ("Anfuehrer", 4, "'&n-fy-r@r", "(((an)[P],(fuehr)[V])[V],(er)[N|V.])[N]"),
    ("Haustuer", 5, "'hBs-tyr", "((Haus)[N],(Tuer)[N])[N]"),
    ("null", 0, "'nUl", ""),
]


@pytest.fixture
def celex(tmp_path):
    phonology, morphology = [], []
    for number, (word, count, disc, parse) in enumerate(LEMMAS, 1):
        start = [str(number), word, str(count)]
        phonology.append("\\".join([*start, disc, *[""] * 7]))
        morphology.append("\\".join([*start, *[""] * 10, parse, *[""] * 6]))
    for name, lines in {"GPL/GPL.CD": phonology, "gml/gml.cd": morphology[::-1]}.items():
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text("\r\n".join(lines) + "\r\n\r\n")
    return tmp_path


def test_lemmas_are_joined_by_number_and_parsed(celex):
    table = read_celex([celex])
    assert table["word"].tolist() == [lemma[0] for lemma in LEMMAS]
    assert table["frequency"].tolist() == [70, 9, 4, 5, 0]
    assert table["pronunciation"][1] == "'&n-fy-r@n"
    assert table["morphemes"].tolist() == [1, 2, 3, 2, 1]
    assert table["compound"].tolist() == [False, False, False, True, False]
    assert table.equals(read_celex([celex / "gml/gml.cd", celex / "GPL/GPL.CD"]))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("\\9\\", "\\-9\\", r"line 2 \(anfuehren\): field 3 is no count"),
        ("Haustuer", "Hoftuer", "line 4 .* has no such lemma"),
        ("3\\Anf", "2\\Anf", "line 3 .* occurs twice"),
        ("\\", ",", "line 1: expected at least 4 fields"),
    ],
)
def test_a_damaged_file_is_refused_with_its_line(celex, old, new, cause):
    path = celex / "GPL/GPL.CD"
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(UserError, match=cause):
        read_celex([celex])


def test_a_missing_file_is_named(celex):
    with pytest.raises(UserError, match=r"gml\.cd once"):
        read_celex([celex / "GPL"])
