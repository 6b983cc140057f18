"""The figures of the Mann study."""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, MaxNLocator

from cuelex.report.figures import COLOURS, new_figure

WRITTEN, READ = COLOURS[0], COLOURS[4]
PAPER_WORDS_READ = 41.4e6


def running_words(texts: pd.DataFrame, draws: list[pd.Series]) -> Figure:
    figure, panels = new_figure(1, 2, sharex=True)
    for axes, role, colour in zip(panels, ("read", "written"), (READ, WRITTEN), strict=True):
        tokens = texts.loc[texts["role"] == role, "tokens"]
        yearly = pd.concat([tokens.groupby(years).sum() for years in draws], axis=1).fillna(0)
        axes.bar(yearly.index, yearly.iloc[:, 0], color=colour)
        axes.vlines(yearly.index, yearly.min(axis=1), yearly.max(axis=1), color="0.3", lw=0.7)
        axes.set(title=role.capitalize(), xlabel="Year", ylabel="Running words")
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
        axes.yaxis.set_major_formatter(EngFormatter())
    return figure


def amount_read(curves: pd.DataFrame, paper_new_types: int) -> Figure:
    figure, axes = new_figure()
    axes.fill_between(curves["words_read"], curves["fewest"], curves["most"], alpha=0.2, lw=0)
    axes.plot(curves["words_read"], curves["median"], label="These texts")
    axes.plot(PAPER_WORDS_READ, paper_new_types, "o", color=COLOURS[1], label="The paper's Mann")
    axes.set(xscale="log", xlabel="Running words read", ylabel="New types", ylim=(0, None))
    axes.xaxis.set_major_formatter(EngFormatter())
    axes.legend()
    return figure


def growth_curves(tables: list[pd.DataFrame]) -> Figure:
    """Lines and stars are the first draw; bands span all draws."""
    everything = pd.concat(tables).groupby(["pattern", "year"])
    curves = {"all_types_in": ("Read", READ), "all_known_types_out": ("Known, written", WRITTEN)}
    low, high = everything[list(curves)].min(), everything[list(curves)].max()
    patterns = tables[0].groupby("pattern")
    rows = patterns.ngroups // 4 + 1  # with a panel to spare for the legend
    figure, panels = new_figure(rows, 4, size=(10.5, 2.6 * rows))
    for axes, (pattern, table) in zip(panels.flat, patterns, strict=False):
        for column, (label, colour) in curves.items():
            least, most = low.loc[pattern, column], high.loc[pattern, column]
            axes.fill_between(least.index, least, most, color=colour, alpha=0.25, lw=0)
            axes.plot(table["year"], table[column], color=colour, label=label)
        axes.set(title=f"-{pattern}", ylim=(0, None))
        axes.xaxis.set_major_locator(MaxNLocator(4, integer=True, steps=[1, 2, 5, 10]))
        axes.yaxis.set_major_locator(MaxNLocator(5, integer=True))
        new, right = table[table["new_types_out"] > 0], axes.twinx()
        right.plot(new["year"], new["new_types_out"], "k*", label="New that year (right axis)")
        right.set_ylim(0, np.max(new["new_types_out"].to_numpy(), initial=1) * 1.1)
        right.spines["right"].set_visible(True)
        right.yaxis.set_major_locator(MaxNLocator(4, integer=True))
    for spare in panels.flat[patterns.ngroups :]:
        spare.set_axis_off()
    for first in panels.flat[::4]:
        first.set_ylabel("Types")
    panels.flat[-1].legend(handles=[*axes.lines, *right.lines], loc="center")
    return figure
