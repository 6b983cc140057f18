"""Event files as pyndl has them: lines `cue_cue<tab>outcome_outcome[<tab>count]`, perhaps gzipped.

Only the distinct lines are parsed, and those by Arrow, a column at a time.
"""

import gzip
import unicodedata
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse

from cuelex.errors import UserError
from cuelex.io.files import atomic
from cuelex.io.streams import open_text
from cuelex.ndl.events import Event, Events

_BLOCK_CHARACTERS = 4_000_000
_HEADER = r'^[ "]*cues[ "]*\t[ "]*outcomes[ "]*(\t[^\t\d]*)*$'
_OTHER_HEADER = (
    r'^[ "]*(cue[ "]*\t[ "]*outcomes?|outcomes?[ "]*\t[ "]*(cues?|frequency|count))[ "]*(\t|$)'
)


def read_events(path: Path | str, encoding: str = "utf-8") -> Events:
    path = Path(path)
    lines, line_ids = _distinct_lines(path, encoding)

    def refuse(wrong: np.ndarray, cause: str) -> None:
        if wrong.any():
            number = wrong[line_ids].argmax()
            text = lines[int(line_ids[number])].as_py()
            raise UserError(f"{path}, line {number + 1}: {cause}: {text[:80]!r}")

    is_event = ~_matches(lines, r"^\s*$")
    first = np.arange(len(lines)) == is_event.argmax()
    refuse(
        first & _matches(lines, _OTHER_HEADER),
        "a header must name cues, outcomes and perhaps a count",
    )
    is_header = _matches(lines, _HEADER)
    if not is_header[first].any():
        refuse(is_header, "a header must be the first line: delete what is above it")
    is_event &= ~is_header  # it recurs in files that were joined
    if not is_event.any():
        raise UserError(f"{path}: holds no events")
    cues, outcomes, counts = _fields(lines, is_event, refuse)
    cue_names, cue_matrix = _incidence(cues)
    outcome_names, outcome_matrix = _incidence(outcomes)
    refuse(is_event & (np.diff(cue_matrix.indptr) == 0), "the event has no cue")
    order = line_ids[is_event[line_ids]]
    repeats = None if (counts == 1).all() else counts[order]
    events = Events(cue_names, outcome_names, cue_matrix, outcome_matrix, order, repeats)
    if not len(events):
        raise UserError(f"{path}: holds no events: every count is 0")
    if not events.outcomes:
        raise UserError(f"{path}: no event has an outcome")
    return events if counts.all() else events.compacted()


def write_events(events: Iterable[Event], path: Path | str) -> None:
    """Gzipped if the name ends in .gz."""
    path = Path(path)
    with atomic(path) as partial, partial.open("wb") as raw:
        zipped = path.suffix.lower() == ".gz"
        with gzip.GzipFile("", "wb", 4, raw, mtime=0) if zipped else raw as stream:
            stream.write(b"cues\toutcomes\n")
            for cues, outcomes in events:
                for name in (*cues, *outcomes):
                    if not set(name).isdisjoint("_\t\n\r"):
                        raise UserError(f"{path}: {name!r} holds a character that separates names")
                if cues:
                    stream.write(f"{'_'.join(cues)}\t{'_'.join(outcomes)}\n".encode())


def _distinct_lines(path: Path, encoding: str) -> tuple[pa.Array, np.ndarray]:
    """The distinct lines, and which of them each line of the file is."""
    blocks = []
    with open_text(path, encoding) as stream, ThreadPoolExecutor(1) as reader:

        def read_block() -> str:
            return stream.read(_BLOCK_CHARACTERS) + stream.readline()

        coming = reader.submit(read_block)
        while text := coming.result():
            coming = reader.submit(read_block)
            block = pa.array([text.removesuffix("\n")], pa.large_string())
            blocks.append(pc.split_pattern(block, "\n").flatten().dictionary_encode())
    if not blocks:
        raise UserError(f"{path}: holds no events")
    lines = pa.chunked_array(blocks).combine_chunks()
    return lines.dictionary, lines.indices.to_numpy()


def _matches(texts: pa.Array, pattern: str) -> np.ndarray:
    found = pc.match_substring_regex(texts, pattern, ignore_case=True)
    return found.to_numpy(zero_copy_only=False)


def _fields(
    lines: pa.Array, is_event: np.ndarray, refuse: Callable[[np.ndarray, str], None]
) -> tuple[pa.Array, pa.Array, np.ndarray]:
    """Each line's cues, outcomes and count; lines that are no events get empty fields."""
    parts = pc.extract_regex(
        pc.if_else(is_event, lines, "\t"),
        r"^(?P<cues>[^\t]*)\t(?P<outcomes>[^\t]*)(?:\t(?P<count>[^\t]*))?\s*$",
    )
    expected = "expected cues, a tab, outcomes and perhaps a tab and a count"
    refuse(parts.is_null().to_numpy(zero_copy_only=False), expected)
    cues, outcomes, counts = (
        # R and spreadsheets put whole fields in quotes.
        pc.replace_substring_regex(pc.ascii_trim_whitespace(field), r'^"([^"]*)"$', r"\1")
        for field in parts.flatten()
    )
    uncounted = _matches(counts, "^$")
    if not uncounted.all():
        refuse(is_event & uncounted & _matches(lines, r"\t.*\t"), "the count is missing")
    counts = pc.if_else(uncounted, "1", counts)
    whole = "the count must be a whole number, 0 or more"
    refuse(~_matches(counts, r"^\d{1,15}(\.00?)?$|^\d(\.\d+)?e\+?(0?\d|1[0-4])$"), whole)
    numbers = counts.cast(pa.float64()).to_numpy()
    refuse(numbers % 1 != 0, whole)
    return cues, outcomes, numbers.astype(np.int64)


def _incidence(fields: pa.Array) -> tuple[list[str], sparse.csr_array]:
    """The names in order of first occurrence, and a fields × names matrix of ones."""
    lists = pc.split_pattern(fields, "_")
    found = lists.flatten().dictionary_encode()
    spelt = [unicodedata.normalize("NFC", name) for name in found.dictionary.to_pylist()]
    position = {name: i for i, name in enumerate(filter(None, dict.fromkeys(spelt)))}
    columns = np.array([position.get(name, -1) for name in spelt], np.int32)[found.indices]
    named = columns >= 0
    starts = np.concatenate([[0], named.cumsum()])[lists.offsets]
    matrix = sparse.csr_array(
        (np.ones(starts[-1]), columns[named], starts), shape=(len(fields), len(position))
    )
    matrix.sum_duplicates()
    matrix.data[:] = 1
    return list(position), matrix
