"""Measures of the network from words to the word between them (Milin et al. 2017, section 2.4).

A word's semantic vector is its row: the weights from it, as a cue, to the outcomes.
"""

from collections.abc import Iterable

import numpy as np
import pandas as pd

from cuelex.errors import UserError
from cuelex.limits import require_memory
from cuelex.ndl.events import unit_rows
from cuelex.ndl.measures import (
    WHOLE,
    Part,
    Shard,
    column_norms,
    corpus_frequencies,
    diversities,
    find,
    pick,
)
from cuelex.ndl.network import Network
from cuelex.ndl.tiles import PRECISIONS, for_each
from cuelex.ndl.weights import positions

VOCABULARY = 10_000
THRESHOLD = 0.9
_BLOCK = 256


def l2l_measures(
    network: Network,
    words: Iterable[str],
    primes: Iterable[str] | None = None,
    *,
    norm: str = "l1",
    vocabulary: int = VOCABULARY,
    threshold: float = THRESHOLD,
) -> pd.DataFrame:
    """A row a word: prior, lexome diversity, semantic density and typicality; NaN if unknown.

    The last two are taken in the space of the `vocabulary` most frequent words and the stimuli,
    which are both its points and its dimensions. With `primes`, also each pair's cosine.
    """
    primes = None if primes is None else list(primes)
    part = l2l_part(network, list(words), primes, norm=norm, vocabulary=vocabulary)
    return l2l_table(part, threshold, network.threads)


def l2l_part(
    network: Network,
    words: list[str],
    primes: list[str] | None = None,
    *,
    norm: str = "l1",
    vocabulary: int = VOCABULARY,
    shard: Shard = WHOLE,
) -> Part:
    """One shard of the learning behind `l2l_measures`, for `l2l_table` to finish."""
    if vocabulary < 1:
        raise UserError(f"the vocabulary must be at least 1 word, not {vocabulary}")
    cue_of = positions(network.outcomes, network.cues)
    word_ids, prime_ids = _lexomes(network, words), _lexomes(network, primes or [])
    targets = np.unique(word_ids[word_ids >= 0])
    frequent = network.ranking[cue_of[network.ranking] >= 0][:vocabulary]
    others = np.setdiff1d(np.concatenate([frequent, prime_ids[prime_ids >= 0]]), targets)
    space = np.concatenate([targets, others])
    dtype = np.dtype(PRECISIONS[network.precision])
    what = f"a semantic space of {len(space):,} words"
    require_memory(dtype.itemsize * len(space) ** 2, what, "lower the vocabulary")

    mine, points = shard.of(len(space)), cue_of[space]
    dimensions = space[mine]
    vectors = np.empty((len(dimensions), len(space)), dtype)
    prior = np.full(len(dimensions), np.nan)

    def visit(part: slice, columns: np.ndarray) -> None:
        vectors[part] = columns[points].T
        if mine.start + part.start < len(targets):
            prior[part] = column_norms(columns, norm)

    network.visit_columns(dimensions, visit, "semantic vectors")
    queries = unit_rows(cue_of[targets[shard.of(len(targets))]], len(network.cues))
    place = np.full(len(network.outcomes) + 1, -1)
    place[space] = np.arange(len(space))
    rows = shard.of(len(words))
    part = corpus_frequencies(network, word_ids[rows]) | {
        "word_place": place[word_ids[rows]],
        "prior": prior,
        "diversity": diversities(network, queries, norm),
        "vectors": vectors,
    }
    return part if primes is None else part | {"prime_place": place[prime_ids[rows]]}


def l2l_table(
    whole: Part, threshold: float = THRESHOLD, threads: int | None = None
) -> pd.DataFrame:
    """The measures, from the merged parts, whose vectors are scaled to unit length in place."""
    vectors, places = whole["vectors"], whole["word_place"]  # dimensions × words, targets first
    n_targets = len(whole["diversity"])
    centre = vectors.sum(axis=1, dtype=np.float64)
    lengths = np.sqrt(np.einsum("ij,ij->j", vectors, vectors, dtype=np.float64))
    density, typicality = np.empty(n_targets), np.empty(n_targets)
    with np.errstate(invalid="ignore"):  # a word that was never a cue has no direction
        vectors /= lengths.astype(vectors.dtype)
        centre /= np.sqrt(np.square(centre).sum())

    def compare(part: slice) -> None:
        cosines = vectors[:, part].T @ vectors
        np.fill_diagonal(cosines[:, part], -np.inf)
        density[part] = np.where(lengths[part] > 0, (cosines > threshold).sum(axis=1), np.nan)
        typicality[part] = centre @ vectors[:, part]

    blocks = [slice(i, min(i + _BLOCK, n_targets)) for i in range(0, n_targets, _BLOCK)]
    for_each(compare, blocks, threads)
    table = {name: whole[name] for name in ["corpus_frequency"] if name in whole} | {
        "l2l_prior": pick(whole["prior"], places),
        "l2l_diversity": pick(whole["diversity"], places),
        "semantic_density": pick(density, places),
        "semantic_typicality": pick(typicality, places),
    }
    if "prime_place" in whole:
        pairs = list(zip(places.tolist(), whole["prime_place"].tolist(), strict=True))
        cosine = {
            (a, b): (vectors[:, a] * vectors[:, b]).sum(dtype=np.float64)
            if min(a, b) >= 0
            else np.nan
            for a, b in set(pairs)
        }
        table["semantic_similarity"] = np.array([cosine[pair] for pair in pairs])
    return pd.DataFrame(table)


def l2l_cosines(network: Network, words: Iterable[str]) -> pd.DataFrame:
    """The cosines among those words that the network knows, over all its outcomes."""
    words = list(dict.fromkeys(words))
    cues = find(words, network.cues)
    known = [word for word, cue in zip(words, cues, strict=True) if cue >= 0]
    what = f"the vectors and cosines of {len(known):,} words"
    require_memory(8 * len(known) * (len(network.outcomes) + len(known)), what, "ask for fewer")
    vectors = np.empty((len(network.outcomes), len(known)))

    def visit(part: slice, rows: np.ndarray) -> None:
        with np.errstate(invalid="ignore"):
            vectors[:, part] = rows / column_norms(rows, "l2")

    network.visit_rows(unit_rows(cues[cues >= 0], len(network.cues)), visit, "semantic vectors")
    return pd.DataFrame(vectors.T @ vectors, index=known, columns=known)


def _lexomes(network: Network, words: list[str]) -> np.ndarray:
    """Each word's position among the outcomes, or -1 unless it is a cue too."""
    return np.where(find(words, network.cues) >= 0, find(words, network.outcomes), -1)
