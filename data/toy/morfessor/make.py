"""Writes this folder's toy data: two small generated lexicons, and simulated times for them."""

from itertools import product
from pathlib import Path

import numpy as np
import pandas as pd

from cuelex.io.tables import write_table
from cuelex.io.wordlists import read_wordlist, write_wordlist

HERE = Path(__file__).parent
rng = np.random.default_rng(2011)

CASES = ["", "n", "ssa", "sta", "lla", "lle", "ksi", "t"]
# Words of the toy corpus, so that its network has measures for them.
ENGLISH = read_wordlist(HERE.parent / "english/words.tsv")


def lexicon(analyses):
    """Words with counts that fall with the stem's rank and with each suffix."""
    rows = [[morph for morph in morphs if morph] for morphs in analyses]
    words = pd.DataFrame({"word": map("".join, rows), "morphs": rows}).drop_duplicates("word")
    words["morphemes"] = words["morphs"].map(len)
    rank = pd.factorize(words["morphs"].str[0])[0] + 1
    mean = 3000 / rank / 6.0 ** (words["morphemes"] - 1)
    words["frequency"] = np.ceil(mean * rng.lognormal(0, 1, len(words))).astype(int)
    words["log_rt"] = 6.4 - 0.025 * np.log(words["frequency"]) + 0.02 * words["word"].str.len()
    words["structure"] = np.where(words["morphemes"] > 1, "inflected", "monomorphemic")
    return words


def times(words, spread):
    return np.exp(words["log_rt"] + rng.normal(0, spread, len(words))).round().astype(int)


def trials(words, readers):
    rows = words.merge(pd.DataFrame({"subject": np.arange(readers) + 1}), how="cross")
    rows["log_rt"] += rng.normal(0, 0.1, readers)[rows["subject"] - 1]
    rows = rows.assign(rt=times(rows, 0.12), correct=rng.binomial(1, 0.95, len(rows)))
    return rows[["subject", "word", "rt", "correct", "frequency", "morphemes", "structure"]]


syllables = list(map("".join, product("hjklmprstv", "aeiouyäö")))
stems = ["".join(rng.choice(syllables, rng.integers(2, 4))) for _ in range(110)]
forms = [f for f in product(stems, CASES, ["", "kin"]) if not any(f[1:]) or rng.random() < 0.5]
finnish = lexicon(forms)
write_wordlist(dict(zip(finnish["word"], finnish["frequency"], strict=True)), HERE / "counts.txt")
stimuli = finnish[finnish["morphemes"] < 3].groupby("structure").sample(25, random_state=rng)
write_table(trials(stimuli, readers=5), HERE / "trials.tsv")
text = finnish.sample(150, replace=True, weights=finnish["frequency"] ** 0.3, random_state=rng)
write_table(text.assign(rt=times(text, 0.1) // 3)[["word", "rt"]], HERE / "reading.tsv")
gold = finnish.sample(100, random_state=rng)
lines = (f"{row.word}\t{' '.join(row.morphs)}\n" for row in gold.itertuples())
(HERE / "gold.txt").write_text("".join(lines), encoding="utf-8")

stems = [word for word in ENGLISH if len(word) > 3][:150]
forms = product(stems, ["", "s", "ing", "less"])
english = lexicon(form for form in forms if not form[1] or rng.random() < 0.5)
counts = dict(zip(english["word"], english["frequency"], strict=True))
write_wordlist(counts, HERE / "english-counts.txt")
parses = [f"{{^{stem}^}}" + "".join(f">{s}>" for s in rest) for stem, *rest in english["morphs"]]
nouns = ~english["word"].str.endswith(("ing", "less"))
items = english.assign(rt=times(english, 0.04), parse=parses, pos=np.where(nouns, "NN", "JJ"))
write_table(items[["word", "rt", "parse", "pos"]], HERE / "english-items.tsv")
stimuli = english[nouns].sample(30, random_state=rng)
write_table(trials(stimuli, readers=4), HERE / "english-trials.tsv")
