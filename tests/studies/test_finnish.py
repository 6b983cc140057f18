import numpy as np
import pandas as pd

from cuelex.studies.finnish.analysis import by_class
from cuelex.studies.finnish.paradigms import Noun, merge_readings, paradigms

ENDINGS = {
    "+sg+nom": "", "+sg+gen": "n", "+sg+par": "ä", "+sg+ine": "ssä", "+pl+nom": "t",
    "+sg+nom+poss1sg": "ni", "+sg+gen+poss1sg": "ni",
}  # fmt: skip


def inflect(noun, tags):
    return [noun.spelling + ENDINGS[tags]] if tags in ENDINGS else []


def test_nouns_are_ranked_by_their_paradigm_and_only_attested_forms_stay():
    counts = {"tuli": 9000, "kesäyö": 50, "kesäyön": 9, "kesäyöä": 4, "kesäyöt": 2}
    counts |= {"kesäyökö": 1, "kesäyöko": 1, "kesäyönikin": 1}
    nouns = [Noun("tuli", "", "23"), Noun("kesä|yö", "", "19")]
    table = merge_readings(paradigms(nouns, counts, inflect, 1)).set_index("word")
    assert set(table.index) == set(counts) - {"tuli", "kesäyöko"}
    assert table.loc["kesäyönikin", ["clitic", "plain"]].tolist() == ["poss1sg kin", 0]
    assert table.loc["kesäyöt"].tolist()[:5] == [2, "kesäyö", "19", "pl", "nom"]


def test_a_form_of_two_cells_counts_once_and_is_not_plain():
    rows = [("a", "sg", "nom", "kin"), ("a", "pl", "nom", None)]
    rows += [("b", "sg", "gen", None), ("b", "pl", "ins", None)]
    table = merge_readings(pd.DataFrame(rows, columns=["word", "number", "case", "clitic"]))
    assert table[["word", "number", "plain"]].to_numpy().tolist() == [
        ["a", "pl", 1],
        ["b", "sg", 0],
    ]


def test_class_accuracy_counts_held_out_forms_only():
    table = pd.DataFrame({"word": list("abcd"), "class": [1, 1, 1, 2], "frequency": [9, 1.2, 2, 5]})
    found = by_class(table, np.array([0, 1, 1, 0], bool), np.array([1, 1, 0, 1], bool))
    assert found.to_numpy().tolist() == [[1, 3, 1, 2, 2, 0.5]]
