"""Simulated words, vectors and reaction times for the studies finnish, malay and compounds.

Meanings are sums of random parts plus noise: little for inflection, more for derivation, most for
compounds. Frequent and short words are given faster responses.
"""

from itertools import product
from pathlib import Path

import numpy as np
import pandas as pd

DIMENSIONS = 20
ENDINGS = {
    ("sg", "nom"): "", ("pl", "nom"): "t", ("sg", "ess"): "na", ("pl", "ess"): "ina",
    ("sg", "ine"): "ssa", ("pl", "ine"): "issa", ("sg", "tra"): "ksi", ("pl", "ill"): "ihin",
}  # fmt: skip
PREFIXES = ["ber", "men", "pen", "per", "ter", "di"]

here, rng = Path(__file__).parent, np.random.default_rng(1)
vectors = {}


def noise():
    return rng.normal(size=DIMENSIONS)


def invent(count, onsets):
    """Distinct stems of two or three syllables, each with a meaning."""
    stems = {}
    while len(stems) < count:
        syllables = [rng.choice(list(onsets)) + rng.choice(list("aiou")) for _ in range(3)]
        stems["".join(syllables[: rng.integers(2, 4)])] = noise()
    return stems


def frequency():
    return int(np.exp(rng.exponential(2.5) % 8))


def save(name, rows, columns):
    pd.DataFrame(rows, columns=columns.split()).to_csv(here / name, sep="\t", index=False)


rows, cells = [], {cell: noise() for cell in ENDINGS}
for (stem, meaning), (cell, ending) in product(invent(40, "klmpstv").items(), ENDINGS.items()):
    word = stem + ("siin" if ending == "ihin" and stem.endswith("u") else ending)
    vectors[word] = meaning + cells[cell] + 0.2 * noise()
    rows.append((word, frequency(), stem, f"{stem[-1]}{len(stem)}", *cell, ""))
save("inflected.tsv", rows, "word frequency lexeme class number case clitic")

rows, affixes = [], {affix: noise() for affix in [*PREFIXES, "", "kan"]}
for (root, meaning), prefix, suffix in product(invent(40, "cdj").items(), PREFIXES, ["", "kan"]):
    if rng.random() < 0.8:
        word, count = prefix + root + suffix, frequency()
        vectors[word] = 0.7 * meaning + affixes[prefix] + 0.3 * affixes[suffix] + 0.7 * noise()
        rt = round(-1000 / (-1.6 - 0.05 * np.log(count) + 0.03 * len(word) + rng.normal(0, 0.06)))
        rows.append((word, root, f"<{prefix}<{{^{root}^}}", count, rt))
save("derived.tsv", rows, "word root parse frequency rt")

rows, parts = [], {"air": noise(), "field": noise()} | invent(38, "bfghrw")
vectors |= parts
for left, right in product(parts, parts):
    if left + right == "airfield" or (left != right and rng.random() < 0.2):
        vectors[left + right] = 0.5 * (parts[left] + parts[right]) + 1.5 * noise()
        rows.append((left + right, left, right, frequency()))
save("compounds.tsv", rows, "word left right frequency")

lines = (f"{word} {' '.join(f'{x:.1f}' for x in vector)}\n" for word, vector in vectors.items())
(here / "vectors.vec").write_text("".join(lines), encoding="utf-8")
