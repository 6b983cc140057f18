"""word2vec vectors from what the writer read."""

from itertools import pairwise
from pathlib import Path

import numpy as np
import pandas as pd

from cuelex.errors import UserError
from cuelex.io.vectors import write_vectors
from cuelex.text import sentences, tagging
from cuelex.text.word2vec import train_word2vec


def embed_readings(
    *, texts: Path, tokens: Path, vectors: Path, longest_clause: int, word2vec: dict[str, int]
) -> None:
    """word2vec on the lemmas of the well-scanned readings, clause by clause."""
    frame = pd.read_parquet(texts)
    chosen = frame.loc[frame["embedded"], "text"].tolist()
    if not chosen:
        raise UserError("mann: every text read has more unlisted lemmas than most_unlisted allows")
    columns = ["text", "sentence", "tag", "lemma"]
    corpus = pd.read_parquet(tokens, columns=columns, filters=[("text", "in", chosen)])
    words, matrix = train_word2vec(split_clauses(corpus, longest_clause), **word2vec)
    write_vectors(words, matrix, vectors)


def split_clauses(corpus: pd.DataFrame, longest: int) -> list[list[str]]:
    """The lemmas of each clause, without punctuation, names and foreign words."""
    opens = (corpus["sentence"].diff() != 0) | (corpus["text"].diff() != 0)
    breaks = corpus["tag"].isin(sentences.CLAUSE_BREAKS)
    kept = ~corpus["tag"].isin(tagging.NOT_WORDS + tagging.NAMES_AND_FOREIGN).to_numpy()
    starts = sentences.clause_starts(opens.to_numpy(), breaks.to_numpy(), kept, longest)
    lemma = corpus["lemma"].cat
    lemmas = lemma.categories.to_numpy(object)[lemma.codes.to_numpy()[kept]].tolist()
    bounds = [*np.flatnonzero(np.diff(starts.cumsum()[kept], prepend=0)).tolist(), len(lemmas)]
    return [lemmas[start:end] for start, end in pairwise(bounds)]
