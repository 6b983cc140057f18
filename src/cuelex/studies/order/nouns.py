"""Simulation 2: learning nouns' meanings when a premarker narrows the choice to one class."""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from cuelex.io.inputs import Input
from cuelex.ndl import Rule, learn, luce_choice
from cuelex.ndl.events import BACKGROUND
from cuelex.ndl.weights import query_matrix
from cuelex.report.figures import COLOURS, new_figure
from cuelex.report.findings import Findings
from cuelex.studies.order.language import Pairings, draw_trials, read_language
from cuelex.studies.order.markings import draw_bars

# The paper says both that each model is tested within the noun's class, and that after
# postmarking all objects compete.
READINGS = {"same": "same competitors", "different": "all objects compete after postmarking"}


class NounLearning:
    def __init__(self, nouns: pd.DataFrame, rule: Rule, shared_start: float) -> None:
        self.rule, self.shared_start = rule, shared_start
        self.classes = pd.factorize(nouns["class"])[0]
        self.objects = nouns["object"].to_numpy()
        forms = [[*noun.overlapping, *noun.phones] for noun in nouns.itertuples()]
        self._pairings = Pairings(forms, [[name] for name in self.objects])
        cues = self._pairings.events(self.classes[:0], self.classes[:0]).cues
        self._forms = query_matrix([[*form, BACKGROUND] for form in forms], cues).toarray()

    def accuracy(self, cue_nouns: np.ndarray, outcome_nouns: np.ndarray) -> np.ndarray:
        """Readings × markings × nouns: the probability of choosing the object (equation 5)."""
        post = self._activations(cue_nouns, outcome_nouns, self.objects)
        pre = np.empty_like(post)
        unmarked = np.arange(len(cue_nouns)) < round(self.shared_start * len(cue_nouns))
        for group in np.unique(self.classes):
            seen, own = unmarked | (self.classes[cue_nouns] == group), self.classes == group
            pre[:, own] = self._activations(cue_nouns[seen], outcome_nouns[seen], self.objects[own])
        within = self.classes[:, None] == self.classes
        choices = [luce_choice(pre, within), luce_choice(post, within), luce_choice(post)]
        return np.diagonal(choices, axis1=1, axis2=2)[[[0, 1], [0, 2]]]

    def _activations(
        self, cue_nouns: np.ndarray, outcome_nouns: np.ndarray, objects: np.ndarray
    ) -> np.ndarray:
        events = self._pairings.events(cue_nouns, outcome_nouns)
        return self._forms @ learn(events, self.rule, outcomes=objects, threads=1).values.T


def _advantage(accuracy: np.ndarray) -> np.ndarray:
    """For each reading, premarking minus postmarking."""
    return (accuracy[:, 0] - accuracy[:, 1]).mean(axis=1)


def simulate(
    language: Input,
    trials: int,
    longest: int,
    shared_start: float,
    rate: float,
    runs: int,
    seed: int,
    findings: Findings,
) -> None:
    nouns, rng = read_language(language), np.random.default_rng(seed)
    task, early = NounLearning(nouns, Rule(rate), shared_start), int(nouns["frequency"].sum())
    longest = max(longest, trials, early)
    order = draw_trials(nouns, longest, rng)
    lengths = sorted({early, trials, *np.geomspace(max(early // 4, 1), longest, 30).astype(int)})
    accuracy = {n: task.accuracy(order[:n], order[:n]) for n in lengths}
    final, before = accuracy[trials], accuracy[early]

    figure, axes = new_figure(size=(6.5, 3.6))
    low, median, high = np.quantile(final, [0.25, 0.5, 0.75], axis=2).transpose(0, 2, 1)
    dashes = np.median(before, axis=2).T
    draw_bars(axes, list(READINGS.values()), median, np.array([low, high]), dashes)
    axes.set_ylabel("probability of choosing the object")
    figure.legend(loc="outside lower center", ncols=2)
    findings.figure(
        "figure_5",
        figure,
        f"Figure 5, under both readings of the test. Median and quartiles over nouns after "
        f"{trials:,} trials; dashes mark the median of a run of the experiment's {early} trials.",
    )
    findings.value("nouns_improve", (median - dashes).ravel())

    curve = pd.DataFrame(
        map(_advantage, accuracy.values()), pd.Index(lengths, name="trials"), list(READINGS)
    )
    findings.figure(
        "training_length",
        _plot_curve(curve, early, trials),
        "The premarking advantage by the length of training, which the paper does not state. "
        f"Each point is a run of its own; dots mark {early} trials and the {trials:,} tested here.",
    )
    findings.table("training_length", curve, "The advantage by competitors.", folded=True)

    order = order[:trials]
    shuffled = np.array(
        [_advantage(task.accuracy(order, rng.permutation(order))) for _ in range(runs)]
    )
    observed = _advantage(final)
    tests = pd.DataFrame(
        {
            "advantage": observed,
            "baseline": shuffled.mean(axis=0),
            "p": (shuffled >= observed).mean(axis=0),
            "early": _advantage(before),
        },
        pd.Index(READINGS, name="competitors"),
    )
    for (reading, column), value in tests.stack().items():
        findings.value(f"{reading}_{column}", value)
    findings.table(
        "randomisation",
        tests,
        f"Premarking minus postmarking, against {runs:,} runs with shuffled objects; p is the "
        f"share of those with as large a difference, and 'early' the advantage at {early} trials. "
        "With different competitors, guessing alone favours premarking, whose choice is smaller.",
    )


def _plot_curve(curve: pd.DataFrame, early: int, trials: int) -> Figure:
    figure, axes = new_figure(size=(6.5, 3.4))
    for (reading, label), colour in zip(READINGS.items(), COLOURS[2:], strict=False):
        axes.plot(curve[reading], color=colour, label=label)
        axes.plot(curve.loc[[early, trials], reading], "o", color=colour)
    axes.axhline(0, color="black", linewidth=0.8)
    axes.set(xscale="log", xlabel="training trials", ylabel="premarking minus postmarking")
    axes.xaxis.set_major_formatter("{x:,.0f}")
    figure.legend(loc="outside lower center", ncols=2)
    return figure
