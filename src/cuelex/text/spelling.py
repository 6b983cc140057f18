"""Old German spelling in its modern form, guided by a list of modern words."""

import re
from collections.abc import Container, Iterator
from itertools import product

# Each is tried wherever it matches, and taken only if that leads to listed words.
_CHANGES = {
    "th": ("t",),
    "ß": ("ss", "s"),
    "ss": ("ß", "s"),
    "ey": ("ei",),
    "ay": ("ai",),
    "dt": ("t", "d"),
    "aa": ("a",),
    "oo": ("o",),
    "ee": ("e",),
    "ck": ("k",),
    "mmt": ("mt",),
    "ieb": ("ib",),
    "ieng": ("ing",),
    "hülf": ("hilf",),
    "ir": ("ier",),
    "c": ("k", "z"),
    "y": ("i",),
    "ae": ("ä",),
    "oe": ("ö",),
    "ue": ("ü",),
}
_PLACES = re.compile(
    r"(th|ß|ss|[ae]y|dt|aa|oo|ee|(?<=[lnr])ck|mmt|(?<=g)ieb(?=s?t|$)|(?<=[fgh])ieng|hülf"
    r"|(?<=..[^aeiouw])ir(?=en|t|ung|bar|e$)|c(?![hk])|y|^[aou]e)"
)
# These never end a modern word, so they change even where the rest is unknown.
_ENDINGS = (
    (re.compile(r"th(?=um(?:e?s|e)?$|ümer|ümlich)"), "t"),
    (re.compile(r"(?<=...)ni(?:ß|ss)$"), "nis"),
)
_MOST_PLACES = 5
_SHORTEST_PART = 3
_SUFFIXES = re.compile(
    r"(?:(?:bar|lich|los|sam|haft|ig|isch)(?:er|e?st)?(?:e[mnrs]?)?"
    r"|(?:heit|keit|ung|schaft)(?:en)?|tum(?:e?s|e)?|chens?|leins?)"
)


def is_listed(word: str, lexicon: Container[str]) -> bool:
    """Whether the list has the word, with a small or a capital first letter."""
    return word in lexicon or word.lower() in lexicon or word.capitalize() in lexicon


def modernise(word: str, lexicon: Container[str]) -> str:
    """`Thür` as `Tür`, `daß` as `dass`, `gross` as `groß`, `Rathhausthurm` as `Rathausturm`.

    A listed word never changes. Any other changes in as few places as make it a listed word or a
    compound of listed words; if none do, only -thum and -niß change.
    """
    word = word.replace("ſ", "s")
    if word in lexicon or (word.istitle() and word.lower() in lexicon):
        return word
    if "-" in word:
        return "-".join(modernise(part, lexicon) for part in word.split("-"))
    old = word.lower()
    for ending, modern in _ENDINGS:
        old = ending.sub(modern, old)
    if _PLACES.search(old):
        old = _as_listed(old, lexicon) or _as_compound(old, lexicon) or old
    if word.isupper() and len(word) > 1:
        return old.capitalize()
    if old == word.lower():
        return word
    return old.capitalize() if word[:1].isupper() else old


def _variants(word: str) -> Iterator[str]:
    """The word itself, then its possible modern spellings, those with fewest changes first."""
    pieces = _PLACES.split(word, maxsplit=_MOST_PLACES)
    choices = [(place, *_CHANGES[place]) for place in pieces[1::2]]
    picks = product(*(range(len(choice)) for choice in choices))
    for pick in sorted(picks, key=lambda pick: sum(map(bool, pick))):
        pieces[1::2] = [choice[at] for choice, at in zip(choices, pick, strict=True)]
        yield "".join(pieces)


def _as_listed(word: str, lexicon: Container[str]) -> str | None:
    return next((new for new in _variants(word) if is_listed(new, lexicon)), None)


def _as_compound(word: str, lexicon: Container[str]) -> str | None:
    for new in _variants(word):
        if _is_compound(new, lexicon, parts=3):
            return new
    return None


def _is_compound(word: str, lexicon: Container[str], parts: int) -> bool:
    for cut in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1):
        first, rest = word[:cut], word[cut:]
        if is_listed(first, lexicon) or (first[-1] == "s" and is_listed(first[:-1], lexicon)):
            if is_listed(rest, lexicon) or _SUFFIXES.fullmatch(rest):
                return True
            if parts > 2 and _is_compound(rest, lexicon, parts - 1):
                return True
    return False
