"""Tagging a writer's texts, each only once."""

import hashlib
import inspect
from collections.abc import Iterable, Iterator
from importlib.metadata import version
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
from joblib import Parallel, delayed

from cuelex.errors import UserError
from cuelex.io.files import atomic
from cuelex.io.inputs import Input
from cuelex.io.tables import write_table
from cuelex.studies.mann.texts import read_paragraphs, read_texts, read_word_list
from cuelex.text import sentences, spelling, tagging

_LABEL = pa.dictionary(pa.int32(), pa.string())
_TOKENS = pa.schema(
    {
        "sentence": pa.int32(),
        "form": _LABEL,
        "spaced": pa.bool_(),
        "tag": _LABEL,
        "lemma": _LABEL,
    }
)
_WORTH_A_PROCESS = 2_000_000  # characters; below this, starting a process costs more than it gains


def tag_texts(
    *,
    table: Input,
    read: Input,
    written: Input,
    word_list: Input,
    store: str,
    most_unlisted: float,
    texts: Path,
    tokens: Path,
    lemmas: Path,
    threads: int = 1,
) -> None:
    """Write the texts' sizes, all their tokens, and the count of each lemma in each text.

    `store` keeps every tagged text under a hash of its words, the word list and the tagger, so
    that only a new or changed text is tagged.
    """
    frame = read_texts(table, read, written)
    tagger = _tagger_hash(word_list)
    stored, pending = [], {}
    for text in frame.itertuples():
        paragraphs = read_paragraphs(text)
        if not any(letter.isalpha() for paragraph in paragraphs for letter in paragraph):
            raise UserError(f"{text.path}: '{text.title}' holds no words")
        key = hashlib.sha256(tagger + "\0".join(paragraphs).encode()).hexdigest()[:32]
        stored.append(Path(store) / f"{key}.parquet")
        if not stored[-1].exists():
            pending[stored[-1]] = paragraphs
    print(f"Tagging {len(pending)} of {len(frame)} texts")
    lexicon = read_word_list(word_list)
    _tag_all(pending, lexicon, threads)

    counts = pd.concat(_gather(stored, tokens), ignore_index=True)
    counts = counts[~counts["tag"].isin(tagging.NOT_WORDS)]
    unlisted = {word: not spelling.is_listed(word, lexicon) for word in counts["lemma"].unique()}
    types = counts.drop_duplicates(["text", "lemma"])
    frame["tokens"] = counts.groupby("text")["tokens"].sum().reindex(frame.index, fill_value=0)
    frame["unlisted"] = types["lemma"].map(unlisted).groupby(types["text"]).mean()
    frame["embedded"] = (frame["role"] == "read") & (frame["unlisted"] <= most_unlisted)
    shown = ["role", "author", "title", "published", "year_read", "tokens", "unlisted", "embedded"]
    write_table(counts, lemmas)
    write_table(frame[shown].reset_index(names="text"), texts)


def _tagger_hash(word_list: Input) -> bytes:
    code = [inspect.getsource(module) for module in (sentences, spelling, tagging)]
    settings = repr([*code, version("HanTa"), word_list.columns])
    return hashlib.sha256(settings.encode() + word_list.path.read_bytes()).digest()


def _tag_all(pending: dict[Path, list[str]], lexicon: set[str], threads: int) -> None:
    size = sum(len(paragraph) for paragraphs in pending.values() for paragraph in paragraphs)
    workers = min(threads, len(pending), size // _WORTH_A_PROCESS)
    if workers < 2:
        _tag_share(list(pending.items()), lexicon)
        return
    # Neighbours in the table tend to share an author, and so words that need analysing only once.
    ends = np.cumsum([sum(map(len, paragraphs)) for paragraphs in pending.values()])
    shares: list[list[tuple[Path, list[str]]]] = [[] for _ in range(workers)]
    for item, end in zip(pending.items(), ends, strict=True):
        shares[(end - 1) * workers // size].append(item)
    # Unlike multiprocessing's, joblib's workers do not run the calling script again.
    Parallel(workers)(delayed(_tag_share)(share, lexicon) for share in shares)


def _tag_share(share: list[tuple[Path, list[str]]], lexicon: set[str]) -> None:
    if not share:
        return
    tagger = tagging.Tagger(lexicon)
    for path, paragraphs in share:
        tagged = tagger.tag(sentences.split_sentences(paragraphs))
        with atomic(path) as partial:
            table = pa.Table.from_pandas(tagged, _TOKENS, preserve_index=False)
            pq.write_table(table.replace_schema_metadata(), partial)


def _gather(stored: Iterable[Path], tokens: Path) -> Iterator[pd.DataFrame]:
    """Copy the stored texts into one file, and yield each one's counts of lemmas."""
    schema = _TOKENS.insert(0, pa.field("text", pa.int32()))
    with atomic(tokens) as partial, pq.ParquetWriter(partial, schema) as writer:
        for number, path in enumerate(stored):
            text = pq.ParquetFile(path).read()
            writer.write_table(text.add_column(0, "text", [np.full(len(text), number, np.int32)]))
            pairs = text.select(["lemma", "tag"]).to_pandas().groupby(["lemma", "tag"]).size()
            counts = pairs.reset_index(name="tokens").astype({"lemma": "str", "tag": "str"})
            yield counts.assign(text=number)
