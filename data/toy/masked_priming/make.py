"""Simulates both priming experiments for words of the toy English corpus.

Planted: decomposable primes of both kinds are equally faster than unrelated primes and slower than
identity primes; frequent targets and good spellers are faster; readers drift over the session.
"""

from pathlib import Path

import numpy as np
import pandas as pd

HERE = Path(__file__).parent
TARGETS, READERS, FILLERS = 30, 18, 4
EFFECTS = {"unrelated": 0.1, "exhaustive": 0.0, "partial": 0.0, "identity": -0.1}
rng = np.random.default_rng(1)


def prime_of(target, kind):
    endings = {"exhaustive": "er", "partial": "ea", "identity": "$$"}
    return target + endings[kind] if kind in endings else target[::-1] + "o"


def make_lexicon(frequencies):
    n, words = len(frequencies), frequencies.index
    common, length = np.log(frequencies.to_numpy()), words.str.len().to_numpy()
    crowded = rng.normal(0, 1.5, n) - 0.5 * (length - length.mean())

    def noise(sd):
        return rng.normal(0, sd, n)

    columns = {
        "Length": length,
        "Freq_KF": np.exp(0.6 * common + 2 + noise(0.2)).round(),
        "Log_Freq_HAL": 6 + common + noise(0.3),
        "LgSUBTLWF": 1.5 + 0.4 * common + noise(0.15),
        "Ortho_N": rng.poisson(np.exp(2 + 0.4 * crowded)),
        "Phono_N": rng.poisson(np.exp(2.5 + 0.4 * crowded)),
        "Freq_Greater": rng.poisson(np.exp(2 + 0.3 * crowded - 0.3 * common)),
        "OLD": 1.8 - 0.15 * crowded + noise(0.08),
        "PLD": 1.6 - 0.15 * crowded + noise(0.1),
        "BG_Freq_By_Pos": (350 * length + noise(300)).round(),
    }
    return pd.DataFrame(columns, words.rename("Word")).round(2)


def make_trials(frequencies, baseline):
    kinds, targets = [baseline, "exhaustive", "partial"], frequencies.index
    ease = -0.06 * np.log(frequencies.to_numpy()) + rng.normal(0, 0.04, TARGETS)
    by_prime = rng.normal(0, 0.04, (TARGETS, 3))
    rows = []
    for reader in range(READERS):
        spelling = rng.uniform(0.1, 1)
        person = {
            "subject": f"r{reader + 1}",
            "spelling": round(spelling, 2),
            "vocabulary": round(12 + 10 * spelling + rng.normal(0, 4)),
        }
        if baseline == "unrelated":
            person["experiment"] = "1a" if reader < READERS / 2 else "1b"
        speed, drift = -1.3 - 0.4 * spelling + rng.normal(0, 0.06), rng.normal(0, 0.005)
        for trial, item in enumerate(rng.permutation(TARGETS + FILLERS), start=1):
            inverse = speed + drift * (trial - TARGETS / 2) + rng.normal(0, 0.13)
            kind, prime, target = "filler", "gurgle", f"blick{'aeiou'[item % FILLERS]}"
            if item < TARGETS:
                condition = (item + reader) % 3
                kind, target = kinds[condition], targets[item]
                prime = prime_of(target, kind)
                inverse += ease[item] + by_prime[item, condition] + EFFECTS[kind]
            response = {"rt": round(-1000 / inverse), "correct": int(rng.random() > 0.06)}
            shown = {"trial": trial, "prime": prime, "target": target, "prime_type": kind}
            rows.append(person | shown | response)
    return pd.DataFrame(rows)


def main():
    counts = pd.read_csv(HERE.parent / "english/words.tsv", sep="\t", index_col="word")["frequency"]
    usable = counts[counts.index.str.len().isin([3, 4, 5]) & counts.between(5, 200)]
    frequencies = usable.iloc[np.linspace(0, len(usable) - 1, TARGETS).astype(int)]
    for baseline in ("unrelated", "identity"):
        make_trials(frequencies, baseline).to_csv(HERE / f"{baseline}.tsv", sep="\t", index=False)
    kinds = ("exhaustive", "partial", "unrelated")
    primes = [prime_of(target, kind) for target in frequencies.index for kind in kinds]
    words = pd.concat([frequencies, pd.Series(2, primes)])
    make_lexicon(words).to_csv(HERE / "lexicon.tsv", sep="\t")
    vectors = pd.DataFrame(rng.normal(size=(len(words), 6)).round(2), words.index)
    lines = vectors.to_csv(sep=" ", header=False)
    (HERE / "vectors.txt").write_text(f"{len(words)} 6\n{lines}", encoding="utf-8")


if __name__ == "__main__":
    main()
