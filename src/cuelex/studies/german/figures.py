"""The paper's Figures 1, 2, 4 and 6."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from cuelex.gam.grids import Z_95
from cuelex.report.figures import COLOURS, new_figure
from cuelex.studies.german.conditions import CONDITIONS, MORPHOLOGICAL, by_condition

COLOUR = dict(zip(CONDITIONS, [COLOURS[-1], *(COLOURS[i] for i in (2, 0, 1, 3))], strict=True))


def plot_conditions(pairs: pd.DataFrame, titles: Mapping[str, str], label: str) -> Figure:
    """A box plot by prime type for each column named in `titles`."""
    figure, panels = new_figure(1, len(titles), squeeze=False)
    for axes, (column, title) in zip(panels[0], titles.items(), strict=True):
        groups = by_condition(pairs, column)
        axes.boxplot(list(groups.values()), showfliers=False, medianprops={"color": "black"})
        for position, (name, values) in enumerate(groups.items(), 1):
            spread = np.linspace(-0.17, 0.17, len(values))
            axes.plot(position + spread, values, ".", color=COLOUR[name], ms=4, alpha=0.7)
        axes.set_xticks(range(1, len(groups) + 1), list(groups), rotation=25)
        axes.set(title=title, ylabel=label)
    return figure


def plot_cue_weights(weights: pd.DataFrame, prime: str, target: str) -> Figure:
    figure, panels = new_figure(2, 1, size=(7, 4.6), sharex=True)
    x = np.arange(len(weights))
    words = {"target": (target, COLOURS[0], 11), "prime": (prime, COLOURS[1], 5)}
    for axes, (role, (word, _, _)) in zip(panels, words.items(), strict=True):
        values = weights[f"to_{role}"]
        axes.axhline(0, color="0.7", lw=0.6)
        axes.vlines(x, 0, values, color="0.7", lw=0.8)
        for source, (name, colour, size) in words.items():
            has = weights[f"in_{source}"].to_numpy()
            axes.plot(x[has], values[has], "o", color=colour, ms=size, label=f"cue of {name}")
        axes.margins(y=0.15)
        axes.set(ylabel="weight", title=f"To the lexome {word.upper()}")
    panels[0].legend(loc="upper left")
    panels[1].set_xticks(x, [cue.replace(".", "") for cue in weights.index])
    return figure


def plot_decile_priming(effects: pd.DataFrame, transparency: pd.Series) -> Figure:
    """`effects` has estimate, se and p by (quantile, term); `transparency` a p by quantile."""
    figure, panels = _decile_panels(len(transparency))
    for axes, (quantile, p) in zip(panels, transparency.items(), strict=False):
        rows = effects.loc[quantile].reindex(CONDITIONS[1:]).dropna()
        colours = [COLOUR[name] for name in rows.index]
        bars = axes.bar(rows.index, rows["estimate"], yerr=Z_95 * rows["se"], color=colours)
        axes.bar_label(bars, [_p(value) for value in rows["p"]], fontsize=7, padding=2)
        axes.axhline(0, color="black", lw=0.6)
        axes.margins(y=0.15)
        axes.set_title(f"{quantile:g}; {' = '.join(MORPHOLOGICAL)}: {_p(p)}", fontsize=9)
    figure.supylabel("difference from unrelated, in −1000/RT", fontsize=9)
    return figure


def plot_decile_frequency(effects: pd.DataFrame, log_frequency: pd.Series) -> Figure:
    slopes = effects.xs("log_frequency", level="term")
    figure, panels = _decile_panels(len(slopes))
    x = np.linspace(log_frequency.min(), log_frequency.max(), 41)
    centred = x - log_frequency.mean()
    for axes, (quantile, row) in zip(panels, slopes.iterrows(), strict=False):
        fit, margin = row["estimate"] * centred, Z_95 * row["se"] * np.abs(centred)
        axes.plot(x, fit)
        axes.fill_between(x, fit - margin, fit + margin, alpha=0.2, lw=0)
        axes.axhline(0, color="0.7", lw=0.6)
        axes.set_title(f"{quantile:g}; {_p(row['p'])}", fontsize=9)
    figure.supxlabel("log target frequency", fontsize=9)
    figure.supylabel("partial effect on −1000/RT", fontsize=9)
    return figure


def _decile_panels(count: int) -> tuple[Figure, np.ndarray]:
    rows = -(-count // 3)
    figure, panels = new_figure(
        rows, min(count, 3), size=(10, 0.6 + 2 * rows), sharey=True, squeeze=False
    )
    for unused in panels.flat[count:]:
        unused.set_visible(False)
    return figure, panels.ravel()


def _p(value: float) -> str:
    return "p < 0.001" if value < 0.001 else f"p = {value:.3f}"
