"""The words of each derivational pattern, and how often each text uses them."""

from dataclasses import asdict
from pathlib import Path

import pandas as pd

from cuelex.errors import UserError
from cuelex.io.inputs import Input
from cuelex.io.tables import write_table
from cuelex.studies.mann.derivation import Derivations
from cuelex.studies.mann.texts import read_word_list

_CLASSES = {
    "ADJ(A)": "adjective",
    "ADJ(D)": "adjective",
    "NNA": "adjective",
    "NN": "noun",
    "NE": "name",
    "ADV": "adverb",
} | {f"VV({form})": "verb" for form in ("FIN", "IMP", "INF", "IZU", "PP")}
_LEAST_AS_BASE = 2  # tokens of an unlisted lemma, since one may be a misprint


def find_patterns(
    *, lemmas: Path, word_list: Input, suffixes: list[dict], words: Path, usage: Path
) -> None:
    """Write the analysis of every candidate lemma, and each text's tokens of each type."""
    counts = pd.read_parquet(lemmas)
    classes = {entry["suffix"]: entry["makes"] for entry in suffixes}
    if len(classes) < len(suffixes):
        raise UserError("config, mann.suffixes: a suffix is listed twice")
    analysed, used = analyse_lemmas(counts, classes, read_word_list(word_list))
    write_table(analysed, words)
    write_table(used, usage)


def analyse_lemmas(
    counts: pd.DataFrame, suffixes: dict[str, str], lexicon: set[str]
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """`counts` has the columns text, lemma, tag, tokens; `suffixes` gives each one's word class."""
    counts = counts.assign(word_class=counts["tag"].map(_CLASSES)).dropna(subset="word_class")
    # German adjectives serve as adverbs unchanged, and the tagger wavers between the two.
    adjectives = counts.loc[counts["word_class"] == "adjective", "lemma"].unique()
    adverbial = (counts["word_class"] == "adverb") & counts["lemma"].isin(adjectives)
    counts.loc[adverbial, "word_class"] = "adjective"
    totals = counts.groupby("lemma")["tokens"].sum().to_dict()
    attested = {word: n for word, n in totals.items() if n >= _LEAST_AS_BASE or word in lexicon}
    analysed, used = [], []
    for suffix, word_class in suffixes.items():
        rows = counts[(counts["word_class"] == word_class) & counts["lemma"].str.endswith(suffix)]
        candidates = rows.groupby("lemma")["tokens"].sum().to_dict()
        derivations = Derivations(suffix, candidates, lexicon, attested)
        for lemma, tokens in candidates.items():
            analysis = asdict(derivations.analyse(lemma))
            listed = lemma in lexicon
            analysed.append(
                {"pattern": suffix, "lemma": lemma, "tokens": tokens, "listed": listed} | analysis
            )
        types = [derivations.analyse(lemma).counts_as for lemma in rows["lemma"]]
        used.append(rows.assign(pattern=suffix, type=pd.array(types, dtype="str")))
    usage = pd.concat(used).query("type != ''")
    if usage.empty:
        raise UserError(f"mann: no word in the texts is derived with -{', -'.join(suffixes)}")
    usage = usage.groupby(["pattern", "type", "lemma", "text"], as_index=False)["tokens"].sum()
    return pd.DataFrame(analysed), usage
