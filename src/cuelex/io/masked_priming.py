"""Viviani and Crepaldi's masked priming trials: Italian readers of English, one file each."""

from collections.abc import Iterable
from pathlib import Path

import pandas as pd

from cuelex.stats.trials import previous_value, trim_trials

ITEM_TYPES = {"tr": "transparent", "op": "opaque", "or": "orthographic"}
WORD_KEY, NONWORD_KEY = 2, 1
# The choices of the data's authors.
READER_WITH_SWAPPED_KEYS = 26
EXCLUDED_READERS = ("15", "22", "43")
SHORTEST, LONGEST = 300, 2000


def _read(path: Path) -> pd.DataFrame:
    table = pd.read_csv(path, sep="\t", keep_default_na=False, decimal=",")
    return table.rename(columns=str.lower)


def read_masked_priming(paths: Iterable[Path]) -> pd.DataFrame:
    """Every experimental trial in the files of the `masked-priming` source, untrimmed.

    Columns: subject, trial, prime, target, previous_target, lexicality (word, nonword), item_type
    (transparent, opaque, orthographic; missing for nonwords), relatedness (related, unrelated),
    rt, correct, spelling, vocabulary.
    """
    files = {path.name: path for path in paths}
    stimuli = _read(files.pop("stimuli.txt")).query("language == 'eng'")
    readers = _read(files.pop("proficiencyAoA.txt"))
    trials = pd.concat(_read(path) for path in files.values())
    trials = (
        trials[trials["trialtype"].str.startswith("Trial")]
        .drop(columns="relatedness")
        .merge(stimuli, on=["prime", "target"], validate="many_to_one")
        .merge(readers, on="subject", validate="many_to_one")
        .rename(columns={"trialcount": "trial"})
        .sort_values(["subject", "trial"], ignore_index=True)
    )
    swapped = trials["subject"] == READER_WITH_SWAPPED_KEYS
    right_key = ((trials["lexicality"] == "word") != swapped).map(
        {True: WORD_KEY, False: NONWORD_KEY}
    )
    return trials[["subject", "trial", "prime", "target"]].assign(
        subject=trials["subject"].astype(str),
        previous_target=previous_value(trials, "target", first="(none)"),
        lexicality=trials["lexicality"],
        item_type=trials["morphtype"].map(ITEM_TYPES),
        relatedness=trials["relatedness"].map({"rel": "related", "ctrl": "unrelated"}),
        rt=trials["rt"].astype(float),
        correct=(trials["resp"] == right_key).astype(int),
        spelling=trials["spelling"],
        vocabulary=trials["vocabulary"],
    )


def authors_exclusions(trials: pd.DataFrame) -> dict[str, pd.Series]:
    """The rows that the data's authors set aside before they look at responses, by reason."""
    return {
        "nonword targets": trials["lexicality"] != "word",
        "readers excluded by the data's authors": trials["subject"].isin(EXCLUDED_READERS),
    }


def trim_as_published(trials: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The 8,932 trials that the data's authors keep, and what each step removed."""
    return trim_trials(
        trials,
        shortest=SHORTEST,
        longest=LONGEST,
        before=authors_exclusions(trials),
        source="masked-priming",
    )
