"""What the earliest frequency-informed lexicon knows of each pattern, and of words read later."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from cuelex.dlm import Lexicon, accuracy, centroids, learn_deep, rank_cues, score
from cuelex.errors import UserError
from cuelex.report.findings import Findings
from cuelex.stats.correlations import correlate
from cuelex.studies.mann.constructed import report_constructed
from cuelex.studies.mann.lexicon import Readings
from cuelex.studies.mann.reading import draws
from cuelex.text.ngrams import ngrams


@dataclass(frozen=True)
class Split:
    """The lexemes read by a year, followed by the patterns' words that were read only later."""

    lexicon: Lexicon
    words: pd.DataFrame  # by row of the lexicon: lemma, tokens, pattern

    @classmethod
    def at(cls, readings: Readings, known: pd.Series, patterns: pd.Series, grams: int) -> "Split":
        later = pd.Series(0, patterns.index.difference(known.index))
        frequency = readings.with_vectors(pd.concat([known, later]))
        words = frequency.rename_axis("lemma").reset_index(name="tokens")
        words["pattern"] = words["lemma"].map(patterns)
        if words["pattern"][words["tokens"] > 0].isna().all():
            raise UserError("config, mann.lexicon.years: no pattern's word is read by the first")
        return cls(readings.lexicon(frequency, grams), words)

    @property
    def train(self) -> np.ndarray:
        return (self.words["tokens"] > 0).to_numpy()

    def training_accuracy(self, mapping: np.ndarray) -> pd.DataFrame:
        """Table 12. As in Table 11, only the training words are candidates."""
        lexicon, words, size = self.lexicon, self.words[self.train].dropna(), self.train.sum()
        rows = words.index.to_numpy()
        scores = score(
            lexicon.C[rows] @ mapping, lexicon.S[:size], rows, forms=lexicon.words[:size]
        )
        table = {
            pattern: accuracy(group, group["tokens"])
            | {"types": len(group), "tokens": group["tokens"].sum()}
            for pattern, group in words.join(scores.set_index(rows)).groupby("pattern")
        }
        frame = pd.DataFrame.from_dict(table, "index").drop(columns="tokens_at10")
        frame["tokens_per_type"] = frame["tokens"] / frame["types"]
        return frame.rename_axis("pattern").sort_values("at1", ascending=False, kind="stable")

    def later_scores(self, mapping: Any) -> pd.DataFrame:
        return self.lexicon.understand(mapping, ~self.train).join(self.words)


def by_pattern(scores: pd.DataFrame, ranks: list[int]) -> pd.DataFrame:
    hits = pd.DataFrame({f"at{k}": scores["rank"] <= k for k in ranks}).groupby(scores["pattern"])
    return (
        hits.mean().assign(words=hits.size()).sort_values("words", ascending=False, kind="stable")
    )


def generalise(
    findings: Findings,
    *,
    texts: Path,
    lemmas: Path,
    words: Path,
    vectors: Path,
    dates: dict[str, int],
    year: int,
    grams: int,
    ranks: list[int],
    deep: dict[str, Any],
    memorising_epochs: int,
) -> None:
    readings = Readings.load(texts, lemmas, vectors)
    derived = pd.read_parquet(words).query("kind == 'derived'")
    # Of two suffixes that a word ends in, such as -ig and -haftig, the longer is its pattern.
    derived = derived.sort_values("pattern", key=lambda names: -names.str.len(), kind="stable")
    derived = derived.drop_duplicates("lemma").set_index("lemma").sort_index()
    spread = []
    for draw, years in enumerate(draws(readings.texts, dates), 1):
        known = readings.frequencies(years, year)
        split = Split.at(readings, known, derived["pattern"], grams)
        mapping = np.asarray(split.lexicon.comprehension("frequency", split.train))
        training, later = split.training_accuracy(mapping), split.later_scores(mapping)
        means = centroids(split.lexicon.S[split.train], split.words["pattern"][split.train])
        cues = rank_cues(mapping, split.lexicon.cues, means).rename(columns={"label": "pattern"})
        lenient = by_pattern(later, ranks)
        spread.append(
            {"draw": draw, "later_at10": (later["rank"] <= 10).mean()}
            | _summarise(training, lenient[f"at{max(ranks)}"], cues, grams)
        )
        if draw == 1:
            _report_tables(findings, year, training, lenient, cues, grams)
            _report_deep(findings, split, ranks, deep, memorising_epochs)
            report_constructed(findings, readings, known, derived, means, grams)
    table = pd.DataFrame(spread)
    for name in table.columns[1:]:
        findings.value(name, table[name].median())
    if len(table) > 1:
        findings.heading("Other samples of the readings")
        findings.table(
            "spread",
            table,
            f"The drawn years only decide which texts are read by {year}. The tables above are "
            "from the first draw; claims on Tables 12, 13 and 15 are judged on the median.",
        )


def _own_cues(cues: pd.DataFrame, grams: int) -> pd.DataFrame:
    """The best cue of each pattern that is its suffix at the end of a word."""
    endings = {name: ngrams(name, grams)[-1].lstrip("#") for name in cues["pattern"].unique()}
    own = [cue.endswith(endings[name]) for name, cue in cues[["pattern", "cue"]].to_numpy()]
    return cues[own].drop_duplicates("pattern").set_index("pattern")


def _summarise(
    training: pd.DataFrame, later: pd.Series, cues: pd.DataFrame, grams: int
) -> dict[str, float]:
    both = training.assign(later=later)
    ranks = _own_cues(cues, grams)["rank"].drop("lich", errors="ignore")
    at1 = training["at1"]
    return {
        "rho_training": correlate(both["tokens_per_type"], both["at1"], "spearman").r,
        "los_against_rest": at1.get("los", np.nan) - at1.drop("los", errors="ignore").min(),
        "rho_later": correlate(both["tokens_per_type"], both["later"], "spearman").r,
        "own_cue_first": (ranks == 1).sum(),
    }


def _report_tables(
    findings: Findings,
    year: int,
    training: pd.DataFrame,
    later: pd.DataFrame,
    cues: pd.DataFrame,
    grams: int,
) -> None:
    findings.heading(f"The frequency-informed lexicon of {year}")
    findings.table(
        "table12", training, "Comprehension of each pattern's training words (Table 12)."
    )
    findings.table(
        "table13",
        later,
        f"Comprehension of the patterns' words read only after {year} (Table 13). They compete "
        "with each other and with all training words.",
    )
    best = cues[cues["rank"] <= 5]
    listed = (best["cue"] + best["r"].map(" {:.2f}".format)).groupby(best["pattern"]).agg(", ".join)
    own = _own_cues(cues, grams).add_prefix("own_")
    findings.table(
        "table15",
        listed.to_frame("strongest").join(own),
        "The five rows of F that correlate most with each pattern's centroid (Table 15), and the "
        "place of the suffix's own word-final cue.",
    )


def _report_deep(
    findings: Findings, split: Split, ranks: list[int], settings: dict[str, Any], epochs: int
) -> None:
    def report(name: str, remark: str, **stopping: Any) -> tuple[float, pd.DataFrame]:
        C, S = split.lexicon.C[split.train], split.lexicon.S[split.train]
        network = learn_deep(C, S, **settings | stopping)
        trained = accuracy(split.lexicon.understand(network, split.train))["at1"]
        later = split.later_scores(network)
        findings.table(
            name,
            by_pattern(later, ranks),
            f"{remark} Epoch {np.argmin(network.losses) + 1} of {len(network.losses)} is kept, "
            f"which understands {trained:.1%} of the training words.",
        )
        return trained, later

    findings.heading("The deep mapping")
    trained, later = report(
        "table14",
        f"Comprehension of the later words with {settings['hidden']:,} hidden units (Table 14), "
        "stopped by the loss on words set aside. The claims are judged on this network.",
    )
    findings.value("deep_training", trained)
    findings.value("deep_later_at10", (later["rank"] <= 10).mean())
    report(
        "table14_memorised",
        "The paper does not say what its early stopping watched. This is the same network, "
        "stopped by the loss on its own training words.",
        validation=0,
        epochs=epochs,
    )
