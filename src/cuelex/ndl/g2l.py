"""Measures of the network from letter n-grams to words (Milin et al. 2017, section 2.4)."""

from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np
import pandas as pd
from scipy import sparse

from cuelex.errors import UserError
from cuelex.ndl.events import BACKGROUND, unit_rows
from cuelex.ndl.measures import (
    WHOLE,
    Part,
    Shard,
    column_norms,
    corpus_frequencies,
    diversities,
    find,
    spellings,
)
from cuelex.ndl.network import Network
from cuelex.text.ngrams import cue_matrix


def g2l_measures(
    network: Network,
    words: Iterable[str],
    primes: Iterable[str] | None = None,
    *,
    cue_size: int | None = None,
    norm: str = "l1",
) -> pd.DataFrame:
    """A row a word: unseen cues, activation, activation diversity and prior.

    A pseudoword has only a diversity. With `primes`, one a word, also each prime's unseen cues,
    its activation of the word, and its diversity. `cue_size` defaults to the network's own.
    """
    primes = None if primes is None else list(primes)
    return pd.DataFrame(g2l_part(network, list(words), primes, cue_size=cue_size, norm=norm))


def g2l_part(
    network: Network,
    words: list[str],
    primes: list[str] | None = None,
    *,
    cue_size: int | None = None,
    norm: str = "l1",
    shard: Shard = WHOLE,
) -> Part:
    """The columns of `g2l_measures`, for one shard of the words."""
    if primes is not None and len(primes) != len(words):
        raise UserError(f"{len(words):,} words need as many primes, not {len(primes):,}")
    mine = shard.of(len(words))
    shown = [words[mine]] if primes is None else [words[mine], primes[mine]]
    every = spellings((word for group in shown for word in group), network.cues)
    form_of, forms = pd.factorize(np.array(every, dtype=object))
    form_of = form_of.reshape(len(shown), len(shown[0]))
    queries, unseen = _queries(forms.tolist(), network.cues, cue_size)

    outcome_of = find(words[mine], network.outcomes)
    outcomes = np.unique(outcome_of[outcome_of >= 0])
    prior, activation = np.full(len(outcome_of), np.nan), np.full(form_of.shape, np.nan)

    def visit(part: slice, columns: np.ndarray) -> None:
        rows = np.flatnonzero(np.isin(outcome_of, outcomes[part]))
        lanes = np.searchsorted(outcomes[part], outcome_of[rows])
        prior[rows] = column_norms(columns, norm)[lanes]
        for group, shown_forms in enumerate(form_of):
            activations = queries[shown_forms[rows]] @ columns
            activation[group, rows] = activations[np.arange(len(rows)), lanes]

    network.visit_columns(outcomes, visit, "priors")
    diversity = diversities(network, queries, norm)
    measures = corpus_frequencies(network, outcome_of) | {
        "unseen_cues": unseen[form_of[0]],
        "g2l_activation": activation[0],
        "g2l_diversity": diversity[form_of[0]],
        "g2l_prior": prior,
    }
    if primes is not None:
        measures["prime_unseen_cues"] = unseen[form_of[1]]
        measures["g2l_prime_activation"] = activation[1]
        measures["g2l_prime_diversity"] = diversity[form_of[1]]
    return measures


def _queries(
    forms: list[str], cues: Sequence[str], cue_size: int | None
) -> tuple[sparse.csr_array, np.ndarray]:
    """Each form's known cues, with the background cue if there is one, and its unseen ones."""
    if cue_size is None:
        lengths = Counter(len(cue) for cue in cues if cue != BACKGROUND)
        cue_size = max(lengths, key=lambda n: (lengths[n], n), default=3)
    found = cue_matrix(forms, cue_size, cues=cues)
    if BACKGROUND not in cues:
        return found.matrix, found.unseen
    always = unit_rows(np.full(len(forms), cues.index(BACKGROUND)), len(cues))
    return found.matrix + always, found.unseen
