"""Telling a ring from the grid around it, which no straight line can do."""

import warnings
from collections.abc import Mapping

import numpy as np
import pandas as pd
from matplotlib.colors import ListedColormap
from matplotlib.figure import Figure
from scipy import ndimage

from cuelex.errors import UserError
from cuelex.ndl import Events, learn
from cuelex.report.figures import COLOURS, new_figure
from cuelex.report.findings import Findings

NAMES = {
    "logistic": "logistic regression",
    "lasso": "with the lasso",
    "network": "Rescorla-Wagner",
    "backpropagation": "4 hidden units",
    "boosting": "boosted trees",
    "support_vector": "quadratic SVM",
    "hub": "Rescorla-Wagner, hub cues",
}


def classify(size: int, inner: float, outer: float, seed: int, findings: Findings) -> None:
    rng = np.random.default_rng(seed)
    rows, columns = np.indices((size, size))
    distance = np.hypot(rows - size // 2, columns - size // 2)
    ring, centre = (distance > inner) & (distance < outer), distance <= inner
    if not ring.any() or ring.all():
        raise UserError("config, worked_examples.ring: the radii leave one of the classes empty")
    places = [[f"row {r}", f"column {c}"] for r, c in zip(rows.flat, columns.flat, strict=True)]
    order = rng.permutation(ring.size)
    indicators = np.hstack([np.eye(size)[rows.ravel()], np.eye(size)[columns.ravel()]])
    guesses = _competitors(indicators, ring.ravel(), seed) | {
        "network": most_active(places, ring.ravel(), order),
        "hub": most_active(hub_cues(ring), ring.ravel(), order),
    }
    guesses = {name: guesses[name].reshape(ring.shape) for name in NAMES}
    table = pd.DataFrame(
        [
            (guess[ring].mean(), guess[centre].sum(), (guess != ring).sum())
            for guess in guesses.values()
        ],
        index=list(NAMES),
        columns=["found", "centre", "errors"],
    )
    for (name, column), value in table.stack().items():
        findings.value(f"{name}_{column}", value)
    findings.value("network_centre", table.loc[["network", "logistic"], "centre"])

    scrambled = ring[rng.permutation(size)][:, rng.permutation(size)]
    findings.figure(
        "figure_1",
        _plot_grids({"rows and columns in any order": scrambled, "rearranged": ring}),
        f"Milin et al.'s Figure 1, on a simulated ring: {ring.sum()} of {ring.size:,} points are "
        "of class A. Rows and columns are mere labels, so both panels pose the same problem.",
    )
    findings.figure(
        "figure_2",
        _plot_grids({NAMES[name]: guess for name, guess in guesses.items()}, ring),
        "Their Figure 2, with the other classifiers of the text. Blue: found. Light blue: missed. "
        "Orange: wrongly taken for class A.",
    )
    findings.table(
        "classifiers",
        table.rename(index=NAMES).rename_axis("classifier"),
        "Share of the ring found, points of the centre taken for it, and all errors, on the "
        "training points as in the paper. Hub cues are computed from the classes themselves.",
    )


def hub_cues(ring: np.ndarray) -> list[list[str]]:
    """A hub is a point whose eight neighbours are all of class A."""
    neighbours = np.array([[1, 1, 1], [1, 0, 1], [1, 1, 1]], dtype=bool)
    hubs = ndimage.binary_erosion(ring, neighbours)
    beside = ndimage.binary_dilation(hubs, neighbours)
    return [
        ["hub" if hub else "no hub", "beside a hub" if near else "beside no hub"]
        for hub, near in zip(hubs.flat, beside.flat, strict=True)
    ]


def most_active(cues: list[list[str]], members: np.ndarray, order: np.ndarray) -> np.ndarray:
    """After one pass, the points that support class A at least as well as its size requires."""
    events = Events.from_lists(zip(cues, np.where(members, "A", "B").tolist(), strict=True), order)
    support = learn(events, outcomes=["A"]).activations(events.cue_matrix)[:, 0]
    return support >= np.sort(support)[-members.sum()]


def _competitors(indicators: np.ndarray, members: np.ndarray, seed: int) -> dict[str, np.ndarray]:
    from sklearn.ensemble import GradientBoostingClassifier
    from sklearn.linear_model import LogisticRegression
    from sklearn.neural_network import MLPClassifier
    from sklearn.svm import SVC
    from statsmodels.genmod.families import Binomial
    from statsmodels.genmod.generalized_linear_model import GLM

    models = {
        "lasso": LogisticRegression(l1_ratio=1, solver="liblinear", random_state=seed),
        "backpropagation": MLPClassifier(
            (4,), "tanh", solver="lbfgs", max_iter=500, random_state=seed
        ),
        "boosting": GradientBoostingClassifier(n_estimators=20, max_depth=20, random_state=seed),
        "support_vector": SVC(kernel="poly", degree=2),
    }
    # Rows without a single A drive their coefficients to minus infinity, and the solvers warn.
    with warnings.catch_warnings(action="ignore"):
        logistic = GLM(members, indicators[:, 1:], Binomial()).fit(maxiter=25).predict() > 0.5
        others = {
            name: m.fit(indicators, members).predict(indicators) for name, m in models.items()
        }
    return {"logistic": logistic, **others}


def _plot_grids(grids: Mapping[str, np.ndarray], truth: np.ndarray | None = None) -> Figure:
    shades = ListedColormap(["0.92", COLOURS[5], COLOURS[1], COLOURS[0]])
    across = min(len(grids), 4)
    down = -(-len(grids) // across)
    figure, panels = new_figure(down, across, (2.4 * across, 2.6 * down), squeeze=False)
    for axes in panels.flat:
        axes.set_axis_off()
    for axes, (title, grid) in zip(panels.flat, grids.items(), strict=False):
        axes.imshow(2 * grid + (grid if truth is None else truth), cmap=shades, vmin=0, vmax=3)
        axes.set_title(title)
    return figure
