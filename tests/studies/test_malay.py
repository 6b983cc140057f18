import pandas as pd
import pytest

from cuelex.studies.malay.analysis import spells_prefix
from cuelex.studies.malay.prefixes import find_prefix
from cuelex.studies.malay.words import english_prefixes


@pytest.mark.parametrize(
    ("word", "root", "expected"),
    [
        ("pemikir", "fikir", ("peN", "pem")),
        ("menulis", "tulis", ("meN", "men")),
        ("menyapu", "sapu", ("meN", "meny")),
        ("mengirimkan", "kirim", ("meN", "meng")),
        ("mengecat", "cat", ("meN", "menge")),
        ("memasak", "masak", ("meN", "me")),
        ("memperbaiki", "baik", ("meN", "mem")),
        ("pelukis", "lukis", ("peN", "pe")),
        ("pekerja", "kerja", ("peR", "pe")),
        ("belajar", "ajar", ("beR", "bel")),
        ("terasa", "rasa", ("teR", "te")),
        ("peribahasa", "bahasa", ("peri", "peri")),
        ("keberhasilan", "hasil", ("ke", "ke")),
        ("berasnya", "beras", None),
        ("matahari", "hari", None),
    ],
)
def test_the_outer_prefix_follows_from_word_and_root(word, root, expected):
    assert find_prefix(word, root) == expected


def test_only_initial_cues_spell_a_prefix():
    cues = ["#mel", "#me", "mem#", "#mak"]
    assert [spells_prefix(cue, "meN") for cue in cues] == [True, True, False, False]


def test_english_words_take_their_outermost_prefix():
    parses = {"rearrange": "<re<{<ar<^range^}", "refer": "{<re<^fer^}", "worker": "{^work^}>er>"}
    parses |= {"undo": "<un<{^do^}", "Regent": "<re<{^gent^}"}
    table = pd.DataFrame(parses.items(), columns=["word", "parse"])
    assert english_prefixes(table, 2)["word"].tolist() == ["rearrange", "refer"]
