"""The corpus, the patterns' sizes in reading and writing, and the coinages. No year is drawn."""

from pathlib import Path

import numpy as np
import pandas as pd

from cuelex.report.findings import Findings
from cuelex.stats.correlations import correlate
from cuelex.studies.mann import figures
from cuelex.studies.mann.precision import report_precision
from cuelex.studies.mann.printed import PRODUCTIVE, UNPRODUCTIVE, read_printed
from cuelex.studies.mann.reading import draws, earliest_years, first_uses, undated
from cuelex.text.sentences import join_sentence


def describe(
    findings: Findings,
    *,
    texts: Path,
    tokens: Path,
    words: Path,
    usage: Path,
    printed: Path,
    labels: Path,
    dates: dict[str, int],
) -> None:
    frame, analysed, used = map(pd.read_parquet, (texts, words, usage))
    first = first_uses(used, frame, earliest_years(frame))
    _report_corpus(findings, frame, dates)

    findings.heading("The patterns")
    kinds = pd.crosstab(analysed["pattern"], analysed["kind"]).rename_axis(columns=None)
    findings.table("kinds", kinds, "Lemmas with the ending and the word class, by analysis.")
    findings.table("lemmas", analysed, "The analysis of every such lemma.", folded=True)
    sizes = pattern_sizes(used, frame, first)
    paper = read_printed(printed)
    _report_sizes(findings, sizes, paper)

    findings.heading("The coinages")
    coined = list_coinages(first, used, analysed, frame, tokens)
    findings.table(
        "coinages",
        coined,
        "Every type written before it can have been read. Those listed are in the word list, so "
        "they are new to these readings, and seldom to the language.",
        rows=len(coined),
    )
    if (frame.loc[frame["role"] == "written", "published"] == 1897).any():
        findings.value("bajazzotum", len(coined.query("type == 'Bajazzotum' and year == 1897")))
    else:
        findings.not_run("bajazzotum", "no text was written in 1897")
    findings.note(
        f"{len(coined)} types are new, {(~coined['listed']).sum()} of them not in the word list."
    )
    curves = coinages_by_amount(used, frame, dates)
    findings.table("amount", curves, "New types by the amount read.", folded=True)
    findings.figure(
        "amount",
        figures.amount_read(curves, paper["new_types"].sum()),
        "The less of the reading is known, the more words seem new: texts are taken in random "
        "orders, and the band holds all of them.",
    )
    report_precision(findings, analysed, coined, labels)


def _report_corpus(findings: Findings, texts: pd.DataFrame, dates: dict[str, int]) -> None:
    findings.heading("The corpus")
    totals = texts.groupby("role").agg(texts=("tokens", "size"), words=("tokens", "sum"))
    findings.table("corpus", totals, "Texts and running words.")
    read = texts[texts["role"] == "read"]
    findings.note(
        f"The filter for badly scanned texts leaves {(~read['embedded']).sum()} of {len(read)} "
        f"readings out of the vectors; at worst, {read['unlisted'].max():.0%} of a text's lemmas "
        f"are not in the word list. {undated(texts).sum()} readings have no year_read: in this "
        "part each counts as read when it was published, so that no drawn year enters a result."
    )
    findings.table("texts", texts, "The texts.", rows=len(texts), folded=True)
    findings.figure(
        "figure8",
        figures.running_words(texts, draws(texts, dates)),
        "Running words read and written each year (Figure 8). Undated readings are shown in their "
        "drawn years, which are simulated: bars are the first draw, and lines span all draws.",
    )


def pattern_sizes(usage: pd.DataFrame, texts: pd.DataFrame, first: pd.DataFrame) -> pd.DataFrame:
    """Table 9, with the recycle rate and the potential productivity of each pattern."""
    roles = usage["text"].map(texts["role"])
    tokens = usage.groupby(["pattern", "type", roles])["tokens"].sum().unstack(fill_value=0)
    read, written = (tokens.get(role, 0 * tokens.iloc[:, 0]) for role in ("read", "written"))
    first = first.set_index(["pattern", "type"])
    sizes = pd.DataFrame(
        {
            "types_in": read > 0,
            "tokens_in": read,
            "hapaxes_in": read == 1,
            "types_out": written > 0,
            "tokens_out": written,
            "new_types": first["new"],
            "recycled": first["written"] >= first["read"],
        }
    )
    sizes = sizes.groupby("pattern").sum().sort_values("new_types", ascending=False, kind="stable")
    return sizes.assign(
        recycle_rate=sizes["recycled"] / sizes["types_in"],
        productivity=sizes["hapaxes_in"] / sizes["tokens_in"],
    )


def _report_sizes(findings: Findings, sizes: pd.DataFrame, paper: pd.DataFrame) -> None:
    findings.table(
        "table9",
        sizes,
        "Types, tokens and hapaxes read (in) and written (out), and new types (Table 9). The "
        "recycle rate is the share of types read that are written afterwards; productivity is "
        "hapaxes per token read.",
    )
    beside = sizes[["productivity", "types_in", "new_types"]].join(
        paper[["community_productivity", "community_types", "types_in", "new_types"]],
        rsuffix="_paper",
    )
    findings.table(
        "table8", beside, "Beside the language community (Table 8) and the paper's own corpus."
    )
    rho = correlate(sizes["types_in"], sizes["new_types"], "spearman")
    findings.note(f"Types read against new types: Spearman's ρ = {rho.r:.3f}, p = {rho.p:.4f}.")
    findings.value("types_predict_coinages", rho.r)
    community = correlate(beside["productivity"], beside["community_productivity"], "spearman")
    findings.value("productivity_mirrored", community.r)
    seven = sizes.reindex(PRODUCTIVE + UNPRODUCTIVE)
    new, recycled = seven["new_types"], seven["recycle_rate"]
    values = {
        "productive_coin_more": new[PRODUCTIVE].min() - new[UNPRODUCTIVE].max(),
        "none_in_nis_sal": new[["nis", "sal"]].sum(),
        "nis_most_recycled": recycled["nis"] - recycled.drop("nis").max(),
        "tum_least_recycled": recycled["tum"] - recycled.drop("tum").min(),
    }
    for name, value in values.items():
        if new.isna().any():
            findings.not_run(name, "it needs words of all the paper's seven patterns")
        else:
            findings.value(name, value)


def list_coinages(
    first: pd.DataFrame, usage: pd.DataFrame, words: pd.DataFrame, texts: pd.DataFrame, tokens: Path
) -> pd.DataFrame:
    """Each new type with its base, and the work, year and sentence in which it first appears."""
    written = texts.loc[texts["role"] == "written", ["text", "title", "published"]]
    uses = first.loc[first["new"], ["pattern", "type"]].merge(usage).merge(written)
    uses = uses.sort_values(["published", "text", "type", "lemma"])
    uses = uses.drop_duplicates(["pattern", "type"]).reset_index(drop=True)
    uses["sentence"] = ""
    for text, rows in uses.groupby("text"):
        corpus = pd.read_parquet(tokens, filters=[("text", "==", text)])
        for row, lemma in rows["lemma"].items():
            sentence = corpus["sentence"][(corpus["lemma"] == lemma).idxmax()]
            uses.loc[row, "sentence"] = join_sentence(corpus[corpus["sentence"] == sentence])
    uses = uses.merge(words[["pattern", "lemma", "base", "listed"]])
    uses = uses.rename(columns={"title": "work", "published": "year"})
    return uses[["type", "pattern", "base", "listed", "work", "year", "sentence"]]


def coinages_by_amount(
    usage: pd.DataFrame, texts: pd.DataFrame, dates: dict[str, int]
) -> pd.DataFrame:
    """How many types are new when only some texts count as read, over random orders of texts."""
    years = earliest_years(texts)
    read = texts.index[texts["role"] == "read"]
    written = first_uses(usage, texts, years).dropna(subset="written")
    met = usage[usage["text"].isin(read)].merge(written.reset_index(names="row"))
    met = met[met["text"].map(years) <= met["written"]]
    total = texts["tokens"][read].sum()
    amounts = np.unique(np.geomspace(total / 30, total, 25).round())
    rng, counts = np.random.default_rng(dates["seed"]), []
    for _ in range(dates["draws"]):
        read_after = texts["tokens"][rng.permutation(read)].cumsum()
        known_after = np.sort(met["text"].map(read_after).groupby(met["row"]).min())
        counts.append(len(written) - np.searchsorted(known_after, amounts, side="right"))
    low, median, high = np.quantile(counts, [0, 0.5, 1], axis=0)
    return pd.DataFrame(
        {"words_read": amounts.astype(int), "fewest": low, "median": median, "most": high}
    )
