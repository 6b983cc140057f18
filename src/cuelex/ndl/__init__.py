"""Naive discriminative learning: the Rescorla-Wagner learner and its measures."""

from cuelex.ndl.events import Events, Windows
from cuelex.ndl.frequencies import events_from_frequencies
from cuelex.ndl.learning import learn, learn_activations
from cuelex.ndl.reference import learn_plainly
from cuelex.ndl.rule import Rule
from cuelex.ndl.weights import Weights

__all__ = [
    "Events",
    "Rule",
    "Weights",
    "Windows",
    "events_from_frequencies",
    "learn",
    "learn_activations",
    "learn_plainly",
]
