import pandas as pd
import pytest

from cuelex.studies.mann.derivation import Derivations
from cuelex.studies.mann.precision import precision

LISTED = """Jug Jugend Ende Freund Mensch Woche Ölbild Öl Bild Beg beglich beglicht plötzlich
plötzlicher wirklich wörtlich Wirt Wort ereignen berechnen stellen vorstellen vor Dan Kunst Geiger
Schein wahrscheinlich wahrscheinlicher wahr Hoffnung üben wirken ahnen Werk bläulich blau"""
ATTESTED = {"Jugend": 500, "Öl": 50, "Ölbild": 2, "Wirt": 90, "blau": 90, "vor": 900, "wahr": 99}
CANDIDATES = {
    "lich": {
        "endlich": 900,
        "freundlich": 300,
        "wirklich": 500,
        "wörtlich": 30,
        "bläulich": 30,
        "scheinlich": 1,
        "wahrscheinlich": 80,
    },
    "nis": {"Bildnis": 40},
    "bar": {"stellbar": 5},
}


@pytest.mark.parametrize(
    ("suffix", "lemma", "kind", "counts_as", "base"),
    [
        ("los", "hoffnungslos", "derived", "hoffnungslos", "Hoffnung"),
        ("lich", "wöchentlich", "derived", "wöchentlich", "Woche"),
        ("lich", "üblich", "derived", "üblich", "üben"),
        ("nis", "Ereignis", "derived", "Ereignis", "ereignen"),
        ("bar", "berechenbar", "derived", "berechenbar", "berechnen"),
        ("bar", "unahnbar", "derived", "unahnbar", "ahnen"),
        ("bar", "vorstellbar", "derived", "vorstellbar", "vorstellen"),
        ("tum", "Kunstgeigertum", "derived", "Kunstgeigertum", "Kunst + Geiger"),
        ("lich", "plötzlich", "derived", "plötzlich", ""),
        ("lich", "jugendlich", "derived", "jugendlich", "Jugend"),
        ("lich", "wahrscheinlich", "derived", "wahrscheinlich", ""),
        ("lich", "wirtlich", "derived", "wirtlich", "Wirt"),
        ("lich", "unfreundlich", "compound", "freundlich", "Freund"),
        ("lich", "menschenfreundlich", "compound", "freundlich", "Freund"),
        ("lich", "kühl-freundlich", "compound", "freundlich", "Freund"),
        ("nis", "Ölbildnis", "compound", "Bildnis", "Bild"),
        ("lich", "würklich", "variant", "wirklich", "wirken"),
        ("lich", "blaulich", "variant", "bläulich", "blau"),
        ("lich", "beglich", "verb form", "", ""),
        ("lich", "schlich", "no base", "", ""),
        ("tum", "Datum", "no base", "", ""),
    ],
)
def test_analysis(suffix, lemma, kind, counts_as, base):
    candidates = {lemma: 1} | CANDIDATES.get(suffix, {})
    found = Derivations(suffix, candidates, set(LISTED.split()), ATTESTED).analyse(lemma)
    assert (found.kind, found.counts_as, found.base) == (kind, counts_as, base)


def test_precision_counts_only_a_groups_own_sample_of_its_present_members():
    words = pd.DataFrame({"lemma": list("abcd"), "kind": "derived", "counts_as": list("abcd")})
    labels = pd.DataFrame(
        {
            "sample": ["accepted"] * 3 + ["new"],
            "lemma": list("abxc"),
            "label": ["derived", "variant", "derived", "derived"],
        }
    )
    table = precision(words, pd.DataFrame({"type": ["c", "d"]}), labels)
    assert table[["words", "labelled", "share"]].to_numpy().tolist() == [[2, 1, 1], [4, 2, 0.5]]
