"""fastText's binary models, which give any word a vector from its letter n-grams."""

import struct
from io import BufferedIOBase
from pathlib import Path

import numpy as np

from cuelex.errors import UserError
from cuelex.io.vectors.pieces import average

MAGIC = struct.pack("<i", 793712314)
CHUNK = 1 << 22
ENTRY_TAIL = 10  # after a word: a zero byte, its count and its kind


def _unpack(stream: BufferedIOBase, layout: str) -> tuple:
    return struct.unpack(layout, stream.read(struct.calcsize(layout)))


def read(stream: BufferedIOBase, path: Path, words: list[str]) -> dict[str, np.ndarray]:
    from gensim.models.fasttext import ft_ngram_hashes

    *_, buckets, shortest, longest, _, _ = _unpack(stream, "<14id")
    entries, n_words, _, _, pruned = _unpack(stream, "<3i2q")
    rows = _vocabulary(stream, entries, {word.encode() for word in words})
    if pruned > 0 or _unpack(stream, "<?")[0]:
        raise UserError(f"{path}: a quantized fastText model; use the .bin or .vec file")
    _, width = _unpack(stream, "<2q")
    origin = stream.tell()

    def pieces(word: str) -> list[int]:
        hashes = ft_ngram_hashes(word, shortest, longest, buckets) if buckets and longest else []
        own = rows.get(word.encode(), n_words)
        return ([own] if own < n_words else []) + [n_words + bucket for bucket in hashes]

    def fetch(needed: np.ndarray) -> np.ndarray:
        table = np.empty((len(needed), width), "<f4")
        for vector, row in zip(table, needed.tolist(), strict=True):
            stream.seek(origin + 4 * width * row)
            if stream.readinto(vector) < vector.nbytes:
                raise EOFError(path)
        return table

    return average({word: pieces(word) for word in words}, fetch)


def _vocabulary(stream: BufferedIOBase, entries: int, wanted: set[bytes]) -> dict[bytes, int]:
    rows, buffer, start = {}, b"", 0
    for row in range(entries):
        while (end := buffer.find(b"\0", start)) < 0 or end + ENTRY_TAIL > len(buffer):
            if not (more := stream.read(CHUNK)):
                raise EOFError
            buffer, start = buffer[start:] + more, 0
        if (word := buffer[start:end]) in wanted:
            rows[word] = row
        start = end + ENTRY_TAIL
    stream.seek(start - len(buffer), 1)
    return rows
