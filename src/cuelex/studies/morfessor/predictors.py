"""The predictors of Table 1: word statistics, and the models' costs."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd

from cuelex import lm
from cuelex.studies.morfessor.corpora import MORPH_MODELS, Sample
from cuelex.studies.morfessor.responses import bigram_frequencies

STATISTICS = {
    "frequency": "Surface frequency I (given with the words)",
    "corpus_frequency": "Surface frequency II (training corpus)",
    "base_frequency": "Base frequency",
    "family_size": "Morphological family size",
    "bigram_frequency": "Bigram frequency",
    "length": "Length (letters)",
    "morphemes": "Length (morphemes)",
}
PAPER_ORDERS = (1, 5, 9)
# The paper's best version of each kind of predictor.
FREQUENCY, NGRAM, BASELINE, CATMAP = (
    "corpus_frequency_log",
    "ngram9_types",
    "baseline_log",
    "catmap_log",
)
HEADLINE = {
    FREQUENCY: "log frequency",
    NGRAM: "9-gram (types)",
    BASELINE: "Baseline (log counts)",
    CATMAP: "Categories-MAP (log counts)",
}


def model_titles(more_orders: Sequence[int]) -> dict[str, str]:
    orders = sorted({*PAPER_ORDERS, *more_orders})
    return {f"ngram{order}": f"Letter {order}-gram" for order in orders} | MORPH_MODELS


def corpus_frequencies(words: pd.Series, counts: Mapping[str, float]) -> list[float]:
    return [counts.get(word, 0.0) for word in words]


def add_statistics(words: pd.DataFrame, counts: Mapping[str, float]) -> pd.DataFrame:
    """Each statistic that can be had, as NAME and as NAME_log; counts get 1 added first."""
    words = words.assign(
        corpus_frequency=corpus_frequencies(words["word"], counts), length=words["word"].str.len()
    )
    if "bigram_frequency" not in words:
        words["bigram_frequency"] = bigram_frequencies(words["word"], counts)
    for name in words.columns.intersection(list(STATISTICS)):
        words[f"{name}_log"] = np.log(words[name] + (name not in ("length", "morphemes")))
    return words


def add_costs(
    words: pd.DataFrame, sample: Sample, more_orders: Sequence[int], smoothing: float
) -> pd.DataFrame:
    """MODEL_DAMPENING, in nats; and MODEL_morphs, the number of morphs found on log counts."""
    columns: dict[str, Sequence | np.ndarray] = {}
    spelled = words["word"].tolist()
    for name in model_titles(more_orders):
        for dampening in lm.DAMPENINGS:
            if name in MORPH_MODELS:
                model = sample.model(name, dampening)
                columns[f"{name}_{dampening}"] = model.surprisal(spelled, smoothing)
                if dampening == "log":
                    columns[f"{name}_morphs"] = list(map(len, model.segment(spelled, smoothing)))
            else:
                letters = lm.LetterModel(sample.counts, int(name.removeprefix("ngram")), dampening)
                columns[f"{name}_{dampening}"] = letters.surprisal(spelled)
    return words.assign(**columns)
