"""One description of a network and its measures, for the command and the workflow alike."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from cuelex.errors import UserError
from cuelex.ndl.events import Events, Windows
from cuelex.ndl.frequencies import events_from_frequencies
from cuelex.ndl.g2l import g2l_part
from cuelex.ndl.l2l import THRESHOLD, VOCABULARY, l2l_part, l2l_table
from cuelex.ndl.measures import WHOLE, Part, Shard, concept_frequency, merge_parts
from cuelex.ndl.network import Network
from cuelex.ndl.rule import Rule
from cuelex.text.corpus import Corpus
from cuelex.text.tokens import normalize

_SKEWED = ["g2l_diversity", "g2l_prior", "l2l_prior", "l2l_diversity"]


@dataclass(frozen=True)
class Design:
    kind: str = "g2l"
    cue_size: int | None = None  # 3, or that of saved weights
    rate: float = 0.01
    seed: int = 1
    share: float = 1.0
    tokens: int | None = None  # the total to scale a frequency list to
    background: bool = False
    precision: str = "auto"
    norm: str = "l1"
    vocabulary: int = VOCABULARY
    threshold: float = THRESHOLD

    def __post_init__(self) -> None:
        for holds, demand in (
            (self.kind in ("g2l", "l2l"), f"the kind must be g2l or l2l, not {self.kind!r}"),
            (0 < self.share <= 1, f"the share must be above 0 and at most 1, not {self.share:g}"),
            (self.seed >= 0, f"the seed must be 0 or more, not {self.seed}"),
            (abs(self.threshold) <= 1, f"a cosine of {self.threshold:g} is not within -1 to 1"),
        ):
            if not holds:
                raise UserError(demand)

    def events(self, source: Corpus | Mapping[str, float]) -> Events | Windows:
        """From a corpus, its passages shuffled, or from a list of words with their counts."""
        n = 3 if self.cue_size is None else self.cue_size
        events: Events | Windows
        if isinstance(source, Corpus):
            corpus = source.shuffled(self.seed, self.share)
            if self.kind == "l2l":
                events = Windows(corpus.words, corpus.tokens)
            else:
                events = Events.from_words(corpus.words, corpus.running_words(), n)
        elif self.kind == "l2l":
            raise UserError("an L2L network needs running text: a frequency list has no neighbours")
        else:
            listed = events_from_frequencies(
                list(source), list(source.values()), n=n, total=self.tokens, seed=self.seed
            )
            events = listed[: max(round(self.share * len(listed)), 1)].compacted()
        return events.with_background() if self.background else events

    def network(
        self, source: Corpus | Mapping[str, float], threads: int | None, progress: bool = False
    ) -> Network:
        rule = Rule(self.rate)
        return Network(
            self.events(source), rule, precision=self.precision, threads=threads, progress=progress
        )

    def part(self, network: Network, items: pd.DataFrame, shard: Shard = WHOLE) -> Part:
        """One shard of the work for a table with the column `word`, and perhaps `prime`."""
        words = items["word"].tolist()
        primes = items["prime"].tolist() if "prime" in items else None
        if self.kind == "l2l":
            return l2l_part(
                network, words, primes, norm=self.norm, vocabulary=self.vocabulary, shard=shard
            )
        return g2l_part(network, words, primes, cue_size=self.cue_size, norm=self.norm, shard=shard)

    def table(self, parts: Sequence[Part], threads: int | None = None) -> pd.DataFrame:
        """The measures, a row an item, from the parts of all shards in order."""
        whole = merge_parts(parts)
        return (
            l2l_table(whole, self.threshold, threads) if self.kind == "l2l" else pd.DataFrame(whole)
        )


def spelt_as_tokens(counts: Mapping[str, float], lower: bool = True) -> dict[str, float]:
    """A frequency list in which words that become the same token share one count."""
    merged: dict[str, float] = {}
    for word, count in counts.items():
        token = normalize(word, lower)
        merged[token] = merged.get(token, 0.0) + count
    return merged


def combine(words: pd.Series, measured: Mapping[str, pd.DataFrame]) -> pd.DataFrame:
    """The measures of several named networks side by side, with concept frequency if all are there.

    `corpus_frequency` is the first network's. Any other column that an earlier network gave too
    gets the later network's name in front.
    """
    table = pd.DataFrame(index=words.index)
    for name, measures in measured.items():
        for column in measures:
            if column != "corpus_frequency" or column not in table:
                table[f"{name}_{column}" if column in table else column] = measures[
                    column
                ].to_numpy()
    if {"corpus_frequency", *_SKEWED} <= set(table):
        word_of = pd.factorize(words.map(normalize))[0]
        distinct = table.iloc[np.unique(word_of, return_index=True)[1]]
        with np.errstate(divide="ignore"):
            predictors = np.log(distinct[_SKEWED]).assign(
                activation=distinct["g2l_activation"],
                density=np.log1p(distinct["semantic_density"]),
                typicality=distinct["semantic_typicality"],
            )
            residuals = concept_frequency(np.log(distinct["corpus_frequency"]), predictors)
        table["concept_frequency"] = residuals[word_of]
    return table
