"""A writer's table of dated texts, and each text without its editors' matter."""

import re
import unicodedata
from pathlib import Path
from typing import Any

import pandas as pd

from cuelex.errors import UserError
from cuelex.io.corpora import read_passages
from cuelex.io.files import read_text
from cuelex.io.inputs import Input
from cuelex.io.tables import read_table
from cuelex.io.wiktionary import read_pronunciations
from cuelex.io.wordlists import read_wordlist

ROLES = ("read", "written")
FORMATS = ("tei", "gutenberg", "lines")
_REQUIRED = ["role", "title", "published", "file"]
_TEXT = ["role", "author", "title", "file", "format", "encoding"]
_WHOLE = ["published", "year_read", "first_line", "last_line"]

_GUTENBERG_START = re.compile(r"^\*\*\* ?START OF.*?\*\*\*", re.MULTILINE | re.DOTALL)
_GUTENBERG_END = re.compile(r"^(\*\*\* ?END OF|End of (the )?Project Gutenberg)", re.MULTILINE)
# Credits and transcribers' notes run to a gap of three blank lines.
_TRANSCRIBERS = re.compile(
    r"^[ \[]*(Produced by|Anmerkungen zur Transkription).*?(\n{4}|\Z)", re.MULTILINE | re.DOTALL
)


def read_texts(table: Input, read: Input, written: Input) -> pd.DataFrame:
    """One checked row per text, with the `path` of its file among those read or written."""
    optional = [name for name in _TEXT + _WHOLE if name not in _REQUIRED]
    texts = read_table(table, text=_TEXT, numbers=_WHOLE, optional=optional)
    texts = texts.reindex(columns=_TEXT + _WHOLE)
    texts[_TEXT] = texts[_TEXT].astype("str").fillna("")
    texts["role"], texts["format"] = texts["role"].str.lower(), texts["format"].str.lower()
    paths = []
    for number, text in enumerate(texts.itertuples(), 1):
        place = f"{table.paths[0]}, row {number}"
        if problem := _problem(text):
            raise UserError(f"{place}: {problem}")
        paths.append(_locate(text.file, read if text.role == "read" else written, place))
    texts["path"] = paths
    repeated = texts.duplicated(["role", "path", "first_line", "last_line"])
    if repeated.any():
        row = int(repeated.argmax())
        raise UserError(f"{table.paths[0]}, row {row + 1}: {texts['file'][row]} is listed twice")
    for role in ROLES:
        if not (texts["role"] == role).any():
            raise UserError(f"{table.paths[0]}: no text has the role '{role}'")
    return texts.astype({"published": int})


def has_undated_readings(table: Input) -> bool:
    texts = read_table(table, text=["role"], numbers=["year_read"], optional=["year_read"])
    return (
        "year_read" not in texts or texts["year_read"][texts["role"].str.lower() == "read"].hasnans
    )


def _problem(text: Any) -> str | None:
    for name in _REQUIRED:
        if getattr(text, name) == "" or pd.isna(getattr(text, name)):
            return f"'{name}' is empty"
    for name in _WHOLE:
        if getattr(text, name) % 1 > 0:
            return f"'{name}' must be a whole number, not {getattr(text, name):g}"
    if text.role not in ROLES:
        return f"the role must be 'read' or 'written', not '{text.role}'"
    if text.format not in ("", *FORMATS):
        return f"the format must be one of {', '.join(FORMATS)}, not '{text.format}'"
    if text.year_read < text.published:
        return f"read in {text.year_read:g}, before it was published in {text.published:g}"
    return None


def _locate(name: str, files: Input, place: str) -> Path:
    parts = tuple(re.split(r"[/\\]", name))
    found = [
        path
        for given in files.paths
        for path in (given.rglob("*") if given.is_dir() else [given])
        if tuple(unicodedata.normalize("NFC", part) for part in path.parts[-len(parts) :]) == parts
    ]
    if len(found) != 1:
        count = len(found) or "no"
        raise UserError(f"{place}: inputs.{files.name} has {count} files called {name}")
    return found[0]


def read_paragraphs(text: Any) -> list[str]:
    """The paragraphs of one row of `read_texts`."""
    if text.format == "tei" or (not text.format and text.path.suffix.lower() == ".xml"):
        return list(read_passages(text.path, format="tei"))
    try:
        content = text.path.read_text(text.encoding) if text.encoding else read_text(text.path)
    except (UnicodeError, LookupError):
        raise UserError(f"{text.path}: cannot be read in the encoding '{text.encoding}'") from None
    lines = re.split(r"\r\n|\r|\n", unicodedata.normalize("NFC", content).removeprefix("\ufeff"))
    first = 1 if pd.isna(text.first_line) else int(text.first_line)
    last = len(lines) if pd.isna(text.last_line) else int(text.last_line)
    if not 1 <= first <= last <= len(lines):
        raise UserError(f"{text.path}: has {len(lines)} lines, so not lines {first} to {last}")
    content = "\n".join(line.rstrip() for line in lines[first - 1 : last])
    if text.format != "lines":
        content = _without_gutenberg_matter(content)
    return re.split(r"\n\n+", content)


def _without_gutenberg_matter(content: str) -> str:
    if not (start := _GUTENBERG_START.search(content)):
        return content
    content = _GUTENBERG_END.split(content[start.end() :])[0]
    for notes in _TRANSCRIBERS.finditer(content):
        if notes.start() > len(content) / 2:  # a closing list of corrections runs to the end
            content = content[: notes.start()]
            break
    return _TRANSCRIBERS.sub("", content)


def read_word_list(word_list: Input) -> set[str]:
    """Modern German words, with their case."""
    if word_list.public:
        return set(read_pronunciations())
    return set(read_wordlist(word_list.path, word_list.columns))
