import io

import numpy as np
import pytest

from cuelex.errors import UserError
from cuelex.ndl import Events, Weights, trace
from cuelex.ndl.plots import plot_network, plot_trace


def test_a_connection_is_as_wide_as_its_weight_and_dashed_if_negative():
    figure = plot_network(Weights(np.array([[0.8, -0.2]]), ["$\\x$"], ["a", "b"]))
    strong, weak = figure.axes[0].lines
    assert strong.get_linewidth() > 3 * weak.get_linewidth()
    assert (strong.get_linestyle(), weak.get_linestyle()) == ("-", "--")
    figure.savefig(io.BytesIO())  # fails if the outcome is taken for mathematics


def test_a_large_network_is_refused():
    with pytest.raises(UserError, match="not 900"):
        plot_network(Weights(np.zeros((30, 30)), ["o"] * 30, ["c"] * 30))


def test_every_curve_is_drawn_and_named():
    curves = trace(Events.from_lists([(["_a", "b"], ["x"])], repeats=[9])).weights("x")
    figure = plot_trace(curves)
    assert [text.get_text() for text in figure.legends[0].get_texts()] == ["_a", "b"]
    assert figure.axes[0].lines[1].get_ydata() == pytest.approx(curves["b"].to_numpy())
