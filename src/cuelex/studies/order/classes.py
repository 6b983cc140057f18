"""Simulation 1: learning noun classes from markers that precede or follow the noun."""

from collections.abc import Iterator

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from cuelex.io.inputs import Input
from cuelex.ndl import Events, Rule, Trace, Weights, learn, pairwise_choice, trace
from cuelex.ndl.events import BACKGROUND
from cuelex.report.figures import COLOURS, new_figure
from cuelex.report.findings import Findings
from cuelex.studies.order.language import Pairings, draw_trials, read_language
from cuelex.studies.order.markings import MARKINGS, draw_bars

DIMENSIONS = ("distinct", "overlapping")


class ClassLearning:
    def __init__(self, nouns: pd.DataFrame) -> None:
        self.classes = nouns.drop_duplicates("class").reset_index(drop=True)
        self.markers = list(self.classes["marker"])
        markers = [[marker] for marker in nouns["marker"]]
        features = [
            [*noun.distinct, *noun.overlapping, *noun.phones, f"object {noun.object}"]
            for noun in nouns.itertuples()
        ]
        self._pairings = Pairings(markers, features), Pairings(features, markers)
        self.sets = {dimension: list(self.classes[dimension]) for dimension in DIMENSIONS}
        self.features = sorted({f for sets in self.sets.values() for one in sets for f in one})

    def events(self, cue_nouns: np.ndarray, outcome_nouns: np.ndarray) -> Iterator[Events]:
        """The premarking model's events, then the postmarking model's."""
        return (pairings.events(cue_nouns, outcome_nouns) for pairings in self._pairings)

    def accuracy(self, pre: Weights, post: Weights) -> np.ndarray:
        """Dimensions × markings × classes: the probability of a correct choice (equation 4)."""
        from_markers = _support(pre, self.markers, self.features)
        to_markers = _support(post, self.features, self.markers)
        result = np.empty((len(DIMENSIONS), len(MARKINGS), len(self.markers)))
        for d, sets in enumerate(self.sets.values()):
            holds = np.array([[feature in one for feature in self.features] for one in sets])
            of_sets = (from_markers[:-1] + from_markers[-1]) @ holds.T
            of_markers = holds @ to_markers[:-1] + to_markers[-1]
            for c, own in enumerate(sets):
                wrong_markers = [k for k, other in enumerate(sets) if other != own]
                wrong_sets = [k for k in wrong_markers if sets.index(sets[k]) == k]
                result[d, 0, c] = pairwise_choice(of_sets[c, c], of_sets[c, wrong_sets])
                result[d, 1, c] = pairwise_choice(of_markers[c, c], of_markers[c, wrong_markers])
        return result


def _support(weights: Weights, cues: list[str], outcomes: list[str]) -> np.ndarray:
    """Cues × outcomes, with the background cue in a last row."""
    columns = [weights.cues.index(cue) for cue in [*cues, BACKGROUND]]
    return weights.values[np.ix_([weights.outcomes.index(o) for o in outcomes], columns)].T


def _advantage(accuracy: np.ndarray) -> np.ndarray:
    """For each dimension, postmarking minus premarking."""
    return (accuracy[:, 1] - accuracy[:, 0]).mean(axis=1)


def simulate(
    language: Input, trials: int, rate: float, runs: int, seed: int, findings: Findings
) -> None:
    nouns, rule, rng = read_language(language), Rule(rate), np.random.default_rng(seed)
    task, early = ClassLearning(nouns), min(int(nouns["frequency"].sum()), trials)
    order = draw_trials(nouns, trials, rng)
    steps = [early, *np.linspace(0, trials, 201).round()]
    pre, post = (trace(events, rule, steps=steps) for events in task.events(order, order))
    final, before = (task.accuracy(pre.at(step), post.at(step)) for step in (trials, early))

    findings.figure(
        "figure_2",
        _plot_accuracy(task, final, before),
        f"Figure 2. Probability of a correct choice after {trials:,} trials. Dashes mark the same "
        f"after the experiment's {early} trials; the horizontal line is chance.",
    )
    index = pd.MultiIndex.from_product(
        [DIMENSIONS, MARKINGS, task.classes["class"]], names=["features", "marking", "class"]
    )
    table = pd.DataFrame({"final": final.ravel(), "early": before.ravel()}, index)
    findings.table("accuracy", table, "The bars and dashes of Figure 2.", folded=True)
    findings.value("early_change", np.abs(final - before).max())
    _report_ambiguity(findings, task, final)
    _report_weights(findings, task, pre, post, early)

    shuffled = np.empty((runs, len(DIMENSIONS)))
    for run in range(runs):
        models = (learn(e, rule, threads=1) for e in task.events(order, rng.permutation(order)))
        shuffled[run] = _advantage(task.accuracy(*models))
    _report_tests(findings, _advantage(final), shuffled)


def _report_tests(findings: Findings, observed: np.ndarray, shuffled: np.ndarray) -> None:
    challenged = [np.abs(shuffled[:, 0]) <= abs(observed[0]), shuffled[:, 1] >= observed[1]]
    tests = pd.DataFrame(
        {"advantage": observed, "baseline": shuffled.mean(axis=0), "p": np.mean(challenged, 1)},
        pd.Index(DIMENSIONS, name="features"),
    )
    for (dimension, column), value in tests.stack().items():
        findings.value(f"{dimension}_{column}", value)
    findings.table(
        "randomisation",
        tests,
        f"Postmarking minus premarking, against {len(shuffled):,} runs with shuffled outcomes. As "
        "in Appendix A, p is the share of those runs with a difference as near to zero (distinct) "
        "or as large (overlapping); 0 means that there was none.",
    )


def _report_ambiguity(findings: Findings, task: ClassLearning, accuracy: np.ndarray) -> None:
    gaps = []
    for sets, values in zip(task.sets.values(), accuracy, strict=True):
        shared = np.array([sets.count(one) > 1 for one in sets])
        if shared.any() and not shared.all():
            gaps.append(values[:, shared].mean(axis=1) - values[:, ~shared].mean(axis=1))
    findings.value("ambiguity_effect", np.abs(gaps).max() if gaps else np.nan)


def _report_weights(
    findings: Findings, task: ClassLearning, pre: Trace, post: Trace, early: int
) -> None:
    own, other = ({*task.sets["distinct"][c], *task.sets["overlapping"][c]} for c in (0, 1))
    spread = {
        feature: sum(feature in one for sets in task.sets.values() for one in sets)
        for feature in task.features
    }
    shown, marker = sorted(own | other, key=lambda f: (f not in own, spread[f], f)), task.markers[0]
    curves = {
        "premarking": pre.activations([marker], shown),
        "premarking, plus the constant cue": pre.activations([marker, BACKGROUND], shown),
        "postmarking": post.weights(marker, shown),
    }
    by_spread = sorted(task.sets["overlapping"][0], key=spread.__getitem__)
    for marking in MARKINGS:
        findings.value(f"{marking}_weights", curves[marking].loc[early, by_spread])
    figure, panels = new_figure(1, 3, (10.5, 3.9))
    for axes, (title, frame) in zip(panels, curves.items(), strict=True):
        for feature, colour in zip(shown, COLOURS * len(shown), strict=False):
            label = f"{feature} (in {spread[feature]} of {len(task.markers)} classes)"
            axes.plot(frame[feature], "-" if feature in own else ":", color=colour, label=label)
        axes.axvline(early, color="0.5", linestyle="--", linewidth=0.8)
        axes.set(title=title, xlabel="trial", ylabel="weight")
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside lower center", ncols=4)
    findings.figure(
        "figure_3",
        figure,
        "Figure 3. Weights between the first class's marker and its own features (solid) or those "
        f"of the second class (dotted). The vertical line marks {early} trials. The middle "
        "panel adds the weights of the constant cue, which takes over the features that most "
        "classes share.",
    )


def _plot_accuracy(task: ClassLearning, final: np.ndarray, early: np.ndarray) -> Figure:
    figure, panels = new_figure(1, 2, sharey=True)
    for d, axes in enumerate(panels):
        draw_bars(axes, list(task.classes["class"]), final[d], dashes=early[d])
        axes.axhline(0.5, color="black", linewidth=0.8)
        axes.set(title=f"{DIMENSIONS[d]} features", xlabel="noun class")
    panels[0].set_ylabel("probability of a correct choice")
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside lower center", ncols=2)
    return figure
