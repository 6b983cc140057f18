"""The German Wiktionary's word forms and their IPA, from the extract in an installed package."""

import gzip
from pathlib import Path

from cuelex.io.registry import registry


def wiktionary_path() -> Path:
    return registry()["wiktionary-de"].paths(None)[0]


def read_pronunciations() -> dict[str, str]:
    """The first transcription of each form that is a single word."""
    lines = gzip.decompress(wiktionary_path().read_bytes()).decode().splitlines()
    entries = (line.partition("|")[0].partition("\t") for line in lines)
    return {word: ipa for word, _, ipa in entries if word.isalpha()}
