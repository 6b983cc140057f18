"""The paper's analysis of one data set: Table 1, the segmented nouns, and Figures 1 and 2."""

from itertools import combinations
from pathlib import Path

import numpy as np
import pandas as pd

from cuelex.errors import UserError
from cuelex.io.inputs import Input
from cuelex.io.tables import write_table
from cuelex.lm import DAMPENINGS
from cuelex.report.findings import Findings
from cuelex.stats.correlations import BootstrapCorrelations, correlate
from cuelex.studies.morfessor import figures, responses
from cuelex.studies.morfessor.corpora import MORPH_MODELS, Sample
from cuelex.studies.morfessor.predictors import (
    BASELINE,
    CATMAP,
    FREQUENCY,
    HEADLINE,
    NGRAM,
    PAPER_ORDERS,
    STATISTICS,
    add_costs,
    add_statistics,
    corpus_frequencies,
    model_titles,
)

_FEWEST_WORDS = 10


def analyse(
    kind: str,
    source: Input,
    parses: Input | None,
    corpora: list[Path],
    more_orders: list[int],
    smoothing: float,
    resamples: int,
    seed: int,
    findings: Findings,
    scores: Path,
) -> None:
    """`kind` is trials, reading or items. The main corpus comes first."""
    sample = Sample.of(corpora[0])
    if kind == "items":
        data = responses.from_items(source, parses, sample.counts)
    else:
        data = responses.from_trials(source) if kind == "trials" else responses.from_reading(source)
    words = add_statistics(data.words, sample.counts)
    complete = words.drop(columns="structure", errors="ignore").notna().all(axis=1)
    if complete.sum() < _FEWEST_WORDS:
        raise UserError(
            f"{source.paths[0]}: only {complete.sum()} words have a time and every statistic"
        )
    words = add_costs(words[complete], sample, more_orders, smoothing)
    write_table(words, scores)

    for note in data.notes:
        findings.note(note)
    if data.trimming is not None:
        findings.table("trimming", data.trimming, "Trials removed", folded=True)
    findings.note(
        f"{len(words):,} words are analysed; {(~complete).sum():,} more lack a statistic. "
        f"{(words['corpus_frequency'] == 0).sum():,} are not among the {len(sample.counts):,} "
        f"training words. The morph models' smoothing is {smoothing:g}."
    )
    controls = words[["length", "length_log"]] if kind == "reading" else None
    r = _table_1(findings, words, controls, more_orders, resamples, seed)
    _orderings(findings, r, more_orders)
    _single_readers(findings, data.readers, r)
    _segmented_nouns(findings, words)
    findings.figure(
        "figure_1",
        figures.scatter(words, controls),
        "Figure 1. Time against log probability under Categories-MAP on log counts. Low and high "
        "frequency are split at the median; the words farthest from the line are named.",
    )
    _figure_2(findings, words, controls, corpora, smoothing)


def _table_1(
    findings: Findings,
    words: pd.DataFrame,
    controls: pd.DataFrame | None,
    more_orders: list[int],
    resamples: int,
    seed: int,
) -> pd.Series:
    known = [
        name for name in STATISTICS if name in words and (controls is None or name != "length")
    ]
    titles = STATISTICS | (models := model_titles(more_orders))
    halves = {
        "statistics": {name: {"logarithmic": f"{name}_log", "linear": name} for name in known},
        "models": {name: {each: f"{name}_{each}" for each in DAMPENINGS} for name in models},
    }
    columns = [
        column for half in halves.values() for row in half.values() for column in row.values()
    ]
    test = BootstrapCorrelations(
        words[columns], words["log_rt"], controls=controls, resamples=resamples, seed=seed
    )
    r = test.table().set_index("predictor")["r"]

    measure = "Correlation" if controls is None else "Partial correlation, given length,"
    for half, rows in halves.items():
        cells = {
            name: {head: r[column] for head, column in row.items()} for name, row in rows.items()
        }
        for name, row in cells.items():
            findings.value(f"r_{name}", list(row.values()))
        table = pd.DataFrame(cells).T.rename(index=titles).round(4)
        findings.table(f"table_1_{half}", table, f"Table 1, {half}. {measure} with log time")
    for name in STATISTICS.keys() - known:
        findings.not_run(f"r_{name}", f"the data have no column `{name}`")
    findings.table(
        "intervals", test.table(), "Every correlation with its 95% bootstrap interval", folded=True
    )
    differences = test.differences(combinations(reversed(HEADLINE), 2), absolute=True)
    findings.table(
        "differences",
        differences.replace(HEADLINE),
        f"How much stronger the first correlation is than the second, with a 95% "
        f"interval from {resamples:,} resamples of the words",
    )
    return r


def _orderings(findings: Findings, r: pd.Series, more_orders: list[int]) -> None:
    for name, column in {"ngram": NGRAM, "baseline": BASELINE, "catmap": CATMAP}.items():
        findings.value(f"{name}_beats_frequency", [r[column], -r[FREQUENCY]])
    findings.value("catmap_beats_baseline", r[[CATMAP, BASELINE]])
    findings.value("log_beats_linear", -r[[FREQUENCY, "corpus_frequency"]])
    findings.value("ngram_orders", [r[f"ngram{order}_types"] for order in PAPER_ORDERS])
    findings.value("ngram_dampening", [r[f"ngram9_{dampening}"] for dampening in DAMPENINGS])
    leads = [r[f"{m}_log"] - max(r[f"{m}_types"], r[f"{m}_tokens"]) for m in MORPH_MODELS]
    findings.value("morph_dampening", leads)
    if longer := [r[f"ngram{order}_types"] - r[NGRAM] for order in more_orders if order > 9]:
        findings.value("longer_ngrams", longer)
    else:
        findings.not_run("longer_ngrams", "`more_orders` has no order above 9")


def _single_readers(findings: Findings, readers: pd.DataFrame | None, r: pd.Series) -> None:
    if readers is None:
        return
    spread = readers["r"].agg(["min", "median", "max"])
    findings.value("r_single_reader", spread)
    findings.value("models_beat_readers", r[[NGRAM, BASELINE, CATMAP]] - spread["max"])
    table = pd.DataFrame([spread.tolist()], ["A single reader"], ["minimum", "median", "maximum"])
    findings.table("table_1_readers", table, "Table 1, readers. Correlation with the others' mean")
    findings.table("readers", readers, "Each reader", folded=True)


def _segmented_nouns(findings: Findings, words: pd.DataFrame) -> None:
    if set(words.get("structure", [])) & set(responses.STRUCTURES) != set(responses.STRUCTURES):
        reason = "the data have no column `structure` with inflected and monomorphemic words"
        for name in (
            "baseline_segments",
            "catmap_segments",
            "inflected_more_segmented",
            "catmap_segments_more",
        ):
            findings.not_run(name, reason)
        return
    segmented = pd.DataFrame({m: words[f"{m}_morphs"] > 1 for m in MORPH_MODELS}).groupby(
        words["structure"]
    )
    shares = segmented.mean().loc[responses.STRUCTURES]
    for model in MORPH_MODELS:
        findings.value(f"{model}_segments", shares[model])
    findings.value("inflected_more_segmented", shares.iloc[0] - shares.iloc[1])
    findings.value("catmap_segments_more", shares.loc["inflected", ["catmap", "baseline"]])
    table = pd.concat(
        [segmented.size().rename("nouns"), segmented.sum().rename(columns=MORPH_MODELS)], axis=1
    )
    findings.table("segmented", table, "Nouns that each model, on log counts, splits into morphs")


def _figure_2(
    findings: Findings,
    words: pd.DataFrame,
    controls: pd.DataFrame | None,
    corpora: list[Path],
    smoothing: float,
) -> None:
    rows = []
    for corpus in corpora:
        for sample in Sample.all_of(corpus):
            costs = {
                m: sample.model(m, "log").surprisal(words["word"], smoothing) for m in MORPH_MODELS
            }
            costs["frequency"] = -np.log1p(corpus_frequencies(words["word"], sample.counts))
            size = {"types": len(sample.counts), "tokens": round(sum(sample.counts.values()))}
            r = {
                name: correlate(x, words["log_rt"], controls=controls).r
                for name, x in costs.items()
            }
            rows.append({"corpus": corpus.name, "share": sample.share, **size, **r})
    curve, main = pd.DataFrame(rows), corpora[0].name
    subsets = curve.loc[curve["corpus"] == main, list(MORPH_MODELS)]
    if len(subsets) > 1:
        findings.value("size_helps", subsets.iloc[-1] - subsets.iloc[0])
    else:
        findings.not_run("size_helps", f"the corpus {main} has no `shares`")
    findings.figure(
        "figure_2",
        figures.curve(curve),
        "Figure 2. The effect of the training corpus, on log counts. Lines join random subsets of "
        "one corpus. The sign of frequency's correlation is reversed.",
    )
    findings.table("curve", curve, "The points of Figure 2", folded=True)
