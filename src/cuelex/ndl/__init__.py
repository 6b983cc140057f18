"""Naive discriminative learning: the Rescorla-Wagner learner and its measures."""

from cuelex.ndl.choice import luce_choice, pairwise_choice
from cuelex.ndl.equilibrium import equilibrium
from cuelex.ndl.events import Events, Windows
from cuelex.ndl.frequencies import events_from_frequencies
from cuelex.ndl.learning import learn, learn_activations
from cuelex.ndl.reference import learn_plainly
from cuelex.ndl.rule import Rule
from cuelex.ndl.traces import Trace, trace
from cuelex.ndl.weights import Weights

__all__ = [
    "Events",
    "Rule",
    "Trace",
    "Weights",
    "Windows",
    "equilibrium",
    "events_from_frequencies",
    "learn",
    "learn_activations",
    "learn_plainly",
    "luce_choice",
    "pairwise_choice",
    "trace",
]
