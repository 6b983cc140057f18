"""The lexicon model: against discriminative-lexicon-model, and alone at the size of large lexicons.

The words are wordfreq's and the vectors are simulated.
"""

import argparse
import json
import sys
import tempfile
from itertools import islice
from pathlib import Path

import numpy as np
import pandas as pd
from timing import print_table, time_call, time_command

from cuelex.dlm import Lexicon, ngram_null
from cuelex.io.vectors import write_vectors
from cuelex.io.wordlists import pseudo_counts
from cuelex.text.ngrams import ngrams

DIMENSIONS = 300


def against_peer(n_words: int) -> None:
    from discriminative_lexicon_model import mapping as peer
    from xarray import DataArray

    words = list(pseudo_counts("en", 1e8, n_words))
    S = np.random.default_rng(1).normal(size=(n_words, DIMENSIONS))

    def theirs() -> DataArray:
        meanings = DataArray(
            S, {"word": words, "semantics": range(DIMENSIONS)}, ("word", "semantics")
        )
        return peer.gen_fmat(peer.gen_cmat(words, gram=3, count=False), meanings)

    def ours(ridge: float) -> tuple[list[str], np.ndarray]:
        lexicon = Lexicon.from_words(words, S, 3)
        return lexicon.cues, lexicon.comprehension(ridge=ridge)

    slow, expected = time_call(theirs)
    rows = [["discriminative-lexicon-model (pseudo-inverse)", f"{slow:.2f}", "", ""]]
    for name, ridge in (("no ridge, as the peer", 0.0), ("default ridge", 0.02)):
        seconds, (cues, F) = time_call(lambda ridge=ridge: ours(ridge), repeats=3)
        gap = "" if ridge else f"{np.abs(F - expected.sel(cues=cues).to_numpy()).max():.1e}"
        rows.append([f"cuelex, {name}", f"{seconds:.3f}", f"{slow / seconds:.0f}×", gap])
    print_table([f"{n_words:,} words to F", "Seconds", "Speed-up", "Largest difference"], rows)


def words_with(n_words: int, n_cues: int, pool: list[str]) -> list[str]:
    """The first words until there are `n_cues` 4-grams, then those that add none."""
    cues: set[str] = set()

    def fits(word: str) -> bool:
        if len(cues) < n_cues:
            cues.update(ngrams(word, 4))
        return cues.issuperset(ngrams(word, 4))

    return list(islice(filter(fits, pool), n_words))


def at_size(n_words: int, n_cues: int, pool: list[str]) -> list[str]:
    """The whole command: reading the files, fitting F and ranking every word among all."""
    words = words_with(n_words, n_cues, pool)
    meanings = ngram_null(words, DIMENSIONS)
    meanings += np.random.default_rng(2).normal(0, 2 * meanings.std(), meanings.shape)
    with tempfile.TemporaryDirectory() as folder:
        table, vectors = Path(folder, "words.tsv"), Path(folder, "vectors.bin")
        pd.DataFrame({"word": words}).to_csv(table, index=False)
        write_vectors(words, meanings, vectors)
        command = ["cuelex", "dlm", table, "--vectors", vectors, "--grams", 4, "--json"]
        run = time_command([sys.executable, "-m", *command])
    result = json.loads(run.stdout)
    size = f"{len(words):,} × {result['cues']:,} × {DIMENSIONS}"
    return [size, f"{run.seconds:.1f}", f"{run.peak_gb:.2f}", f"{result['train']['at1']:.3f}"]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true")
    quick = parser.parse_args().quick
    against_peer(500 if quick else 3000)
    print()
    finnish = list(pseudo_counts("fi", 1e8))
    sizes = (
        [(5000, 3000, finnish)]
        if quick
        else [(55_000, 13_000, finnish), (100_000, 50_000, finnish[::5])]
    )
    header = ["`cuelex dlm`: words × cues × dimensions", "Seconds", "Peak GB", "Accuracy @1"]
    print_table(header, [at_size(*size) for size in sizes])
