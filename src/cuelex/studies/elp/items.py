"""The reaction times and classical predictors, one row for each word and age group."""

from pathlib import Path

import numpy as np
import pandas as pd

from cuelex.errors import UserError
from cuelex.io.inputs import Input
from cuelex.io.tables import read_table, write_table
from cuelex.stats.trials import transform_rts

LEVELS = {"age": ["old", "young"], "voicing": ["voiced", "voiceless"], "category": ["noun", "verb"]}
NUMBERS = [
    "rt",
    "pc1",
    "bigram_frequency",
    "noun_verb_ratio",
    "neighbours",
    "family_size",
    "written_spoken",
    "inflectional_entropy",
    "complex_synsets",
    "written_frequency",
]
_ENGLISH_TEXT = {"Word": "word", "AgeSubject": "age", "Voice": "voicing"}
_ENGLISH_NUMBERS = {
    "MeanBigramFrequency": "bigram_frequency",
    "Ncount": "neighbours",
    "FamilySize": "family_size",
    "WrittenSpokenFrequencyRatio": "written_spoken",
    "InflectionalEntropy": "inflectional_entropy",
    "NumberComplexSynsets": "complex_synsets",
    "WrittenFrequency": "written_frequency",
}
CONSISTENCY = [f"Con{kind}{n}" for kind in ("spel", "phon", "friends", "ff", "fb") for n in "VN"]


def prepare(rts: Input, example: str, times: Path, words: Path, example_word: Path) -> None:
    table = read_items(rts)
    write_table(table, times)
    write_table(table[["word"]].drop_duplicates(), words)
    write_table(pd.DataFrame({"word": [example]}), example_word)


def read_items(source: Input) -> pd.DataFrame:
    """A user's further columns are kept, so that formulas can use them."""
    place = str(source.paths[0])
    if source.public:
        table = _read_english(source)
    else:
        table = read_table(
            source,
            text=["word", *LEVELS],
            numbers=NUMBERS,
            optional=["written_frequency"],
            others=True,
        )
    for column in ("word", "age"):
        if table[column].isna().any():
            raise UserError(f"{place}: column '{column}' has an empty cell")
    for column, levels in LEVELS.items():
        table[column] = table[column].str.lower()
        if unknown := sorted(set(table[column].dropna()) - set(levels)):
            raise UserError(
                f"{place}, column '{column}': '{unknown[0]}' is not {' or '.join(levels)}"
            )
    if len(repeated := table[table.duplicated(["word", "age"])]):
        word, age = repeated.iloc[0][["word", "age"]]
        raise UserError(f"{place}: '{word}' has more than one row for {age} readers")
    return table.assign(inverse_rt=transform_rts(table["rt"], "inverse", place))


def _read_english(source: Input) -> pd.DataFrame:
    """languageR's `english`, whose times are logged."""
    numbers = [*_ENGLISH_NUMBERS, *CONSISTENCY, "RTlexdec", "NounFrequency", "VerbFrequency"]
    raw = read_table(source, text=[*_ENGLISH_TEXT, "WordCategory"], numbers=numbers)
    ratio = np.log((raw["NounFrequency"] + 1) / (raw["VerbFrequency"] + 1))
    # A word listed as noun and as verb has one time: it counts once, in its commoner use.
    twice = raw.duplicated(["Word", "AgeSubject"], keep=False)
    raw = raw[~twice | ((raw["WordCategory"] == "N") == (ratio >= 0))]
    names = _ENGLISH_TEXT | _ENGLISH_NUMBERS
    table = raw[list(names)].rename(columns=names)
    consistency = raw.groupby("Word")[CONSISTENCY].first()
    return table.assign(
        category=raw["WordCategory"].map({"N": "noun", "V": "verb"}),
        rt=np.exp(raw["RTlexdec"]),
        noun_verb_ratio=ratio.loc[raw.index],
        pc1=table["word"].map(first_component(consistency, towards="ConphonV")),
    ).reset_index(drop=True)


def first_component(columns: pd.DataFrame, towards: str) -> pd.Series:
    """Scores on the first principal component of the standardised columns, rising with one."""
    standard = (columns - columns.mean()) / columns.std()
    loadings = np.linalg.eigh(standard.cov())[1][:, -1]
    return standard @ (loadings * np.sign(loadings[columns.columns.get_loc(towards)]))
