"""The discriminative lexicon model: mappings between forms (C) and meanings (S)."""

from cuelex.dlm.composition import caoss
from cuelex.dlm.deep import DeepMapping, learn_deep
from cuelex.dlm.lexicon import Lexicon
from cuelex.dlm.mappings import LEARNING, RIDGE, learn
from cuelex.dlm.meanings import centroids, correlate, correlate_rows, ngram_null, rank_cues
from cuelex.dlm.scoring import accuracy, score
from cuelex.dlm.splits import careful_split, frequency_split, random_split

__all__ = [
    "LEARNING",
    "RIDGE",
    "DeepMapping",
    "Lexicon",
    "accuracy",
    "caoss",
    "careful_split",
    "centroids",
    "correlate",
    "correlate_rows",
    "frequency_split",
    "learn",
    "learn_deep",
    "ngram_null",
    "random_split",
    "rank_cues",
    "score",
]
