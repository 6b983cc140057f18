"""Naive discriminative learning: the Rescorla-Wagner learner and its measures."""

from cuelex.ndl.choice import luce_choice, pairwise_choice
from cuelex.ndl.equilibrium import equilibrium
from cuelex.ndl.events import Events, Windows
from cuelex.ndl.frequencies import events_from_frequencies
from cuelex.ndl.g2l import g2l_measures
from cuelex.ndl.l2l import l2l_cosines, l2l_measures
from cuelex.ndl.learning import learn, learn_activations
from cuelex.ndl.measures import concept_frequency
from cuelex.ndl.network import Network
from cuelex.ndl.reference import learn_plainly
from cuelex.ndl.rule import Rule
from cuelex.ndl.traces import Trace, trace
from cuelex.ndl.weights import Weights

__all__ = [
    "Events",
    "Network",
    "Rule",
    "Trace",
    "Weights",
    "Windows",
    "concept_frequency",
    "equilibrium",
    "events_from_frequencies",
    "g2l_measures",
    "l2l_cosines",
    "l2l_measures",
    "learn",
    "learn_activations",
    "learn_plainly",
    "luce_choice",
    "pairwise_choice",
    "trace",
]
