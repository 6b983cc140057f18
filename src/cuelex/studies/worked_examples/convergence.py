"""Whether trial-by-trial learning ends where the equilibrium equations say."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from cuelex.errors import UserError
from cuelex.io.inputs import Input
from cuelex.io.tables import read_table
from cuelex.ndl import Events, Rule, equilibrium, trace
from cuelex.ndl.plots import plot_trace
from cuelex.report.figures import new_figure
from cuelex.report.findings import Findings

CLAIMED_SETS = ("danks", "lexample", "numbers", "plurals", "serbian")
_PUBLIC_NAMES = {"WordForm": "word", "LemmaCase": "outcomes"}


def read_set(source: Input, path: Path) -> tuple[Events, np.ndarray]:
    """The types of event, and the probability of each."""
    text = ["cues", "word", "outcomes", *(_PUBLIC_NAMES if source.public else ())]
    one = replace(source, paths=(path,))
    table = read_table(one, text=text, numbers=["frequency"], optional=text)
    table = table.rename(columns=_PUBLIC_NAMES)
    if "outcomes" not in table or not {"cues", "word"} & set(table):
        raise UserError(f"{path}: expected the columns outcomes, and either cues or word")
    if (
        table.isna().any(axis=None)
        or (table["frequency"] < 0).any()
        or not table["frequency"].any()
    ):
        raise UserError(f"{path}: no cell may be empty, and frequencies must be counts")
    cues = table["cues"].str.split("_") if "cues" in table else table["word"].map(list)
    events = Events.from_lists(zip(cues, table["outcomes"].str.split("_"), strict=True))
    return events, (table["frequency"] / table["frequency"].sum()).to_numpy()


def approach(
    types: Events, chances: np.ndarray, rate: float, horizon: float, rng: np.random.Generator
) -> float:
    """How far activations stay from the equilibrium's in the last fifth of horizon / rate events.

    The distance is the root mean square over outcomes and over events drawn by frequency.
    """
    events = _draw(types, chances, round(horizon / rate), rng)
    course = trace(
        events, Rule(rate), steps=np.linspace(0.8 * len(events), len(events), 40).round()
    )
    limit = equilibrium(types, frequencies=chances).values
    squares = [chances @ (types.cue_matrix @ (now - limit).T) ** 2 for now in course.values]
    return float(np.sqrt(np.mean(squares)))


def _draw(types: Events, chances: np.ndarray, n: int, rng: np.random.Generator) -> Events:
    return replace(types, order=rng.choice(len(chances), n, p=chances).astype(np.int32))


def converge(
    sets: Input, rates: Sequence[float], horizon: float, seed: int, findings: Findings
) -> None:
    rng, rates = np.random.default_rng(seed), sorted(rates, reverse=True)
    loaded = {path.stem: read_set(sets, path) for path in sets.paths}
    distances = pd.DataFrame(
        {name: [approach(*s, rate, horizon, rng) for rate in rates] for name, s in loaded.items()},
        pd.Index(rates, name="rate"),
    )
    for name in CLAIMED_SETS:
        if name in distances:
            findings.value(f"approach_{name}", distances[name])
        else:
            findings.not_run(f"approach_{name}", f"no set is called {name}")
    figure, axes = new_figure(size=(6, 3.4))
    for name, curve in distances.items():
        axes.loglog(curve, "o-", label=name)
    axes.set(xlabel="learning rate", ylabel="distance from the equilibrium")
    axes.xaxis.set_major_formatter("{x:g}")
    axes.yaxis.set_major_formatter("{x:g}")
    axes.tick_params(which="minor", labelbottom=False, labelleft=False)
    figure.legend(loc="outside right upper")
    caption = (
        f"Root mean square difference between learned and equilibrium activations, over the last "
        f"fifth of {horizon:g} / rate random events. Learning never rests: it hovers at a distance "
        "that falls with the square root of the rate, once rare cues have been learned."
    )
    findings.figure("distances", figure, caption)
    longer = {name: approach(*s, rates[0], 20 * horizon, rng) for name, s in loaded.items()}
    table = distances.rename(index="{:g}".format)
    table.loc[f"{rates[0]:g}, 20 times as long"] = longer
    findings.table(
        "distances",
        table,
        "The distances by rate. Where the cues leave no doubt about the outcomes, nothing hovers: "
        "the distance is what remains to be learned, and only longer training shrinks it.",
    )

    name, (types, chances) = min(loaded.items(), key=lambda item: len(item[1][0].cues))
    rate, outcome = rates[len(rates) // 2], types.outcomes[0]
    course = trace(_draw(types, chances, round(60 / rate), rng), Rule(rate), outcomes=[outcome])
    limits = equilibrium(types, frequencies=chances).to_frame()[outcome]
    findings.figure(
        "trace",
        plot_trace(course.weights(outcome), f"weight to {outcome}", limits),
        f"The weights of the set {name} at rate {rate:g}; thin lines mark their equilibrium.",
    )
