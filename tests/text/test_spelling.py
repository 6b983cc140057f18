import pytest

from cuelex.text.spelling import modernise

WORDS = """Tür dass groß äußerlich Rathaus Turm Mut Genuss Verhältnis studieren gibt tot Ware
Konzert sein Ärger Theater König Masse Maße Gast Haus hilflos Altertümer"""
LEXICON = set(WORDS.split())
OLD = {
    "Thür": "Tür",
    "daß": "dass",
    "Daß": "Dass",
    "gross": "groß",
    "äusserlich": "äußerlich",
    "Rathhausthurm": "Rathausturm",
    "muthlosen": "mutlosen",
    "genußlos": "genusslos",
    "Verhältniß": "Verhältnis",
    "Bajazzothums": "Bajazzotums",
    "Alterthümer": "Altertümer",
    "studiren": "studieren",
    "giebt": "gibt",
    "todt": "tot",
    "Waare": "Ware",
    "Concert-Thür": "Konzert-Tür",
    "ſeyn": "sein",
    "Aerger": "Ärger",
    "hülflos": "hilflos",
    "THÜR": "Tür",
}


@pytest.mark.parametrize(("old", "modern"), OLD.items())
def test_old_spelling_becomes_modern_and_stays_so(old, modern):
    assert modernise(old, LEXICON) == modern
    assert modernise(modern, LEXICON) == modern


@pytest.mark.parametrize(
    "word", ["Theater", "Theaterkönig", "Gasthaustür", "Masse", "Maße", "Goethe", "McCoy", "1897"]
)
def test_listed_words_their_compounds_and_names_are_kept(word):
    assert modernise(word, LEXICON) == word
