"""Choosing the reader for a source of vectors, and accounting for the words that it lacks."""

import gzip
import struct
import unicodedata
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Protocol

import numpy as np

from cuelex.errors import UserError
from cuelex.io.vectors import fasttext, spacy, transformer, word2vec


class HasPaths(Protocol):
    @property
    def paths(self) -> Sequence[Path]: ...


@dataclass(frozen=True)
class Vectors:
    words: list[str]  # those with a vector, in the order asked
    matrix: np.ndarray  # one row for each of `words`
    missing: list[str]
    found: np.ndarray  # for each word asked, whether it has a vector

    @cached_property
    def _rows(self) -> dict[str, int]:
        return {word: row for row, word in enumerate(self.words)}

    def __contains__(self, word: str) -> bool:
        return word in self._rows

    def of(self, words: Iterable[str]) -> np.ndarray:
        return self.matrix[[self._rows[word] for word in words]]


def load_vectors(
    source: str | PathLike | Sequence[Path] | HasPaths, words: Iterable[str]
) -> Vectors:
    """The vectors of `words`, matched with their case. A constant vector counts as none."""
    path, asked = _locate(source), list(words)
    keys = [unicodedata.normalize("NFC", word) for word in asked]
    try:
        table = _read(path, [key for key in dict.fromkeys(keys) if key])
    except (EOFError, struct.error, zlib.error, gzip.BadGzipFile) as error:
        raise UserError(f"{path}: the file is cut short or damaged") from error
    if not table:
        examples = ", ".join(map(repr, asked[:3]))
        raise UserError(f"{path}: holds a vector for none of the {len(asked):,} words ({examples})")
    rows = {key: row for row, key in enumerate(table)}
    matrix = np.array(list(table.values()), dtype=np.float64)
    if not (finite := np.isfinite(matrix).all(axis=1)).all():
        word = list(table)[finite.argmin()]
        raise UserError(f"{path}: the vector of {word!r} holds missing or infinite values")
    varies = np.ptp(matrix, axis=1) > 0
    found = np.array([key in rows and varies[rows[key]] for key in keys], dtype=bool)
    return Vectors(
        words=[word for word, has in zip(asked, found, strict=True) if has],
        matrix=matrix[[rows[key] for key, has in zip(keys, found, strict=True) if has]],
        missing=[word for word, has in zip(asked, found, strict=True) if not has],
        found=found,
    )


def _locate(source: str | PathLike | Sequence[Path] | HasPaths) -> Path:
    if isinstance(source, str | PathLike):
        return Path(source)
    paths = [Path(path) for path in (source if isinstance(source, Sequence) else source.paths)]
    if len(paths) == 1:
        return paths[0]
    for path in paths:
        if path.suffix == ".safetensors":
            return path
    raise UserError(f"vectors must come from one file or model folder, not {len(paths)} files")


def _read(path: Path, words: list[str]) -> dict[str, np.ndarray]:
    if path.is_dir() and (path / "model.safetensors").exists():
        path = path / "model.safetensors"
    if path.suffix == ".safetensors":
        return transformer.read(path, words)
    if path.is_dir() or path.suffix in spacy.ARCHIVES:
        return spacy.read(path, words)
    with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as stream:
        head = stream.read(word2vec.HEAD)
        stream.seek(0)
        if head.startswith(fasttext.MAGIC):
            return fasttext.read(stream, path, words)
        reader = word2vec.read_binary if word2vec.is_binary(head) else word2vec.read_text
        return reader(stream, path, words)
