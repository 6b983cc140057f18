"""Beyond the paper: how the comparison moves with the frequency list and with the training."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from cuelex.io.inputs import Input
from cuelex.io.wordlists import read_wordlist
from cuelex.ndl.design import Design, spelt_as_tokens
from cuelex.pipeline.regression import report_model
from cuelex.report.figures import new_figure
from cuelex.report.findings import Findings
from cuelex.stats.joins import join
from cuelex.studies.elp.fits import Formulas, contest, fit_both
from cuelex.studies.elp.predictors import MEASURES, assemble, read_measures, with_concept_frequency
from cuelex.text.tokens import normalize


def vary_frequencies(
    times: Path,
    g2l: Path,
    l2l: Path,
    subtitles: Input,
    formulas: Formulas,
    activation_offset: float,
    findings: Findings,
) -> None:
    table, _ = assemble(times, read_measures(g2l, l2l, activation_offset))
    counts = pd.Series(spelt_as_tokens(read_wordlist(subtitles)), name="subtitle_frequency")
    table, loss = join(
        table.assign(token=table["word"].map(normalize)),
        np.log(counts).rename_axis("token").reset_index(),
        "token",
        ("the words", "the subtitle counts"),
    )
    findings.note(loss)
    sources = {
        "the networks' corpus": ("frequency", "l2l_frequency"),
        "subtitles": ("subtitle_frequency", "subtitle_frequency"),
    }
    if "written_frequency" in table:
        table = table.dropna(subset="written_frequency")
        sources["written"] = ("written_frequency", "written_frequency")
    fits = {
        source: fit_both(
            with_concept_frequency(table, residualised).assign(frequency=table[counted]), formulas
        )
        for source, (counted, residualised) in sources.items()
    }
    results = pd.DataFrame(map(contest, fits.values()), pd.Index(fits, name="frequency"))
    results["against_own_corpus"] = results["learning_aic"].iloc[0] - results["classical_aic"]
    findings.table(
        "frequencies",
        results,
        "Both models on the same words, with each row's counts as the classical model's frequency "
        "and as the source of concept frequency; the networks stay the same. Differences are "
        "learning minus classical. The last column sets each classical model against the learning "
        "model of the first row, which knows only its own corpus (AIC).",
    )
    caption = "The classical model with subtitle frequency"
    report_model(findings, "subtitles", fits["subtitles"]["classical"], caption, diagnostics=False)


def vary_training(
    times: Path,
    g2l: list[Path],
    l2l: list[Path],
    variants: Mapping[str, Mapping[str, Any]],
    formulas: Formulas,
    activation_offset: float,
    findings: Findings,
) -> None:
    """`variants` has each pair of networks' name and its G2L settings."""
    measured = [read_measures(*pair, activation_offset) for pair in zip(g2l, l2l, strict=True)]
    common = set.intersection(*(set(measures["word"]) for measures in measured))
    findings.note(
        f"All fits use the {len(common):,} words that every network has learned, of "
        f"{len(measured[0]):,} in the main analysis. The classical model's frequency comes from "
        "the same part of the corpus as the networks. The seed orders the passages, and so also "
        "chooses them where the share is below 1."
    )
    rows, correlations = [], {}
    for (name, settings), measures in zip(variants.items(), measured, strict=True):
        table, _ = assemble(times, measures[measures["word"].isin(common)])
        design = Design(**settings)
        row = {"variant": name, "share": design.share, "rate": design.rate, "seed": design.seed}
        rows.append({**row, **contest(fit_both(table, formulas))})
        correlations[name] = table[MEASURES].corrwith(table["frequency"])
    results = pd.DataFrame(rows)
    caption = "The comparison by event order, corpus size and learning rate."
    findings.figure("training", _plot_variants(results), caption)
    findings.table("training", results, f"{caption} Differences are learning minus classical.")
    findings.table(
        "frequency_correlations",
        pd.DataFrame(correlations).T.round(3).rename_axis("variant"),
        "The first row of Table 5, each measure's correlation with frequency, in each variant.",
    )


def _plot_variants(results: pd.DataFrame) -> Figure:
    figure, (fit, gap) = new_figure(1, 2, (9, 1.3 + 0.3 * len(results)), sharey=True)
    places = np.arange(len(results))
    for model, marker in (("classical", "s"), ("learning", "o")):
        fit.plot(results[f"{model}_r2"], places, marker, label=model)
    labels = [f"share {v.share:g}, rate {v.rate:g}, seed {v.seed}" for v in results.itertuples()]
    fit.set_yticks(places, labels)
    fit.set(xlabel="adjusted R²", ylim=(len(results) - 0.5, -0.5))
    fit.grid(axis="y", color="0.9")
    gap.barh(places, results["aic_difference"], 0.5, color="0.5")
    gap.axvline(0, color="black", linewidth=0.8)
    gap.set_xlabel("AIC difference (below 0 favours learning)")
    figure.legend(loc="outside upper center", ncols=2)
    return figure
