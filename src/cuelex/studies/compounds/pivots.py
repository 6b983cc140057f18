"""Pivots, constituents in one position, and their islands of reliability (Shen & Baayen 2022)."""

import numpy as np
import pandas as pd

from cuelex import dlm
from cuelex.dlm.meanings import standardise
from cuelex.report.figures import new_figure
from cuelex.report.findings import Findings
from cuelex.stats.correlations import correlate

COLUMNS = [
    "pivot",
    "position",
    "types",
    "productivity",
    "transparency",
    "partner_similarity",
    "intruders",
]
RELATIONS = [
    ("types", "productivity"),
    ("transparency", "productivity"),
    ("partner_similarity", "productivity"),
    ("intruders", "productivity"),
    ("intruders", "transparency"),
]


def measure_pivots(
    words: list[str], S: np.ndarray, counts: np.ndarray, rows: pd.DataFrame, fewest: int
) -> pd.DataFrame:
    """One row for each pivot with at least `fewest` compounds that the corpus attests."""
    unit, attested = standardise(S), rows[counts[rows["word"]] > 0]
    parts, found = attested[["left", "right"]].to_numpy(), []
    for position, other in (("left", "right"), ("right", "left")):
        for pivot, family in attested.groupby(position):
            if len(family) < fewest:
                continue
            own, partners = family["word"].to_numpy(), family[other].to_numpy()
            centre = dlm.correlate(S[own].mean(axis=0, keepdims=True), S[own])[0]
            low, high = centre.mean() + np.array([-1.96, 1.96]) * centre.std(ddof=1)
            related = np.isin(parts, partners).any(axis=1) & (parts != pivot).all(axis=1)
            outside = unit[attested["word"][related]] @ standardise([S[own].mean(axis=0)])[0]
            found.append(
                (
                    words[pivot],
                    position,
                    len(own),
                    (counts[own] == 1).sum() / counts[own].sum(),
                    (unit[own] @ unit[pivot]).mean(),
                    (unit[partners] @ unit[pivot]).mean(),
                    ((low <= outside) & (outside <= high)).sum(),
                )
            )
    return pd.DataFrame(found, columns=COLUMNS).sort_values("types", ascending=False, kind="stable")


def report_pivots(findings: Findings, pivots: pd.DataFrame) -> None:
    findings.heading("Pivots")
    if len(pivots) < 3:
        for x, y in RELATIONS:
            findings.not_run(f"{x}_{y}", "fewer than three pivots have enough attested compounds")
        return
    figure, axes = new_figure(2, 3)
    axes[-1, -1].remove()
    for axis, (x, y) in zip(axes.flat, RELATIONS, strict=False):
        test = correlate(pivots[x], pivots[y], "spearman")
        findings.value(f"{x}_{y}", test.r)
        axis.scatter(pivots[x], pivots[y], 10, alpha=0.5, linewidths=0)
        axis.set(xlabel=x.replace("_", " "), ylabel=y, title=f"ρ = {test.r:.2f}, p = {test.p:.2g}")
        if y == "productivity":
            axis.set_yscale("symlog", linthresh=1e-4)
            axis.yaxis.set_major_formatter("{x:g}")
            axis.set_ylim(-3e-5, 1)
    findings.figure(
        "pivots",
        figure,
        f"Spearman's ρ over {len(pivots):,} pivots. Productivity is hapaxes over tokens (0 for "
        f"{(pivots['productivity'] == 0).sum():,} pivots). Transparency is the pivot's mean "
        "correlation with its compounds, and partner similarity that with their partners. "
        "Intruders are the partners' other compounds whose correlation with the pivot's "
        "centroid is within 1.96 standard deviations of the mean of the pivot's own compounds.",
    )
    productive = pivots[pivots["productivity"] > 0]
    rows = [
        {"measures": f"{x} and {y}".replace("_", " "), "ρ": test.r, "p": test.p}
        for x, y in RELATIONS
        for test in [correlate(productive[x], productive[y], "spearman")]
    ]
    findings.table(
        "pivots_with_hapaxes",
        pd.DataFrame(rows),
        f"The same among the {len(productive):,} pivots with a hapax. Small ones often lack one, "
        "which can turn a sign. The claims are judged on all pivots.",
    )
    findings.table("pivots", pivots, "The pivots, largest first.", rows=25, folded=True)
