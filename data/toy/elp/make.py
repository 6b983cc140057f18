"""Simulate reaction times and predictors for the toy corpus's words, and a second count of them."""

from pathlib import Path

import numpy as np
import pandas as pd

here, rng = Path(__file__).parent, np.random.default_rng(1)
counts = pd.read_csv(here / "../english/words.tsv", sep="\t", keep_default_na=False)
counts = counts[counts["frequency"] > 2].head(300)
n, known = len(counts), np.log(counts["frequency"].to_numpy())


def noise(sd=1.0):
    return rng.normal(0, sd, n)


words = pd.DataFrame(
    {
        "word": counts["word"],
        "voicing": rng.choice(["voiced", "voiceless"], n),
        "category": rng.choice(["noun", "verb"], n),
        "pc1": noise(2),
        "bigram_frequency": 8 + noise(0.7),
        "noun_verb_ratio": noise(2),
        "neighbours": rng.poisson(6, n),
        "family_size": 0.4 * known + noise(0.6),
        "written_spoken": noise(),
        "inflectional_entropy": rng.uniform(0, 2, n),
        "complex_synsets": 0.4 * known + noise(),
        "written_frequency": known + noise(0.5),
    }
)
slowness = -1.3 - 0.05 * known + 0.012 * words["bigram_frequency"] + 0.02 * words["written_spoken"]
ages = {"old": 0.0, "young": -0.32}
rows = [words.assign(age=age, rt=-1000 / (slowness + by + noise(0.06))) for age, by in ages.items()]
pd.concat(rows).round(2).to_csv(here / "rts.tsv", sep="\t", index=False)
subtitles = counts.assign(frequency=np.ceil(np.exp(known + 2 + noise(0.4))).astype(int))
subtitles.to_csv(here / "subtitles.tsv", sep="\t", index=False)
