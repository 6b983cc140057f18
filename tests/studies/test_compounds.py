import numpy as np
import pandas as pd
import pytest

from cuelex.studies.compounds.boundaries import placed_cues
from cuelex.studies.compounds.pivots import measure_pivots
from cuelex.studies.compounds.words import constituent_rows, with_constituents


def test_the_cues_of_airfield_are_placed_as_in_the_papers_table_3():
    cues = pd.DataFrame(placed_cues("air", "field", 3)).groupby(1)[0].agg(" ".join)
    assert cues.to_dict() == {"left": "#ai air", "boundary": "irf rfi", "right": "fie iel eld ld#"}


def test_a_pivots_measures():
    pairs = [("air", "port"), ("air", "way"), ("air", "ship"), ("air", "gun")]
    pairs += [("sea", "port"), ("run", "way"), ("sea", "weed")]
    parses = pd.DataFrame([(a + b, a, b) for a, b in pairs], columns=["word", "left", "right"])
    counts = {"airport": 6, "Airport": 2, "airway": 1, "airship": 1, "seaport": 1, "runway": 1}
    table = with_constituents(parses, counts | {"seaweed": 1})
    words, rng = table["word"].tolist(), np.random.default_rng(0)
    S = pd.DataFrame(rng.normal(size=(len(words), 200)), index=words)
    S.loc["seaport"] = S.loc["seaweed"] = S.loc["airport"]  # only the first shares a partner
    found = measure_pivots(
        words, S.to_numpy(), table["count"].to_numpy(), constituent_rows(table), 3
    )
    r = S.T.corr()["air"]
    assert found.iloc[:, :3].to_numpy().tolist() == [["air", "left", 3]]
    expected = [
        0.2,
        r[["airport", "airway", "airship"]].mean(),
        r[["port", "way", "ship"]].mean(),
        1,
    ]
    assert found.iloc[0, 3:].tolist() == pytest.approx(expected)
