"""The two conditions, and the bars that set them side by side."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes

from cuelex.report.figures import COLOURS

MARKINGS = ("premarking", "postmarking")
_WIDTH = 0.38


def draw_bars(
    axes: Axes,
    groups: Sequence[str],
    heights: np.ndarray,
    ranges: np.ndarray | None = None,
    dashes: np.ndarray | None = None,
) -> np.ndarray:
    """Arrays are markings × groups; `ranges` stacks the lows and highs. Returns the places."""
    places = np.arange(len(groups)) + np.array([[-_WIDTH / 2], [_WIDTH / 2]])
    for marking, x, height, colour in zip(MARKINGS, places, heights, COLOURS, strict=False):
        axes.bar(x, height, _WIDTH, color=colour, alpha=0.7, label=marking)
    x = places.ravel()
    if ranges is not None:
        axes.vlines(x, ranges[0].ravel(), ranges[1].ravel(), color="black")
    if dashes is not None:
        axes.hlines(dashes.ravel(), x - _WIDTH / 2, x + _WIDTH / 2, "black", "dashed", linewidth=1)
    axes.set_xticks(range(len(groups)), groups)
    axes.set_ylim(0, 1.03)
    return places
