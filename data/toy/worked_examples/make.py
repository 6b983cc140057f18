"""Write small invented learning problems, under the names that the claims ask for."""

from pathlib import Path

import numpy as np
import pandas as pd

rng = np.random.default_rng(1)


def situations(cues, outcomes):
    return pd.DataFrame([(c, o) for c in cues for o in outcomes], columns=["cues", "outcomes"])


def paradigms(stems, endings):
    rows = [(stem + end, f"{stem}_{case}") for stem in stems for case, end in endings.items()]
    return pd.DataFrame(rows, columns=["word", "outcomes"])


problems = {
    "danks": situations(["garden", "garden_rain", "garden_sun"], ["bloom", "wilt"]),
    "numbers": situations(["dot", "dot_pair", "dot_pair_many"], ["few", "some", "lots"]),
    "lexample": paradigms(["pot", "top", "stop"], {"one": "", "many": "s"}),
    "plurals": paradigms(["bat", "tab", "stab", "bus", "tub"], {"one": "", "many": "s"}),
    "serbian": paradigms(["mol", "lim", "nom"], {"first": "a", "second": "e", "third": "e"}),
}
for name, table in problems.items():
    table["frequency"] = rng.integers(3, 40, len(table))
    table.to_csv(Path(__file__).with_name(f"{name}.tsv"), sep="\t", index=False)
