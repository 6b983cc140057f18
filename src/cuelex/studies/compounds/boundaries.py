"""Whether a compound's cues support its own meaning or those of its constituents."""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from cuelex import dlm
from cuelex.report.figures import new_figure
from cuelex.report.findings import Findings
from cuelex.text.ngrams import BOUNDARY

PLACES = ("left", "boundary", "right")
PARTS = ("left", "right")


def placed_cues(left: str, right: str, size: int) -> list[tuple[str, str]]:
    """Each n-gram of a compound, and whether it lies before, across or after the boundary."""
    padded, seam = BOUNDARY + left + right + BOUNDARY, len(left) + 1
    return [
        (padded[at : at + size], PLACES[(at + size > seam) + (at >= seam)])
        for at in range(len(padded) - size + 1)
    ]


def cue_support(lexicon: dlm.Lexicon, F: np.ndarray, rows: pd.DataFrame, size: int) -> pd.DataFrame:
    """For each cue of each compound, its correlations with the compound and with both parts."""
    column, words = {cue: at for at, cue in enumerate(lexicon.cues)}, lexicon.words
    cues = pd.DataFrame(
        [
            (word, cue, place)
            for word, left, right in rows.itertuples(index=False)
            for cue, place in placed_cues(words[left], words[right], size)
        ],
        columns=["row", "cue", "place"],
    )
    vectors = F[cues["cue"].map(column)]
    for name in rows:
        cues[name] = dlm.correlate_rows(vectors, lexicon.S[rows.loc[cues["row"], name]])
    return cues


def report_boundaries(
    findings: Findings,
    lexicon: dlm.Lexicon,
    F: np.ndarray,
    rows: pd.DataFrame,
    size: int,
    example: str,
) -> None:
    cues = cue_support(lexicon, F, rows, size)
    wins = cues[list(PARTS)].lt(cues["word"], axis=0)
    shares = wins.groupby([cues["place"], cues["row"]]).mean()
    means = shares.groupby("place").mean()
    for part in PARTS:
        findings.value(f"boundary_beats_{part}", (shares.loc["boundary", part] == 1).mean())
    findings.value(
        "boundary_load", means.loc["boundary"].min() - means.drop("boundary").max(axis=None)
    )

    findings.heading("Cues at the boundary")
    own = cues[cues["row"].map(lexicon.words.__getitem__) == example]
    if own.empty:
        findings.not_run("example_margin", f"{example!r} is not among the compounds with vectors")
    else:
        seam = own[own["place"] == "boundary"]
        findings.value("example_margin", (seam["word"] - seam[list(PARTS)].max(axis=1)).min())
        names = {
            name: f"r with {lexicon.words[row]}"
            for name, row in rows.loc[own["row"].iloc[0]].items()
        }
        findings.table(
            "example",
            own.drop(columns="row").rename(columns=names),
            f"Table 3. The cues of {example}: correlations of their rows of F with the compound "
            "and its constituents (endstate learning of all words).",
        )
    findings.figure(
        "boundaries",
        _plot(shares),
        f"Figure 4. For each of {len(rows):,} compounds, the share of its cues that correlate more "
        "with the compound than with a constituent, by the cues' place. Triangles are means.",
    )
    complete = (shares == 1).groupby("place").mean()
    table = means.add_prefix("mean share over ").join(complete.add_prefix("all cues over "))
    findings.table(
        "boundaries",
        table.reindex(PLACES),
        "The means of Figure 4, and the share of compounds in which all such cues favour it.",
    )


def _plot(shares: pd.DataFrame) -> Figure:
    figure, axes = new_figure(1, 2, sharey=True)
    for axis, part in zip(axes, PARTS, strict=True):
        groups = [shares.loc[place, part] for place in PLACES]
        axis.boxplot(groups, tick_labels=[f"{place} cues" for place in PLACES], showmeans=True)
        axis.set_title(f"compound against {part} constituent")
    axes[0].set_ylabel("share of cues that favour the compound")
    return figure
