"""Write the German study's toy data: invented verbs, and simulated ratings, vectors and times."""

from itertools import product
from pathlib import Path

import numpy as np
import pandas as pd

from cuelex.io.vectors import write_vectors
from cuelex.studies.german.simulation import respond, run_sessions

HERE = Path(__file__).parent
PREFIXES = ["an", "be", "ab", "um", "mit", "ent"]
ONSETS = ["b", "d", "fl", "gr", "m", "n", "pl", "tr", "z", "kn"]
CODAS = [("lk", "lm"), ("rt", "rf"), ("nd", "ns")]  # each two differ in one letter
DIMENSIONS = 8
rng = np.random.default_rng(1)


def write_lines(name, rows, separator):
    text = "".join(separator.join(map(str, row)) + "\n" for row in rows)
    (HERE / name).write_text(text, encoding="utf-8")


def write_table(name, table):
    table.to_csv(HERE / name, sep="\t", index=False, lineterminator="\n")


def milliseconds(inverse):
    return np.round(-1000 / np.asarray(inverse)).astype(int)


bases = [
    f"{onset}{vowel}{coda}en"
    for number, (onset, vowel) in enumerate(product(ONSETS, "aiou"))
    for coda in CODAS[number % len(CODAS)]
]
derived = pd.DataFrame(
    [
        (prefix + base, base, prefix)
        for base in bases
        for prefix in ["an", rng.choice(PREFIXES[1:])]
    ],
    columns=["prime", "target", "prefix"],
)
derived["rating"] = rng.uniform(1, 7, len(derived)).round(1)
counts = {base: int(rng.lognormal(6, 1)) + 1 for base in bases}
counts |= {verb: int(rng.lognormal(3.5, 1)) + 1 for verb in derived["prime"]}
parses = {base: f"({base[:-2]})[V]" for base in bases}
parses |= {
    row.prime: f"(({row.prefix})[V|.V],{parses[row.target]})[V]" for row in derived.itertuples()
}

lemmas = [(number, word, counts[word]) for number, word in enumerate(counts, 1)]
write_lines("gpl.cd", [(*row, f"'{row[1][:-2]}-@n") for row in lemmas], "\\")
write_lines("gml.cd", [(*row, *[""] * 10, parses[row[1]]) for row in lemmas], "\\")
write_lines("counts.txt", [(count, word) for word, count in counts.items()], " ")
write_table("verbs.tsv", pd.DataFrame({"infinitive": list(counts)}))
write_table("ratings.tsv", derived.drop(columns="prefix"))
steps = [(row.target, row.prime, "V", "V", row.prefix, "prefix") for row in derived.itertuples()]
write_lines("derivations.tsv", steps, "\t")

synonym_of = dict(zip(bases, np.roll(derived["prime"][1::2], 7), strict=True))
write_lines("synonyms.txt", synonym_of.items(), ";")
vectors = {word: rng.normal(size=DIMENSIONS) for word in counts}
for row in derived.itertuples():
    vectors[row.prime] += row.rating / 4 * vectors[row.target]
for base, synonym in synonym_of.items():
    vectors[synonym] += vectors[base] / 2
write_vectors(list(vectors), np.round(list(vectors.values()), 2), HERE / "vectors.txt")

speed = pd.Series({word: -1.3 - 0.06 * np.log(count) for word, count in counts.items()})
times = milliseconds(speed + rng.normal(0, 0.06, len(speed)))
write_table("unprimed.tsv", pd.DataFrame({"word": speed.index, "rt": times}))

unrelated_to = dict(zip(bases, np.roll(derived["prime"][1::2], 29), strict=True))
primed = pd.DataFrame({"related": synonym_of, "unrelated": unrelated_to})
for side, gain in {"related": 0.06, "unrelated": 0}.items():
    primed[f"rt_{side}"] = milliseconds(speed[bases] - gain + rng.normal(0, 0.04, len(bases)))
write_table("primed.tsv", primed.reset_index(names="target"))

by_rating = derived[::2].sort_values("rating", kind="stable")
lists = {"opaque": by_rating[:10], "transparent": by_rating[-10:]}
pairs = [(row.prime, row.target, name) for name, rows in lists.items() for row in rows.itertuples()]
middle = by_rating["target"][10:-10].tolist()
pairs += [(synonym_of[base], base, "synonym") for base in middle[:10]]
pairs += [("an" + bases[bases.index(base) ^ 1], base, "form") for base in middle[10:20]]
pairs += [(unrelated_to[target], target, "unrelated") for _, target, _ in pairs]
pairs = pd.DataFrame(pairs, columns=["prime", "target", "condition"])
pairs["log_frequency"] = np.log(pairs["target"].map(counts))
planted = {"synonym": -0.05, "transparent": -0.3, "opaque": -0.1, "log_frequency": -0.06}
trials = respond(run_sessions(pairs, 24, rng), planted, rng)
trials["rt"] = milliseconds(trials["inverse_rt"])
write_table("trials.tsv", trials[["subject", "trial", "prime", "target", "condition", "rt"]])
