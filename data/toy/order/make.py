"""Simulate a small forced-choice experiment with the paper's pattern of effects."""

from pathlib import Path

import numpy as np
import pandas as pd
from scipy.special import expit

N_SUBJECTS, ITEMS_PER_TASK = 24, 24

rng = np.random.default_rng(1)
subjects = pd.DataFrame(
    {
        "subject": [f"s{i}" for i in range(N_SUBJECTS)],
        "marking": np.resize(["premarking", "postmarking"], N_SUBJECTS),
        "skill": rng.normal(0, 0.3, N_SUBJECTS),
    }
)
n_items = 3 * ITEMS_PER_TASK
items = pd.DataFrame(
    {
        "item": [f"i{i}" for i in range(n_items)],
        "task": np.repeat(["noun", "form", "meaning"], ITEMS_PER_TASK),
        "position": np.resize(["first", "second"], n_items),
        "stress": np.resize([1, 2, 3], n_items),
        "frequency": np.resize(np.repeat([3, 4, 6, 8, 11, 16, 23, 32], 3), n_items),
        "ease": rng.normal(0, 0.3, n_items),
    }
)
trials = subjects.merge(items, how="cross")
pre, second = trials["marking"] == "premarking", trials["position"] == "second"
noun = 0.2 + 1.2 * pre - 0.9 * second - 1.0 * (trials["stress"] == 3) + 0.06 * trials["frequency"]
form = (1.6 - 1.5 * pre) * ~second
by_task = np.select([trials["task"] == "noun", trials["task"] == "form"], [noun, form], 0.6)
chance = expit(by_task + trials.pop("skill") + trials.pop("ease"))
trials["correct"] = rng.binomial(1, chance)
trials.to_csv(Path(__file__).with_name("choices.tsv"), sep="\t", index=False)
