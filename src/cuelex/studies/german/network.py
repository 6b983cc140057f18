"""The triphone network, and what it says about prime-target pairs."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
import pandas as pd

from cuelex.errors import UserError
from cuelex.ndl import Events, Rule, Weights, events_from_frequencies, learn
from cuelex.ndl.frequencies import shuffled_order
from cuelex.report.findings import Findings
from cuelex.studies.german.lexicon import look_up, training_lemmas
from cuelex.text.ngrams import cue_matrix


@dataclass(frozen=True)
class Network:
    """A lexicon's learning events. Only the weights to the lexomes asked about are ever learned."""

    lexicon: pd.DataFrame
    lemmas: pd.DataFrame
    events: Events
    cue_size: int
    rate: float

    @classmethod
    def build(
        cls, lexicon: pd.DataFrame, stimuli: Iterable[str], settings: Mapping[str, Any]
    ) -> Self:
        lemmas = training_lemmas(lexicon, stimuli)
        events = events_from_frequencies(
            [lexome.split() for lexome in lemmas["lexome"]],
            lemmas["frequency"],
            n=settings["cue_size"],
            outcomes=lemmas["lexome"].tolist(),
            seed=settings["seed"],
        )
        return cls(lexicon, lemmas, events, settings["cue_size"], settings["rate"])

    def reordered(self, seed: int, weighting: str = "tokens") -> Self:
        order = shuffled_order(self.lemmas["frequency"], weighting=weighting, seed=seed)
        return replace(self, events=replace(self.events, order=order))

    def lexomes(self, words: pd.Series) -> pd.Series:
        """The phones of each word, or nothing if the lexicon lacks it."""
        return words.map(look_up(self.lexicon, words)["lexome"])

    def frequency(self, words: pd.Series) -> pd.Series:
        """How often the network meets each word or a homophone of it."""
        return self.lexomes(words).map(self.lemmas.groupby("lexome")["frequency"].sum())

    def weights(self, lexomes: Iterable[str]) -> Weights:
        return learn(self.events, Rule(self.rate), outcomes=list(dict.fromkeys(lexomes)))

    def support(self, shown: pd.Series, meant: pd.Series) -> np.ndarray:
        """The summed weights from the cues of each shown word to the lexome of the word meant.

        It is NaN where the first has no pronunciation or the second is no outcome.
        """
        forms, lexomes = self.lexomes(shown), self.lexomes(meant)
        known = (forms.notna() & lexomes.isin(self.events.outcomes)).to_numpy()
        if not known.any():
            raise UserError(f"the lexicon has none of these words: {', '.join(meant[:5])}, …")
        weights = self.weights(lexomes[known])
        phones = [form.split() for form in forms[known]]
        cues = cue_matrix(phones, self.cue_size, cues=weights.cues).matrix
        rows = pd.Index(weights.outcomes).get_indexer(lexomes[known])
        support = np.full(len(shown), np.nan)
        support[known] = cues.multiply(weights.values[rows]).sum(axis=1)
        return support

    def measure(self, pairs: pd.DataFrame) -> pd.DataFrame:
        """Add the pre-activation of each target by its prime, its own activation and frequency."""
        prime, target = pairs["prime"], pairs["target"]
        shown = pd.concat([prime, target], ignore_index=True)
        support = self.support(shown, pd.concat([target, target], ignore_index=True))
        preactivation, activation = np.split(support, 2)
        return pairs.assign(
            preactivation=preactivation, activation=activation, frequency=self.frequency(target)
        )


def with_logs(
    findings: Findings, measures: pd.DataFrame, offsets: Mapping[str, float]
) -> pd.DataFrame:
    """Add log frequency, and log(x + offset) of each measure in `offsets` (footnote 11).

    The paper chose an offset slightly above its most negative value (footnote 10). One that is too
    small for these values is raised by that rule, with a note.
    """
    logs = {"log_frequency": np.log1p(measures["frequency"])}
    for name, offset in offsets.items():
        lowest = measures[name].min()
        if lowest + offset <= 0:
            offset = np.ceil(-100 * lowest + 0.5) / 100
            findings.note(
                f"The lowest {name} is {lowest:.4f}, so {offset:g} is added before taking the "
                f"logarithm, in place of the configured {offsets[name]:g}."
            )
        logs[f"log_{name}"] = np.log(measures[name] + offset)
    return measures.assign(**logs)
