"""Write the example's invented language and simulated trials beside this file."""

from collections import Counter
from pathlib import Path

import numpy as np
import pandas as pd

from cuelex.io.tables import write_table
from cuelex.io.vectors import write_vectors

HERE = Path(__file__).parent
FREQUENCY_EFFECT, LENGTH_EFFECT = -0.08, 0.02  # on the scale -1000/RT

rng = np.random.default_rng(1)
syllables = [onset + vowel for onset in "bdklmnprst" for vowel in "aeiou"]
stems = ["".join(rng.choice(syllables, rng.integers(1, 4))) for _ in range(130)]
words = list(dict.fromkeys(stem + ending for stem in stems for ending in ("", "n", "sta")))
words = list(rng.permutation(words))

zipf = 1 / np.arange(3, len(words) + 3)
lines = [rng.choice(words, rng.integers(5, 14), p=zipf / zipf.sum()) for _ in range(1500)]
(HERE / "corpus.txt").write_text("".join(" ".join(line) + "\n" for line in lines))
counts = Counter(str(word) for line in lines for word in line)
write_table(pd.DataFrame(counts.most_common(), columns=["word", "frequency"]), HERE / "counts.tsv")
write_vectors(list(counts), rng.normal(size=(len(counts), 8)).round(2), HERE / "vectors.txt")

stimuli = rng.choice(list(counts), 150, replace=False)
readers = []
for subject in range(1, 13):
    shown = pd.DataFrame({"subject": f"s{subject:02}", "word": rng.permutation(stimuli)})
    shown.insert(1, "trial", shown.index + 1)
    shown["length"] = shown["word"].str.len()
    speed = (
        rng.normal(-1.5, 0.12)
        + FREQUENCY_EFFECT * np.log(shown["word"].map(counts))
        + LENGTH_EFFECT * shown["length"]
        + 0.05 * np.cos(shown["trial"] / 35)
        + rng.normal(0, 0.15, len(shown))
    )
    correct = (rng.random(len(shown)) > 0.05).astype(int)
    readers.append(shown.assign(rt=(-1000 / speed).round().astype(int), correct=correct))
write_table(pd.concat(readers), HERE / "trials.tsv")
