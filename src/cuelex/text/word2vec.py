"""word2vec vectors that are the same on every run with the same seed."""

import tempfile
from collections import Counter
from collections.abc import Sequence
from itertools import chain
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from cuelex.errors import UserError


def train_word2vec(
    clauses: Sequence[Sequence[str]],
    *,
    dimensions: int = 300,
    window: int = 5,
    min_count: int = 5,
    epochs: int = 15,
    seed: int = 1,
) -> tuple[list[str], NDArray[np.float32]]:
    """The words that occur `min_count` times or more, most frequent first, and their vectors.

    Continuous bag of words with negative sampling, as gensim has it by default, on one thread:
    several threads would update the vectors in an order that differs from run to run.
    """
    from gensim.models import Word2Vec
    from threadpoolctl import threadpool_limits

    counts = Counter(chain.from_iterable(clauses))
    if max(counts.values(), default=0) < min_count:
        raise UserError(f"word2vec: no word occurs {min_count} times; lower min_count or add text")
    if spaced := next((word for word in counts if len(word.split()) != 1), None):
        raise UserError(f"word2vec: {spaced!r} is not one word")
    model = Word2Vec(
        vector_size=dimensions, window=window, min_count=min_count, seed=seed, workers=1
    )
    model.build_vocab_from_freq(counts, corpus_count=len(clauses))
    # From a file, gensim trains without going back to Python for each clause.
    with tempfile.TemporaryDirectory() as folder, threadpool_limits(1):
        path = Path(folder) / "clauses.txt"
        with path.open("w", encoding="utf-8") as file:
            file.writelines(" ".join(clause) + "\n" for clause in clauses)
        model.train(
            corpus_file=str(path),
            total_examples=len(clauses),
            total_words=counts.total(),
            epochs=epochs,
        )
    return list(model.wv.index_to_key), model.wv.vectors
