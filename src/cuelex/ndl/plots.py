"""Pictures of a small network and of its learning."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from cuelex.errors import UserError
from cuelex.ndl.weights import Weights
from cuelex.report.figures import COLOURS, new_figure

MOST_CONNECTIONS = 400
_STYLES = ("-", "--", ":", "-.")
_SUPPORT, _AGAINST = COLOURS[0], COLOURS[1]


def plot_trace(
    curves: pd.DataFrame, label: str = "weight", limits: pd.Series | None = None
) -> Figure:
    """Draw `Trace.weights` or `Trace.activations`, with a thin line at each curve's limit."""
    figure, axes = new_figure(size=(6.5, 3.4))
    lines = []
    for i, (name, curve) in enumerate(curves.items()):
        turn, shade = divmod(i, len(COLOURS))
        lines += axes.plot(curve, color=COLOURS[shade], linestyle=_STYLES[turn % len(_STYLES)])
        if limits is not None and name in limits:
            axes.axhline(limits[name], color=COLOURS[shade], linewidth=0.6)
    axes.set(xlabel="learning events", ylabel=label)
    # Labels are passed apart from their lines, or those that begin with _ would be left out.
    figure.legend(lines, list(curves), loc="outside right upper", ncols=1 + len(lines) // 16)
    return figure


def plot_network(weights: Weights) -> Figure:
    """Cues above and outcomes below, joined by lines as wide as their weights, and the matrix."""
    n_outcomes, n_cues = weights.values.shape
    if not 0 < weights.values.size <= MOST_CONNECTIONS:
        raise UserError(
            f"a drawing shows 1 to {MOST_CONNECTIONS} connections, not {weights.values.size:,}"
        )
    size = (max(6.0, 1.5 + 0.55 * n_cues), 3.2 + 0.3 * n_outcomes)
    figure, (top, bottom) = new_figure(2, 1, size, height_ratios=[2.6, 0.3 * n_outcomes])
    largest = np.abs(weights.values).max() or 1.0
    _draw_connections(top, weights, largest)
    bottom.imshow(weights.values, cmap="RdBu", vmin=-2 * largest, vmax=2 * largest, aspect="auto")
    for (row, column), value in np.ndenumerate(weights.values):
        bottom.text(column, row, f"{value:z.2f}", ha="center", va="center", fontsize=8)
    bottom.set_xticks(range(n_cues), weights.cues)
    bottom.set_yticks(range(n_outcomes), weights.outcomes)
    bottom.tick_params(length=0)
    bottom.spines[:].set_visible(False)
    return figure


def _draw_connections(axes: Axes, weights: Weights, largest: float) -> None:
    n_outcomes, n_cues = weights.values.shape
    cue_x, outcome_x = ((np.arange(n) + 0.5) / n for n in (n_cues, n_outcomes))
    for (row, column), value in np.ndenumerate(weights.values):
        axes.plot(
            [cue_x[column], outcome_x[row]],
            [1, 0],
            color=_SUPPORT if value > 0 else _AGAINST,
            linestyle="-" if value > 0 else "--",
            linewidth=0.1 + 3.5 * abs(value) / largest,
            alpha=0.8,
        )
    box = {"boxstyle": "round,pad=0.4", "facecolor": "white", "edgecolor": "0.3"}
    for xs, y, names in ((cue_x, 1, weights.cues), (outcome_x, 0, weights.outcomes)):
        for x, name in zip(xs, names, strict=True):
            axes.text(x, y, name, ha="center", va="center", bbox=box)
    axes.set(xlim=(0, 1), ylim=(-0.15, 1.15))
    axes.set_axis_off()
