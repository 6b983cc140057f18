"""Readers of the open lexical resources that stand in for CELEX and for the paper's norms."""

import re
from pathlib import Path

import pandas as pd

from cuelex.errors import UserError
from cuelex.io.files import read_text
from cuelex.io.inputs import Input
from cuelex.io.tables import read_table
from cuelex.io.wiktionary import read_pronunciations
from cuelex.io.wordlists import pseudo_counts, read_wordlist
from cuelex.studies.german.conditions import PAIR, require_filled

_PADDING = ' \t\xa0"'
_REMARK = re.compile(r"\([^)]*\)")


def read_counts(source: Input, language: str) -> pd.Series:
    """Case-folded word forms with their counts or shares, most frequent first."""
    if source.public:
        return pd.Series(pseudo_counts(language, tokens=1.0))
    counts = pd.Series(read_wordlist(source.path, source.columns))
    folded = counts.groupby(counts.index.map(str.casefold)).sum()
    return folded.sort_values(ascending=False, kind="stable")


def read_ipa(source: Input) -> dict[str, str]:
    """The first pronunciation of each word."""
    if source.public:
        return read_pronunciations()
    table = read_table(source, text=["word", "pronunciation"]).dropna().drop_duplicates("word")
    return dict(zip(table["word"], table["pronunciation"], strict=True))


def read_derivations(path: Path) -> pd.DataFrame:
    """A MorphyNet file."""
    return _read_fields(path, ["base", "derived", "base_class", "class", "affix", "position"])


def read_synonyms(path: Path) -> list[set[str]]:
    """The sets of an OpenThesaurus text file, without the remarks in brackets."""
    lines = (line for line in read_text(path).splitlines() if not line.startswith("#"))
    sets = [{entry.strip(_PADDING) for entry in _REMARK.sub("", line).split(";")} for line in lines]
    if not any(len(words) > 1 for words in sets):
        raise UserError(f"{path}: expected lines of synonyms separated by semicolons")
    return sets


def read_verbs(source: Input) -> dict[str, list[str]]:
    """Each infinitive with itself and the one-word forms in the table's other columns."""
    table = read_table(source, text=["infinitive"], others=True).dropna(subset="infinitive")
    forms = table.drop(columns="auxiliary", errors="ignore").to_numpy()
    return {
        verb: [form for form in row if isinstance(form, str) and form.isalpha()]
        for verb, row in zip(table["infinitive"], forms, strict=True)
    }


def read_ratings(source: Input) -> pd.DataFrame:
    """Complex verbs (prime), their bases (target) and how alike their meanings were rated."""
    if source.public:
        verbs = _read_fields(source.file("pv.csv"), [*PAIR, "particle"])
        ratings = _read_fields(source.file("ratings.csv"), ["prime", "rating"])
        table = verbs.merge(ratings.astype({"rating": float}), validate="1:1")
        return table[[*PAIR, "rating"]]
    table = read_table(source, text=PAIR, numbers=["rating"])
    require_filled(table, [*PAIR, "rating"], source)
    return table.groupby(PAIR, as_index=False)["rating"].mean()


def _read_fields(path: Path, names: list[str]) -> pd.DataFrame:
    """A tab-separated file without a header."""
    rows = []
    for number, line in enumerate(read_text(path).splitlines(), 1):
        if line.strip():
            rows.append([field.strip(_PADDING) for field in line.split("\t")])
            if len(rows[-1]) != len(names):
                raise UserError(
                    f"{path}, line {number}: expected {len(names)} tab-separated fields "
                    f"({', '.join(names)}), and found {len(rows[-1])}"
                )
    if not rows:
        raise UserError(f"{path}: the file is empty")
    return pd.DataFrame(rows, columns=names)
