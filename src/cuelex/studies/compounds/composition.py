"""Predicting a compound's meaning from its constituents' meanings: CAOSS against addition."""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from cuelex import dlm
from cuelex.pipeline.generalisation.accuracy import beside_null
from cuelex.pipeline.generalisation.experiment import Experiment
from cuelex.report.figures import new_figure
from cuelex.report.findings import Findings

SHOWN_DIMENSIONS = 60


def compose(S: np.ndarray, rows: pd.DataFrame, test: np.ndarray) -> dict[str, dict[str, float]]:
    """Accuracies with all compounds as candidates, and no constituents."""
    compounds, left, right = (S[rows[name]] for name in rows)
    held_out = np.flatnonzero(test)

    def fitted(train: np.ndarray | slice) -> np.ndarray:
        of_left, of_right = dlm.caoss(left[train], right[train], compounds[train])
        return left @ of_left + right @ of_right

    return {
        "caoss_all": dlm.accuracy(dlm.score(fitted(slice(None)), compounds)),
        "caoss_test": dlm.accuracy(dlm.score(fitted(~test)[test], compounds, held_out)),
        "addition_test": dlm.accuracy(dlm.score((left + right)[test], compounds, held_out)),
    }


def report_composition(findings: Findings, experiment: Experiment, rows: pd.DataFrame) -> None:
    S, test = experiment.lexicon.S, experiment.test[rows["word"]]
    found, null = compose(S, rows, test), compose(experiment.null_vectors, rows, test)
    for name, shares in found.items():
        findings.value(name, shares["at1"])
    findings.value(
        "caoss_above_addition", [found[name]["at1"] for name in ("caoss_test", "addition_test")]
    )
    titles = ["CAOSS, all compounds", "CAOSS, held out", "addition, held out"]
    table = pd.DataFrame([beside_null(found[name], null[name]) for name in found])
    findings.heading("Meaning from the constituents' meanings")
    findings.table(
        "composition",
        table.set_axis(pd.Index(titles, name="model")),
        f"Accuracy among the vectors of {len(rows):,} compounds, {test.sum():,} of them held out.",
    )
    blocks = dlm.caoss(S[rows["left"]], S[rows["right"]], S[rows["word"]])
    on_diagonal = np.mean([block.argmax(axis=1) == np.arange(len(block)) for block in blocks])
    findings.value("caoss_diagonal", on_diagonal)
    findings.figure(
        "caoss",
        _plot(blocks),
        f"Figure 11. The first dimensions of the two CAOSS matrices. In {on_diagonal:.0%} of all "
        "rows the highest value is on the diagonal; addition would be two identity matrices.",
    )


def _plot(blocks: tuple[np.ndarray, np.ndarray]) -> Figure:
    figure, axes = new_figure(1, 2, size=(8.5, 3.9))
    corners = np.array(blocks)[:, :SHOWN_DIMENSIONS, :SHOWN_DIMENSIONS]
    limit = np.abs(corners).max()
    for axis, corner, block, side in zip(axes, corners, blocks, ("left", "right"), strict=True):
        image = axis.imshow(corner, cmap="RdBu_r", vmin=-limit, vmax=limit)
        axis.set(xlabel="dimension of the compound", ylabel=f"dimension of the {side} constituent")
        axis.set_title(f"mean of the diagonal: {block.diagonal().mean():.2f}")
    figure.colorbar(image, ax=axes, label="weight")
    return figure
