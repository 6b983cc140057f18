"""The paper's Figures 1 to 3."""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from cuelex.report.figures import COLOURS, new_figure
from cuelex.stats.correlations import Correlation


def classes(table: pd.DataFrame, tests: dict[str, Correlation]) -> Figure:
    figure, axes = new_figure(1, len(tests), sharey=True)
    areas = 8 + 150 * table["held_out"] / table["held_out"].max()
    for axis, (name, test) in zip(axes, tests.items(), strict=True):
        axis.scatter(np.log1p(table[name]), table["accuracy"], areas, alpha=0.6, linewidths=0)
        axis.set(
            xlabel=f"log (1 + {name.replace('_', ' ')})",
            title=f"ρ = {test.r:.2f}, p = {test.p:.2g}",
        )
    axes[0].set_ylabel("held-out accuracy @1")
    return figure


def endings(summary: pd.DataFrame) -> Figure:
    panels = [
        ("endings", "F", "number of final cues"),
        ("max_r", "F", "F: highest r"),
        ("mean_top5_r", "F", "F: mean of the 5 highest r"),
        ("in_top10", "FG", "final cues in the top 10 (F filled, G open)"),
        ("max_r", "G", "G: highest r"),
        ("mean_top5_r", "G", "G: mean of the 5 highest r"),
    ]
    table = summary.join(summary["cell"].str.extract(r"(?P<number>\S+) (?P<case>.*)"))
    cases = pd.Index(table.sort_values("endings", kind="stable")["case"].unique())
    figure, axes = new_figure(2, 3, sharey=True)
    for axis, (column, mappings, title) in zip(axes.flat, panels, strict=True):
        for at, (number, part) in enumerate(table.groupby("number")):
            for mapping in mappings:
                own = part[part["mapping"] == mapping]
                heights = cases.get_indexer(own["case"]) + 0.25 * at - 0.125
                fill = "full" if mapping == mappings[0] else "none"
                axis.plot(
                    own[column], heights, "o", c=COLOURS[at], ms=5, fillstyle=fill, label=number
                )
        axis.set_title(title)
        axis.set_yticks(range(len(cases)), cases)
        axis.grid(axis="y", alpha=0.3)
        if column.endswith("_r"):
            axis.set_xlim(min(0, table["mean_top5_r"].min()), 1)
    axes[0, 0].set_xscale("log")
    axes[0, 0].xaxis.set_major_formatter("{x:g}")
    axes[0, 0].legend()
    return figure


def plane(table: pd.DataFrame) -> Figure:
    figure, (by_case, by_cell) = new_figure(1, 2, size=(10, 4.8))
    codes = pd.factorize(table["case"], sort=True)[0]
    by_case.scatter(table["x"], table["y"], 4, codes, cmap="tab20", vmin=0, vmax=19, linewidths=0)
    for case, centre in table.groupby("case")[["x", "y"]].median().iterrows():
        by_case.annotate(case, tuple(centre), ha="center", va="center", weight="bold")
    by_cell.scatter(table["x"], table["y"], 4, "0.8", linewidths=0)
    marked = {"sg ess": ("essive singular", COLOURS[1]), "pl ill": ("illative plural", COLOURS[0])}
    for cell, (name, colour) in marked.items():
        own = table[table["cell"] == cell]
        by_cell.scatter(own["x"], own["y"], 6, colour, linewidths=0, label=name)
        by_cell.plot(own["x"].mean(), own["y"].mean(), "ko")
    by_cell.legend(markerscale=3)
    for axis in (by_case, by_cell):
        axis.set(xticks=[], yticks=[], xlabel="t-SNE 1", ylabel="t-SNE 2")
    return figure
