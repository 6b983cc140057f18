"""Splitting a transcription, in IPA or in CELEX's DISC, into its phones."""

import unicodedata

import regex

from cuelex.errors import UserError

NOTATIONS = ("ipa", "disc")

# Stress, syllable and word boundaries, and brackets around a word or an optional sound.
_IPA_MARKS = "ˈˌ'.‿-|‖/[]() \t"
_IPA_CLEANING = str.maketrans(
    {**dict.fromkeys(_IPA_MARKS), ":": "ː", "g": "ɡ", "\u035c": "\u0361", "\u030d": "\u0329"}
)
_SYMBOL = r"[\p{Ll}\p{Lo}](?:[^\P{M}\u0361]|[\p{Lm}\p{Sk}])*"
_IPA_PHONE = regex.compile(rf"{_SYMBOL}(?:\u0361{_SYMBOL})*")
_IPA_VOWELS = frozenset("aeiouyæøœɐɑɒɔɘəɚɛɜɝɞɤɨɪɯɵɶʉʊʌʏ")
_GLIDES = frozenset("iuyɪʊʏ")
_NON_SYLLABIC, _SYLLABIC = "\u032f", "\u0329"

_DISC_CLEANING = str.maketrans(dict.fromkeys("'\"- "))
_DISC_NUCLEI = frozenset("IE{VQU@i#$u312456789cq0~CFHPay)e|o<!(*KLMWBXY/&AO}^")


def segment(transcription: str, notation: str = "ipa") -> list[str]:
    """The phones of a word, without stress and syllable marks.

    In DISC each character is a phone. In IPA a phone is a letter with its diacritics and length,
    two letters under a tie bar (t͡s), or a vowel with a glide marked as non-syllabic (aɪ̯).
    """
    if notation not in NOTATIONS:
        raise UserError(f"unknown notation {notation!r}: choose from {', '.join(NOTATIONS)}")
    if notation == "disc":
        if not (transcription.isascii() and transcription.isprintable()):
            raise UserError(f"{transcription!r} is not DISC, which has only ASCII characters")
        return list(transcription.translate(_DISC_CLEANING))
    text = unicodedata.normalize("NFD", transcription).translate(_IPA_CLEANING)
    if stray := _IPA_PHONE.sub("", text):
        raise UserError(f"{transcription!r} is not IPA: {stray[0]!r} is no part of a phone")
    phones: list[str] = []
    for phone in _IPA_PHONE.findall(text):
        if phones and _is_glide(phone) and _is_short_vowel(phones[-1]):
            phones[-1] += phone
        else:
            phones.append(phone)
    return [unicodedata.normalize("NFC", phone) for phone in phones]


def count_syllables(transcription: str, notation: str = "ipa") -> int:
    """The number of vowels, diphthongs and syllabic consonants."""
    phones = segment(transcription, notation)
    if notation == "disc":
        return sum(phone in _DISC_NUCLEI for phone in phones)
    return sum(_is_nucleus(unicodedata.normalize("NFD", phone)) for phone in phones)


def _is_glide(phone: str) -> bool:
    return phone[0] in _GLIDES and _NON_SYLLABIC in phone


def _is_short_vowel(phone: str) -> bool:
    return phone[0] in _IPA_VOWELS and "ː" not in phone and _NON_SYLLABIC not in phone


def _is_nucleus(phone: str) -> bool:
    first = regex.match(r"\X", phone)[0]
    return _SYLLABIC in phone or (first[0] in _IPA_VOWELS and _NON_SYLLABIC not in first)
