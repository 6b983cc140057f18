"""Simulated trials in the paper's design, with known effects for the models to recover."""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from cuelex.studies.german.conditions import CONDITIONS

TRIALS_A_SESSION = 184
# On the scale of -1000/RT: about 590 ms, and spreads that are usual in lexical decision.
MEAN, NOISE = -1.7, 0.22
SPREAD = {"subject": 0.2, "target": 0.05, "prime": 0.03}
DRIFT = 0.15


def run_sessions(pairs: pd.DataFrame, subjects: int, rng: np.random.Generator) -> pd.DataFrame:
    """Each subject sees one list: a condition's pairs and their controls, at random positions."""
    sessions = []
    for subject, condition in enumerate(np.resize(CONDITIONS[1:], subjects), 1):
        related = pairs["condition"] == condition
        is_control = pairs["condition"] == "unrelated"
        shown = pairs[related | (is_control & pairs["target"].isin(pairs.loc[related, "target"]))]
        positions = rng.permutation(max(TRIALS_A_SESSION, len(shown)))[: len(shown)] + 1
        sessions.append(shown.assign(subject=f"s{subject}", trial=positions).sort_values("trial"))
    return pd.concat(sessions, ignore_index=True)


def respond(
    trials: pd.DataFrame, planted: Mapping[str, float], rng: np.random.Generator
) -> pd.DataFrame:
    """Add `inverse_rt`. `planted` maps prime types to shifts, and columns to slopes."""
    response = MEAN + rng.normal(0, NOISE, len(trials))
    for name, size in planted.items():
        values = trials["condition"] == name if name in CONDITIONS else trials[name]
        response += size * (values - values.mean()).fillna(0).to_numpy()
    for column, spread in SPREAD.items():
        codes, levels = pd.factorize(trials[column])
        response += rng.normal(0, spread, len(levels))[codes]
    codes, levels = pd.factorize(trials["subject"])
    progress = trials["trial"].to_numpy() / trials["trial"].max()
    linear, curved = rng.normal(0, DRIFT, (2, len(levels)))[:, codes]
    response += linear * (progress - 0.5) + curved * np.sin(2 * np.pi * progress) / 3
    return trials.assign(inverse_rt=response)


def recovery(estimates: pd.DataFrame, planted: Mapping[str, float]) -> pd.DataFrame:
    """Each planted effect beside its estimate, and their distance in standard errors."""
    table = estimates.loc[list(planted), ["estimate", "se"]]
    table.insert(0, "planted", list(planted.values()))
    return table.assign(z=(table["estimate"] - table["planted"]) / table["se"])
