"""Section 2: a word's incoming weights (Figure 4), and whether vectors carry meaning (Table 2)."""

from pathlib import Path

import numpy as np
import pandas as pd
from scipy import stats

from cuelex.errors import UserError
from cuelex.io.inputs import Input
from cuelex.io.tables import read_table
from cuelex.io.weights import read_weights
from cuelex.report.figures import COLOURS, new_figure
from cuelex.report.findings import Findings
from cuelex.stats.joins import join

FEWEST_WORDS = 3


def describe_networks(
    weights: Path,
    cosines: Path,
    categories: Input,
    printed: Path,
    permutations: int,
    seed: int,
    findings: Findings,
) -> None:
    _report_weights(findings, read_weights(weights).to_frame().iloc[:, 0])
    table = read_table(cosines, text=["word"], others=True)
    matrix = table.iloc[:, 1:].to_numpy(dtype=float)
    known = pd.DataFrame({"word": table["word"], "row": range(len(table))})
    labelled = read_table(categories, text=["word", "category"]).dropna().drop_duplicates()
    labelled, loss = join(
        labelled, known[np.isfinite(np.diag(matrix))], "word", ("the categories", "the network")
    )
    findings.note(loss)
    groups = {name: rows.to_numpy() for name, rows in labelled.groupby("category")["row"]}
    groups = {name: rows for name, rows in groups.items() if len(rows) >= FEWEST_WORDS}
    if len(groups) < 2:
        raise UserError(
            f"{categories.paths[0]}: fewer than two categories have {FEWEST_WORDS} words that "
            "occur in the corpus"
        )
    tests = compare_categories(matrix, groups, permutations, np.random.default_rng(seed))
    paper = read_table(printed, text=["category"], numbers=["difference"]).set_index("category")
    tests.insert(1, "paper", paper["difference"])
    passed = int(((tests["p"] < 0.05) & (tests["difference"] > 0)).sum())
    findings.value("categories_significant", passed / len(tests))
    sign_test = stats.binomtest(passed, len(tests), alternative="greater")
    findings.value("categories_sign_test", sign_test.pvalue)
    findings.table(
        "categories",
        tests.sort_values("difference"),
        "Table 2. Mean cosine within a category minus that with the other categories' words. "
        f"{passed} of {len(tests)} pass the paper's t test. Pairs that share a word are not "
        f"independent, so the last column compares with {permutations:,} random sets of words, "
        f"which {(tests['p_permutation'] < 0.05).sum()} pass.",
    )


def compare_categories(
    cosines: np.ndarray, groups: dict[str, np.ndarray], permutations: int, rng: np.random.Generator
) -> pd.DataFrame:
    """`groups` gives each category's rows of the cosine matrix."""
    everyone = np.unique(np.concatenate(list(groups.values())))
    cosines = cosines[np.ix_(everyone, everyone)] * (1 - np.eye(len(everyone)))
    rows = {}
    for name, members in groups.items():
        inside, n = np.isin(everyone, members), len(members)
        within = cosines[np.ix_(inside, inside)][np.triu_indices(n, 1)]
        between = cosines[np.ix_(inside, ~inside)].ravel()
        difference = within.mean() - between.mean()
        sets = rng.permuted(np.tile(inside, (permutations, 1)), axis=1).astype(float)
        sums = sets @ cosines
        own = (sums * sets).sum(axis=1)
        by_chance = own / (n * (n - 1)) - (sums.sum(axis=1) - own) / len(between)
        rows[name] = {
            "difference": difference,
            "words": n,
            "p": stats.ttest_ind(within, between, equal_var=False).pvalue,
            "p_permutation": (1 + (by_chance >= difference - 1e-12).sum()) / (1 + permutations),
        }
    return pd.DataFrame.from_dict(rows, orient="index").rename_axis("category")


def _report_weights(findings: Findings, weights: pd.Series) -> None:
    kurtosis, sizes = stats.kurtosis(weights), weights.abs().sort_values(ascending=False)
    findings.value("weight_kurtosis", kurtosis)
    figure, panels = new_figure(1, 2)
    bounds = {n: sizes.iloc[min(n, len(sizes)) - 1] for n in (50, 150)}
    for axes, limit in zip(panels, (sizes.iloc[0], 1.5 * bounds[50]), strict=True):
        density, edges = np.histogram(weights, 101, (-limit, limit))
        axes.stairs(density / len(weights) / np.diff(edges), edges, fill=True, color="0.55")
        for (n, bound), colour in zip(bounds.items(), (COLOURS[1], COLOURS[0]), strict=True):
            axes.axvline(bound, color=colour, linewidth=0.8, label=f"largest {n}")
            axes.axvline(-bound, color=colour, linewidth=0.8)
        axes.set_xlabel(f"weight to {weights.name}")
        axes.locator_params(axis="x", nbins=5)
    panels[0].set(yscale="log", ylabel="density", title="all weights, on a log scale")
    panels[0].yaxis.set_major_formatter("{x:g}")
    panels[0].legend()
    panels[1].set_title("near zero")
    findings.figure(
        "figure_4",
        figure,
        f"Figure 4. The {len(weights):,} weights from the G2L network's cues to {weights.name} "
        f"(excess kurtosis {kurtosis:,.0f}). The largest come from {', '.join(sizes.index[:6])}.",
    )
