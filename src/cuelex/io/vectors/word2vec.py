"""One word and its numbers after another: word2vec text and binary, fastText .vec, and GloVe."""

import codecs
import re
import unicodedata
from collections.abc import Sequence
from io import BufferedIOBase
from pathlib import Path

import numpy as np

from cuelex.errors import UserError
from cuelex.io.files import atomic

HEAD = 1 << 16
CHUNK = 1 << 22
_HEADER = re.compile(rb"(\d+)[ \t]+(\d+)\s*?\n")
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x1f]")
_WORD = re.compile(rb"[^ \t\r\n]*")


def is_binary(head: bytes) -> bool:
    return bool(_HEADER.match(head) and _CONTROL.search(head[:2048]))


def _spellings(words: list[str]) -> dict[bytes, str]:
    return {
        unicodedata.normalize(form, word).encode(): word
        for form in ("NFD", "NFC")
        for word in words
    }


def read_text(stream: BufferedIOBase, path: Path, words: list[str]) -> dict[str, np.ndarray]:
    wanted, table = _spellings(words), {}
    promised = width = count = 0
    for number, line in enumerate(stream, 1):
        line = line.removeprefix(codecs.BOM_UTF8)
        if line.isspace():
            continue
        if not width:
            if b"\r" in line.rstrip() and b"\0" not in line:
                raise UserError(
                    f"{path}: lines end in a bare carriage return; save with line feeds"
                )
            if header := _HEADER.match(line):
                promised, width = int(header[1]), int(header[2])
                continue
            width = len(line.split()) - 1
            if b"\0" in line or width < 2:
                raise UserError(
                    f"{path}, line {number}: expected UTF-8 text with a word and its numbers on "
                    "each line, separated by spaces, or a word2vec or fastText binary file"
                )
        count += 1
        key = _WORD.match(line)[0]  # type: ignore[index]
        word = wanted.get(key)
        if word is None:
            if count <= 1000 and not key.isascii():
                _require_utf8(key, f"{path}, line {number}")
        elif word not in table:
            vector = _parse(line[len(key) :].split(), width, f"{path}, line {number}")
            if vector is not None:
                table[word] = vector
    if count < promised:
        raise UserError(f"{path}: cut short: {count:,} vectors, and the header says {promised:,}")
    return table


def _require_utf8(key: bytes, place: str) -> None:
    try:
        key.decode()
    except UnicodeDecodeError:
        raise UserError(f"{place}: not UTF-8; save the vectors in that encoding") from None


def _parse(fields: list[bytes], width: int, place: str) -> np.ndarray | None:
    try:
        vector = np.array(fields, dtype=np.float64)
    except ValueError as error:
        if len(fields) > width:  # GloVe has entries of several words, such as "at name@domain.com"
            return None
        raise UserError(f"{place}: expected numbers with decimal points ({error})") from None
    if len(vector) != width:
        raise UserError(f"{place}: {len(vector)} numbers where the vectors have {width}")
    return vector


def read_binary(stream: BufferedIOBase, path: Path, words: list[str]) -> dict[str, np.ndarray]:
    wanted, table = _spellings(words), {}
    count, width = map(int, stream.readline().split())
    buffer, start = b"", 0
    for _ in range(count):
        while (space := buffer.find(b" ", start)) < 0 or space + 4 * width >= len(buffer):
            if not (more := stream.read(CHUNK)):
                raise EOFError(path)
            buffer, start = buffer[start:] + more, 0
        word = wanted.get(buffer[start:space].lstrip(b"\n"))
        if word is not None and word not in table:
            table[word] = np.frombuffer(buffer, "<f4", width, space + 1).copy()
        start = space + 1 + 4 * width
    return table


def write_vectors(words: Sequence[str], matrix: np.ndarray, path: Path) -> None:
    """Write word2vec's format: binary if the name ends in .bin, else text. Both hold float32."""
    for word in words:
        if not word or _WORD.fullmatch(word.encode()) is None:
            raise UserError(f"{path}: the word2vec format cannot hold the word {word!r}")
    with atomic(path) as scratch, scratch.open("wb") as stream:
        stream.write(b"%d %d\n" % matrix.shape)
        for word, vector in zip(words, matrix.astype("<f4"), strict=True):
            body = (
                vector.tobytes() if path.suffix == ".bin" else " ".join(map(str, vector)).encode()
            )
            stream.write(b"%b %b\n" % (word.encode(), body))
