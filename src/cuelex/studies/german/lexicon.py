"""The lemmas that the network learns, and the look-up of any word's phones and frequency."""

from collections.abc import Iterable

import pandas as pd

from cuelex.text.phones import count_syllables, segment

COLUMNS = ["word", "key", "pronunciation", "notation", "frequency", "eligible"]
LETTERS = "letters"  # a notation for words that are learned by their spelling
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def key(word: str) -> str:
    """A spelling on which CELEX (Strasse, fuehren) and case-folded lists agree."""
    return word.casefold().translate(_UMLAUTS)


def restrict(lemmas: pd.DataFrame, notation: str, max_morphemes: int) -> pd.DataFrame:
    """The lexicon's columns, with the paper's restrictions on morphology as `eligible`."""
    eligible = (lemmas["morphemes"] <= max_morphemes) & ~lemmas["compound"].astype(bool)
    table = lemmas.assign(key=lemmas["word"].map(key), notation=notation, eligible=eligible)
    return table.loc[table["pronunciation"].fillna("") != "", COLUMNS].reset_index(drop=True)


def look_up(lexicon: pd.DataFrame, words: Iterable[str]) -> pd.DataFrame:
    """The entries of the words that the lexicon has, indexed by the spelling that was asked for.

    Of several entries the best is attested, then spelled as asked, then the most frequent.
    `entry` is its row in the lexicon.
    """
    asked = pd.DataFrame({"asked": pd.Series(list(dict.fromkeys(words)), dtype=str)})
    asked["key"] = asked["asked"].map(key).astype(str)
    entries = lexicon[lexicon["key"].isin(asked["key"])].reset_index(names="entry")
    found = asked.merge(entries, on="key")
    found["attested"] = found["frequency"] > 0
    found["exact"] = found["word"] == found["asked"]
    found["same_case"] = found["word"].str[0].str.isupper() == found["asked"].str[0].str.isupper()
    ranks = ["attested", "exact", "same_case", "frequency"]
    best = found.sort_values(ranks, ascending=False, kind="stable").drop_duplicates("asked")
    best = best.sort_index().set_index("asked").rename_axis(None)[["entry", *COLUMNS]]
    return with_lexomes(best)


def with_lexomes(entries: pd.DataFrame) -> pd.DataFrame:
    """Add `lexome`: the phones with spaces between them, which homophones have in common."""
    lexomes = [
        " ".join(text if notation == LETTERS else segment(text, notation))
        for text, notation in zip(entries["pronunciation"], entries["notation"], strict=True)
    ]
    return entries.assign(lexome=pd.Series(lexomes, index=entries.index, dtype=str))


def characteristics(lexicon: pd.DataFrame, words: Iterable[str]) -> pd.DataFrame:
    """What Table 1 gives for a word: frequency, letters and syllables."""
    found = look_up(lexicon, words)
    return found[["frequency"]].assign(
        letters=[len(word) for word in found.index],
        syllables=list(map(count_syllables, found["pronunciation"], found["notation"])),
    )


def training_lemmas(lexicon: pd.DataFrame, stimuli: Iterable[str]) -> pd.DataFrame:
    """The attested lemmas that meet the restrictions, and the stimuli."""
    is_stimulus = lexicon.index.isin(look_up(lexicon, stimuli)["entry"])
    return with_lexomes(lexicon[(lexicon["eligible"] & (lexicon["frequency"] > 0)) | is_stimulus])
