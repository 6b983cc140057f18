"""Figures 1 and 2 of the paper, and the cross-validated comparison."""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator

from cuelex.report.figures import COLOURS, new_figure
from cuelex.studies.morfessor.corpora import MORPH_MODELS
from cuelex.studies.morfessor.predictors import CATMAP

_NAMED_EACH_SIDE = 4


def scatter(words: pd.DataFrame, controls: pd.DataFrame | None) -> Figure:
    points = np.column_stack([-words[CATMAP], words["log_rt"]])
    if controls is not None:
        design = np.column_stack([np.ones(len(words)), controls])
        points = points - design @ np.linalg.lstsq(design, points)[0]
    x, y = points.T
    frequency = words.get("frequency", words["corpus_frequency"])
    groups = (
        pd.Series(np.where(frequency > frequency.median(), "high", "low"), words.index)
        + " frequency"
    )
    if "structure" in words:
        groups += ", " + words["structure"]

    figure, axes = new_figure(size=(7.5, 4.8))
    dots = {"s": float(np.clip(12_000 / len(words), 2, 18)), "linewidths": 0, "alpha": 0.7}
    if (other := groups.isna()).any():
        axes.scatter(x[other], y[other], color="0.82", label="other words", **dots)
    for colour, group in zip(COLOURS, sorted(groups.dropna().unique()), strict=False):
        axes.scatter(x[groups == group], y[groups == group], color=colour, label=group, **dots)
    line = np.polynomial.Polynomial.fit(x, y, 1)
    axes.plot(*line.linspace(2), color="black", linewidth=1)
    by_residual = np.argsort(y - line(x))
    for i in np.r_[by_residual[:_NAMED_EACH_SIDE], by_residual[-_NAMED_EACH_SIDE:]]:
        axes.annotate(words["word"].iloc[i], points[i], (2, 2), textcoords="offset points", size=7)
    given = "" if controls is None else ", given length"
    axes.set(xlabel=f"log probability (nats){given}", ylabel=f"mean log time{given}")
    figure.legend(loc="outside upper center", ncols=2, markerscale=(30 / dots["s"]) ** 0.5)
    return figure


def curve(points: pd.DataFrame) -> Figure:
    figure, axes = new_figure(size=(6, 3.8))
    series = zip(
        {**MORPH_MODELS, "frequency": "Log frequency"}.items(),
        "osx",
        [*COLOURS[:2], "black"],
        strict=True,
    )
    for (column, title), marker, colour in series:
        for i, (_, corpus) in enumerate(points.groupby("corpus")):
            style = {"marker": marker, "color": colour, "linestyle": ":"}
            axes.plot(corpus["types"], corpus[column], label=None if i else title, **style)
    for whole in points[points["share"] == 1].itertuples():
        place = whole.types, max(whole.baseline, whole.catmap, whole.frequency)
        axes.annotate(whole.corpus, place, (0, 6), textcoords="offset points", ha="center", size=8)
    axes.set(xscale="log", xlabel="word types in the corpus", ylabel="correlation with log time")
    axes.xaxis.set_major_locator(LogLocator(subs=(1, 2, 5)))
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.minorticks_off()
    axes.margins(0.08)
    figure.legend(loc="outside upper center", ncols=3)
    return figure


def explained(scores: pd.DataFrame) -> Figure:
    figure, axes = new_figure(size=(6.5, 0.8 + 0.27 * len(scores)))
    colours = np.where(scores["model"].str.contains("frequency|everything"), COLOURS[0], COLOURS[1])
    axes.bar_label(axes.barh(scores["model"], scores["r2"], color=colours), fmt="%.3f", padding=3)
    axes.set(xlabel="variance of log time explained in held-out words (R²)")
    axes.margins(x=0.1)
    axes.invert_yaxis()
    return figure
