"""The German Wiktionary's word forms and their IPA, from the extract in an installed package."""

from pathlib import Path

from cuelex.errors import UserError
from cuelex.io.registry import registry
from cuelex.io.wordlists import read_lines


def wiktionary_path() -> Path:
    return registry()["wiktionary-de"].paths(None)[0]


def read_pronunciations(path: Path | None = None) -> dict[str, str]:
    """The first transcription of each single word, from lines `word<TAB>ipa|variant|…`."""
    path = path or wiktionary_path()
    pronunciations: dict[str, str] = {}
    for number, line in read_lines(path):
        word, tab, variants = line.partition("\t")
        if not tab:
            raise UserError(f"{path}, line {number}: expected a word, a tab and its IPA")
        if word.isalpha():
            pronunciations.setdefault(word, variants.partition("|")[0])
    return pronunciations
