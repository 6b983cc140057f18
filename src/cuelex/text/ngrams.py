"""Letter or phone n-grams of words, as a sparse words × cues matrix."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np
import pandas as pd
from scipy import sparse

from cuelex.errors import UserError

BOUNDARY = "#"

Form = str | Sequence[str]


@dataclass(frozen=True)
class CueMatrix:
    """`matrix[i, j]` is 1 if word i has `cues[j]`; `unseen[i]` counts its cues with no column."""

    matrix: sparse.csr_array
    cues: list[str]
    unseen: np.ndarray


def ngrams(word: Form, n: int = 3, *, boundary: str = BOUNDARY, separator: str = ".") -> list[str]:
    """The distinct n-grams of one word, in order; a word too short for any is its own cue."""
    edge = [boundary] if boundary else []
    units = [*edge, *_units(word), *edge] if len(word) else []
    glue = "" if isinstance(word, str) else separator
    starts = range(max(len(units) - n, 0) + 1 if units else 0)
    return list(dict.fromkeys(glue.join(units[i : i + n]) for i in starts))


def cue_matrix(
    words: Iterable[Form],
    n: int = 3,
    *,
    cues: Sequence[str] | None = None,
    boundary: str = BOUNDARY,
    separator: str = ".",
    count_repeats: bool = False,
) -> CueMatrix:
    """The `ngrams` of all words, with columns in order of first occurrence or as given in `cues`.

    Words are strings, or sequences of phones, which `separator` joins in the names of cues.
    """
    if n < 1:
        raise UserError(f"the cue size must be at least 1, not {n}")
    words = list(words)
    symbols, codes, lengths = _encode(words, boundary)
    glue = "" if not words or isinstance(words[0], str) else separator
    per_word = np.where(lengths > 0, np.maximum(lengths - n + 1, 1), 0)
    indptr = np.concatenate([[0], np.cumsum(per_word)])
    ends = np.cumsum(lengths)
    starts = np.arange(indptr[-1]) + np.repeat(ends - lengths - indptr[:-1], per_word)
    widths = np.repeat(np.minimum(lengths, n), per_word)

    columns = _number_ngrams(codes, starts, widths, n, len(symbols))
    example = np.empty(columns.max(initial=-1) + 1, dtype=np.int64)
    example[columns] = np.arange(len(columns))
    found = [
        glue.join([symbols[code] for code in codes[start : start + width].tolist()])
        for start, width in zip(starts[example].tolist(), widths[example].tolist(), strict=True)
    ]
    # Different phone sequences can share a name, as "t", "s" and "ts" do with no separator.
    renumber, names = pd.factorize(np.array(found, dtype=object))
    matrix = sparse.csr_array(
        (np.ones(len(columns)), renumber[columns].astype(np.int32), indptr.astype(np.int32)),
        shape=(len(words), len(names)),
    )
    matrix.sum_duplicates()
    if not count_repeats:
        matrix.data[:] = 1.0
    own = CueMatrix(matrix, names.tolist(), np.zeros(len(words), dtype=np.int64))
    return own if cues is None else restrict(own, cues)


def restrict(own: CueMatrix, cues: Sequence[str]) -> CueMatrix:
    """The same words against another cue vocabulary."""
    position = {cue: column for column, cue in enumerate(cues)}
    target = np.array([position.get(cue, -1) for cue in own.cues], dtype=np.int32)
    entries = own.matrix.tocoo()
    known = target[entries.col] >= 0
    matrix = sparse.csr_array(
        (entries.data[known], (entries.row[known], target[entries.col[known]])),
        shape=(own.matrix.shape[0], len(cues)),
    )
    unseen = own.unseen + np.diff(own.matrix.indptr) - np.diff(matrix.indptr)
    return CueMatrix(matrix, list(cues), unseen)


def _units(word: Form) -> Form:
    if isinstance(word, str):
        return unicodedata.normalize("NFC", word)
    return [unicodedata.normalize("NFC", phone) for phone in word]


def _encode(words: list[Form], boundary: str) -> tuple[list[str], np.ndarray, np.ndarray]:
    """The alphabet, all words end to end as indices into it, and each length with boundaries."""
    forms = [_units(word) for word in words]
    lengths = np.fromiter(map(len, forms), dtype=np.int64, count=len(forms))
    texts = [form for form in forms if isinstance(form, str)]
    if len(texts) == len(forms):
        codes, points = pd.factorize(np.frombuffer("".join(texts).encode("utf-32-le"), "<u4"))
        symbols = [chr(point) for point in points]
    else:
        codes, phones = pd.factorize(np.array(list(chain.from_iterable(forms)), dtype=object))
        symbols = phones.tolist()
    if not boundary:
        return symbols, codes, lengths
    spelt = lengths > 0
    padded = np.full(len(codes) + 2 * spelt.sum(), len(symbols))
    padded[np.arange(len(codes)) + np.repeat(2 * np.cumsum(spelt) - 1, lengths)] = codes
    return [*symbols, boundary], padded, lengths + 2 * spelt


def _number_ngrams(
    codes: np.ndarray, starts: np.ndarray, widths: np.ndarray, n: int, n_symbols: int
) -> np.ndarray:
    """Number the distinct n-grams in order of first occurrence, reading each as one integer."""
    base, bound = n_symbols + 1, 1
    keys = np.zeros(len(starts), dtype=np.int64)
    for offset in range(min(n, widths.max(initial=0))):
        if bound * base >= 2**63:
            keys, distinct = pd.factorize(keys)
            bound = len(distinct)
        keys *= base
        keys += np.where(offset < widths, codes.take(starts + offset, mode="clip"), n_symbols)
        bound *= base
    return pd.factorize(keys)[0]
