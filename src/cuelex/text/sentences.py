"""German text as sentences of words and punctuation, and long sentences as clauses."""

from collections.abc import Iterable

import numba
import numpy as np
import pandas as pd
import regex
from numpy.typing import NDArray

_TOKEN = regex.compile(r"\s*(?:\w+(?:['’-]\w+)*|\.{2,}|-{2,}|\S)")
_ABBREVIATION = r"\b(?:\p{L}|\d+|Dr|St|Nr|Hr|Fr|Frl|Prof|Mr|Mrs|Mme|Bd|Kap|vgl|bzw|Ew|Se|Sr)\."
_QUOTES = "»«›‹\"“”„‘’‚'"
_SENTENCE_END = regex.compile(
    rf"([.!?…](?<!{_ABBREVIATION})[{_QUOTES})]*) (?=[{_QUOTES}(–— -]*\p{{Lu}})"
)
# Soft hyphens, and the signs with which plain-text editions mark emphasis.
_MARKUP = str.maketrans(dict.fromkeys("\u00ad_=*~"))

# STTS tags of conjunctions, relative and interrogative pronouns, and punctuation.
CLAUSE_BREAKS = ("KON", "KOUS", "KOUI", "PRELS", "PRELAT", "PWS", "PWAT", "PWAV", "$,", "$.", "$(")


def split_sentences(paragraphs: Iterable[str]) -> pd.DataFrame:
    """One row per token: its `sentence`, its `form`, and whether it is `spaced` from the last."""
    lines = (" ".join(paragraph.translate(_MARKUP).split()) for paragraph in paragraphs)
    text = _SENTENCE_END.sub("\\1\n", "".join(f"\n{line}" for line in lines if line))
    codes, pieces = pd.factorize(np.array(_TOKEN.findall(text), dtype=object))
    opens = np.array([piece[0] == "\n" for piece in pieces], dtype=bool)
    spaced = np.array([piece[0] == " " for piece in pieces], dtype=bool)
    forms = pd.Categorical([piece.lstrip() for piece in pieces])
    return pd.DataFrame(
        {
            "sentence": np.cumsum(opens[codes], dtype=np.int32) - 1,
            "form": forms[codes],
            "spaced": spaced[codes],
        }
    )


def join_sentence(tokens: pd.DataFrame) -> str:
    """The text of some rows of `split_sentences`."""
    pairs = zip(tokens["spaced"], tokens["form"], strict=True)
    return "".join(" " * spaced + form for spaced, form in pairs).strip()


@numba.njit(cache=True)
def clause_starts(
    opens: NDArray[np.bool_], breaks: NDArray[np.bool_], words: NDArray[np.bool_], longest: int
) -> NDArray[np.bool_]:
    """Where clauses start: with each sentence, and at the next break after `longest` words.

    The arrays say of each token whether it opens a sentence, is a possible break, and is a word.
    """
    starts = opens.copy()
    length = 0
    for at in range(len(starts)):
        if opens[at] or (breaks[at] and length >= longest):
            starts[at] = True
            length = 0
        length += words[at]
    return starts
