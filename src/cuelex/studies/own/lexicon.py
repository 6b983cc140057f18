"""Measures of a study's words in a discriminative lexicon model."""

from pathlib import Path

import pandas as pd

from cuelex.dlm import Lexicon
from cuelex.errors import UserError
from cuelex.io.inputs import Input
from cuelex.io.stimuli import read_stimuli
from cuelex.io.tables import write_table
from cuelex.io.vectors import load_vectors
from cuelex.io.wordlists import read_wordlist
from cuelex.text.tokens import normalize

_NAMES = {
    "correlation": "dlm_correlation",
    "rank": "dlm_rank",
    "density": "dlm_density",
    "norm": "dlm_norm",
}


def measure(
    stimuli: Input,
    frequencies: Input,
    vectors: Input,
    measures: Path,
    grams: int = 3,
    learning: str = "endstate",
    neighbours: int = 8,
) -> None:
    """The model learns the frequency list's words; a stimulus outside it counts as held out."""
    counts = read_wordlist(frequencies)
    words = read_stimuli(stimuli)[1]["word"].drop_duplicates()
    spelt = [word if word in counts else normalize(word) for word in words]
    found = load_vectors(vectors, list(dict.fromkeys([*counts, *spelt])))
    known = pd.Index(found.words)
    lexicon = Lexicon.from_words(
        found.words, found.matrix, grams, [counts.get(w, 0) for w in known]
    )
    train, rows = known.isin(counts), known.isin(spelt)
    if not (train.any() and rows.any()):
        lacking = stimuli if train.any() else frequencies
        raise UserError(f"{vectors.paths[0]}: has a vector for no word of {lacking.paths[0]}")
    scores = lexicon.understand(lexicon.comprehension(learning, train), rows, neighbours=neighbours)
    support = lexicon.semantic_support(lexicon.production(learning, train))
    table = scores[list(_NAMES)].rename(columns=_NAMES).assign(dlm_support=support[rows])
    table = table.set_axis(known[rows]).reindex(spelt).set_axis(pd.Index(words, name="word"))
    write_table(table.reset_index(), measures)
