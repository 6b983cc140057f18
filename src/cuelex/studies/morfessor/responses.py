"""Each data set as one row a word: its mean log reaction time, and what is known about it."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np
import pandas as pd

from cuelex.errors import UserError
from cuelex.io.inputs import Input
from cuelex.io.tables import read_table
from cuelex.stats.correlations import correlate
from cuelex.stats.joins import join
from cuelex.stats.trials import transform_rts, trim_trials

GIVEN = ["frequency", "base_frequency", "family_size", "bigram_frequency", "morphemes"]
STRUCTURES = ["inflected", "monomorphemic"]
_OUTLYING_SDS = 3
_INFLECTION = re.compile(r"(?<=[}>])>(s|ed|ing)>$")
_PARSE_PIECE = re.compile(r"[^{}<>^]+")
_ROOT = re.compile(r"\^([^{}<>^]+)\^")


@dataclass
class Responses:
    words: pd.DataFrame  # word, log_rt, and those of GIVEN and structure that are known
    notes: list[str] = field(default_factory=list)
    trimming: pd.DataFrame | None = None
    readers: pd.DataFrame | None = None  # subject, words, r


def from_trials(source: Input) -> Responses:
    """The paper's preparation: errors and outliers out, log, centre by reader, average."""
    name = str(source.paths[0])
    trials = _read_lexdec(source) if source.public else _read(source, trials=True)
    trials["word"] = trials["word"].str.casefold()
    lexicality = _levels(trials, "lexicality", ["word", "nonword"], name)
    unnamed = trials[["subject", "word"]].isna().any(axis=1)
    before = {"pseudowords": lexicality == "nonword", "rows with no word or subject": unnamed}
    usable, _ = trim_trials(trials, before=before, source=name)
    times = usable.groupby("subject")["rt"]
    distance = (trials["rt"] - trials["subject"].map(times.mean())).abs()
    outlying = distance > _OUTLYING_SDS * trials["subject"].map(times.std())
    after = {f"times more than {_OUTLYING_SDS} SD from the reader's mean": outlying}
    kept, trimming = trim_trials(trials, before=before, after=after, source=name)

    log_rt = np.log(kept["rt"])
    kept["log_rt"] = log_rt - log_rt.groupby(kept["subject"]).transform("mean")
    cells = kept.pivot_table("log_rt", index="word", columns="subject")
    words = _per_word(kept, name).assign(log_rt=cells.mean(axis=1)).reset_index()
    with_others = {s: correlate(cells[s], cells.drop(columns=s).mean(axis=1)) for s in cells}
    rows = [(subject, test.n, test.r) for subject, test in with_others.items()]
    return Responses(words, [], trimming, pd.DataFrame(rows, columns=["subject", "words", "r"]))


def from_reading(source: Input) -> Responses:
    """Reading times of tokens, logged and averaged by word."""
    tokens = read_table(
        source, text=["word", "model"] if source.public else ["word"], numbers=["rt"]
    )
    if source.public:  # MECO's tokens are repeated for each of several language models
        tokens = tokens[tokens["model"] == "monot_all"]
    tokens["word"] = tokens["word"].map(
        lambda word: re.sub(r"^\W+|\W+$", "", word), na_action="ignore"
    )
    tokens, note = _timed_words(tokens, source)
    return Responses(tokens.groupby("word", as_index=False)["log_rt"].mean(), [note])


def from_items(source: Input, parses: Input | None, counts: Mapping[str, float]) -> Responses:
    """Mean times of words, with the morphology that their parses show."""
    words, note = _timed_words(_read(source, trials=False), source)
    if len(repeated := words.loc[words["word"].duplicated(), "word"]):
        raise UserError(
            f"{source.paths[0]}: '{repeated.iloc[0]}' occurs more than once, case aside"
        )
    if "morphemes" in words or parses is None:
        return Responses(words, [note])
    described = describe_parses(read_table(parses, text=["word", "parse", "pos"]), counts)
    described = described.drop(
        columns=[name for name in (*GIVEN, "structure") if name in words and name in described]
    )
    words, loss = join(words, described, "word", ("the reaction times", "the parses"))
    return Responses(words, [note, str(loss)])


def describe_parses(parses: pd.DataFrame, counts: Mapping[str, float]) -> pd.DataFrame:
    """A base is a parse without its inflection; its family are the other bases with its roots."""
    parses = parses[parses["parse"].str.contains("^", regex=False)].dropna(subset="word")
    parses = parses.assign(word=parses["word"].str.casefold()).drop_duplicates(["word", "parse"])
    parse = parses["parse"].tolist()
    bases = pd.Series([_INFLECTION.sub("", each) for each in parse], parses.index)
    roots = {base: _ROOT.findall(base) for base in bases}
    families: dict[str, set[str]] = {}
    for base, own in roots.items():
        for root in own:
            families.setdefault(root, set()).add(base)
    sizes = {
        b: len(set.intersection(*(families[r] for r in own))) - 1 for b, own in roots.items() if own
    }
    frequency = pd.Series([counts.get(word, 0.0) for word in parses["word"]], parses.index)
    simple_noun = parses["pos"].str.startswith("NN") & bases.str.fullmatch(r"\{\^[^^]+\^\}")
    structure = pd.Series(
        np.where(bases == parses["parse"], "monomorphemic", "inflected"), parses.index
    )
    return parses[["word"]].assign(
        base_frequency=frequency.groupby(bases).transform("sum"),
        family_size=bases.map(sizes),
        morphemes=[len(_PARSE_PIECE.findall(each)) for each in parse],
        structure=structure.where(simple_noun),
    )


def bigram_frequencies(words: pd.Series, counts: Mapping[str, float]) -> list[float]:
    """The mean token count of each word's letter pairs."""
    totals: dict[tuple[str, str], float] = defaultdict(float)
    for word, count in counts.items():
        for pair in pairwise(word):
            totals[pair] += count
    return [sum(totals[pair] for pair in pairwise(word)) / max(len(word) - 1, 1) for word in words]


def _read(source: Input, trials: bool) -> pd.DataFrame:
    table = read_table(
        source,
        text=["word", "structure", *["subject", "lexicality"] * trials],
        numbers=["rt", *GIVEN, *["correct"] * trials],
        optional=["structure", "lexicality", "correct", *GIVEN],
    )
    name = str(source.paths[0])
    if "structure" in table:
        table["structure"] = _levels(table, "structure", STRUCTURES, name)
    for column in table.columns.intersection(GIVEN):
        least = 1 if column == "morphemes" else 0
        if (table[column] < least).any():
            raise UserError(
                f"{name}, column '{column}': {table[column].min():g} is below {least}; "
                "give values that are not logged"
            )
    return table


def _read_lexdec(source: Input) -> pd.DataFrame:
    logged = ["rt", "frequency", "FamilySize"]
    text = ["subject", "word", "correct", "complex"]
    table = read_table(source, text=text, numbers=[*logged, "FreqSingular", "FreqPlural"])
    table[logged] = np.exp(table[logged])
    return table[["subject", "word", "rt", "frequency"]].assign(
        correct=(table["correct"] == "correct").astype(int),
        base_frequency=table["FreqSingular"] + table["FreqPlural"],
        family_size=table["FamilySize"].round() - 1,
        morphemes=1 + (table["complex"] == "complex"),
    )


def _levels(table: pd.DataFrame, column: str, levels: list[str], name: str) -> pd.Series:
    values = table[column].str.lower() if column in table else pd.Series(None, table.index, "str")
    if len(other := values.dropna().loc[lambda each: ~each.isin(levels)]):
        raise UserError(
            f"{name}, column '{column}': expected {' or '.join(levels)}, found '{other.iloc[0]}'"
        )
    return values


def _per_word(trials: pd.DataFrame, name: str) -> pd.DataFrame:
    by_word = trials.groupby("word")[list(trials.columns.intersection([*GIVEN, "structure"]))]
    for column, distinct in by_word.nunique().items():
        if distinct.max() > 1:
            raise UserError(f"{name}, column '{column}': '{distinct.idxmax()}' has several values")
    return by_word.first()


def _timed_words(table: pd.DataFrame, source: Input) -> tuple[pd.DataFrame, str]:
    log_rt = transform_rts(table["rt"], "log", str(source.paths[0]))
    table = table.assign(word=table["word"].str.casefold(), log_rt=log_rt).drop(columns="rt")
    spelled = table["word"].str.isalpha()
    kept = table[spelled & log_rt.notna()].reset_index(drop=True)
    if kept.empty:
        raise UserError(f"{source.paths[0]}: no row has both a word of letters and a time")
    return kept, (
        f"Of {len(table):,} rows, {(~spelled).sum():,} are left out for signs other than letters, "
        f"and {(spelled & log_rt.isna()).sum():,} for having no time."
    )
