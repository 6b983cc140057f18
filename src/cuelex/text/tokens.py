"""Splitting text of any script into words."""

import unicodedata

import regex

# Marks belong to their letter, as in Devanagari; the joiners occur inside Persian and Indic words.
_RUN = r"[\p{L}\p{N}][\p{L}\p{M}\p{N}]*"
_WORD = regex.compile(rf"{_RUN}(?:['\u200c\u200d]{_RUN})*")
_DIGIT = regex.compile(r"\p{N}")


def normalize(text: str, lower: bool = True) -> str:
    """Spell text as tokens are spelt: NFC, with plain apostrophes and no soft hyphens."""
    text = text.replace("\u2019", "'").replace("\u00ad", "")
    return unicodedata.normalize("NFC", text.lower() if lower else text)


def tokenize(text: str, lower: bool = True) -> list[str]:
    """Runs of letters, with inner apostrophes. Hyphens split words; those with digits go."""
    words = _WORD.findall(normalize(text, lower))
    return [word for word in words if word.isalpha() or not _DIGIT.search(word)]
