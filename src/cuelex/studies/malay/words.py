"""Prefixed words with their frequencies: Malay, and English for the analogue."""

from collections.abc import Iterable, Mapping
from pathlib import Path

import pandas as pd

from cuelex.io.inputs import Input
from cuelex.io.lexicons import read_words
from cuelex.io.tables import read_table, write_table
from cuelex.io.wordlists import read_wordlist
from cuelex.studies.malay.prefixes import find_prefix


def list_words(sources: Mapping[str, Input], words: Path) -> None:
    """Write the user's own table, or else the attested prefixed words of word-root pairs."""
    if "malay_words" in sources:
        table = read_words(sources["malay_words"], ["prefix"]).drop_duplicates("word")
    else:
        pairs = pd.concat(
            _read_pairs(sources[name]) for name in ("malay_roots", "malay_more_roots")
        )
        counts = read_wordlist(sources["malay_counts"].path, sources["malay_counts"].columns)
        table = prefixed_words(pairs.dropna().itertuples(index=False), counts)
    write_table(table, words)


def _read_pairs(source: Input) -> pd.DataFrame:
    if source.format == "unimorph":
        table = pd.read_table(source.path, names=["root", "word", "tags"], na_filter=False)
    else:
        table = read_table(source, text=["word", "root"])
    return table[["word", "root"]]


def prefixed_words(pairs: Iterable[tuple[str, str]], counts: Mapping[str, float]) -> pd.DataFrame:
    """The attested words of (word, root) pairs; the first pair that shows a prefix decides."""
    rows = [
        (word, counts[word], *found, root)
        for word, root in pairs
        if word in counts and (found := find_prefix(word, root))
    ]
    table = pd.DataFrame(rows, columns=["word", "frequency", "prefix", "allomorph", "root"])
    return table.drop_duplicates("word").sort_values("word", ignore_index=True)


def english_prefixes(parses: pd.DataFrame, fewest: int) -> pd.DataFrame:
    """Lower-case words whose parse, such as `<un<{^write^>en>}`, starts with a common prefix."""
    table = parses.assign(prefix=parses["parse"].str.extract(r"^\{?<([a-z]+)<")[0])
    table = table[table["word"].str.fullmatch("[a-z]+", na=False)].dropna(subset="prefix")
    common = table.groupby("prefix")["word"].transform("size") >= fewest
    return table.loc[common, ["word", "prefix"]]
