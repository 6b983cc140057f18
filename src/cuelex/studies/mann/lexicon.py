"""Linear mappings from form to meaning, trained on the lexemes read up to a year."""

from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from cuelex.dlm import Lexicon, accuracy
from cuelex.errors import UserError
from cuelex.io.vectors import Vectors, load_vectors
from cuelex.report.findings import Findings
from cuelex.studies.mann.reading import drawn_years
from cuelex.text.tagging import NAMES_AND_FOREIGN


@dataclass(frozen=True)
class Readings:
    """The lemmas of the texts that the vectors were trained on."""

    texts: pd.DataFrame
    counts: pd.DataFrame  # text, lemma, tokens
    vectors: Vectors

    @classmethod
    def load(cls, texts: Path, lemmas: Path, vectors: Path) -> "Readings":
        frame, counts = pd.read_parquet(texts), pd.read_parquet(lemmas)
        kept = counts["text"].map(frame["embedded"]) & ~counts["tag"].isin(NAMES_AND_FOREIGN)
        return cls(frame, counts[kept], load_vectors(vectors, counts["lemma"][kept].unique()))

    def frequencies(self, years: pd.Series, until: int) -> pd.Series:
        """Each lemma's tokens in the texts read by the end of that year."""
        read = self.counts[self.counts["text"].map(years) <= until]
        if read.empty:
            raise UserError(f"config, mann.lexicon.years: no text is read by {until}")
        return read.groupby("lemma")["tokens"].sum()

    def with_vectors(self, frequency: pd.Series) -> pd.Series:
        return frequency[[word in self.vectors for word in frequency.index]]

    def lexicon(self, frequency: pd.Series, grams: int) -> Lexicon:
        """Forms are in lower case, so that `Essen` and `essen` are homographs."""
        meanings = self.vectors.of(frequency.index)
        return Lexicon.from_words(frequency.index.str.lower().tolist(), meanings, grams, frequency)


def grow_lexicon(
    findings: Findings,
    *,
    texts: Path,
    lemmas: Path,
    vectors: Path,
    dates: dict[str, int],
    years: list[int],
    grams: int,
) -> None:
    readings = Readings.load(texts, lemmas, vectors)
    read_in, rows = drawn_years(readings.texts, dates), []
    for year in sorted(years):
        frequency = readings.with_vectors(readings.frequencies(read_in, year))
        lexicon = readings.lexicon(frequency, grams)
        size = {"lexemes": len(frequency), "tokens": frequency.sum(), "cues": len(lexicon.cues)}
        for learning in ("endstate", "frequency"):
            shares = accuracy(lexicon.understand(lexicon.comprehension(learning)), frequency)
            rows.append({"year": year, "learning": learning} | shares | size)
    table = pd.DataFrame(rows).drop(columns="tokens_at10")
    findings.table(
        "table11",
        table,
        "Comprehension of the training words, by types and by tokens (Table 11). Where years of "
        "reading are drawn, they only set the order in which the texts enter the lexicon.",
    )
    endstate, informed = (rows.set_index("year") for _, rows in table.groupby("learning"))
    if len(years) > 1:
        findings.value("accuracy_falls", endstate["at1"])
    else:
        findings.not_run("accuracy_falls", "it needs two years or more")
    findings.value("types_worse", informed["at1"] - endstate["at1"])
    findings.value("tokens_better", informed["tokens_at1"] - endstate["at1"])
    findings.value("token_accuracy", informed["tokens_at1"].mean())
