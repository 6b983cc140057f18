"""The learning stages: measures, cosines and weights for a list of words, from a named network."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from cuelex.errors import UserError
from cuelex.io.corpora import load_corpus
from cuelex.io.inputs import Input
from cuelex.io.netcdf import read_arrays, write_arrays
from cuelex.io.stimuli import read_stimuli, with_measures
from cuelex.io.tables import read_table, write_table
from cuelex.io.weights import write_weights
from cuelex.io.wordlists import read_wordlist
from cuelex.ndl.design import Design, combine, spelt_as_tokens
from cuelex.ndl.l2l import l2l_cosines
from cuelex.ndl.learning import learn
from cuelex.ndl.measures import Shard, find
from cuelex.ndl.rule import Rule
from cuelex.text.corpus import Corpus


@dataclass(frozen=True)
class _Job:
    """What every learning rule is given. Words and counts come from a rule or from an input."""

    design: dict[str, Any]
    stimuli: Input | None
    frequencies: Input | None = None
    lowercase: bool = True
    words: Path | None = None
    corpus: Path | None = None

    def source(self) -> Corpus | Mapping[str, float]:
        if self.frequencies is None:
            return load_corpus(Path(str(self.corpus)))
        return spelt_as_tokens(read_wordlist(self.frequencies), self.lowercase)

    def items(self) -> pd.DataFrame:
        items = read_stimuli(self.stimuli or Path(str(self.words)))[1]
        return items.drop_duplicates(ignore_index=True)


def measure_words(
    measures: Path, threads: int, parts: list[Path] | None = None, **given: Any
) -> None:
    """Learn in this job or, given the shards' `parts`, merge them."""
    job = _Job(**given)
    design, items = Design(**job.design), job.items()
    if parts:
        learned = list(map(read_arrays, parts))
    else:
        learned = [design.part(design.network(job.source(), threads), items)]
    write_table(pd.concat([items, design.table(learned, threads)], axis=1), measures)


def learn_shard(part: Path, index: int, count: int, threads: int, **given: Any) -> None:
    job = _Job(**given)
    design, items = Design(**job.design), job.items()
    write_arrays(
        part, design.part(design.network(job.source(), threads), items, Shard(index, count))
    )


def compare_words(cosines: Path, threads: int, **given: Any) -> None:
    job = _Job(**given)
    design, items = Design(**job.design), job.items()
    if design.kind != "l2l":
        raise UserError("cosines between words need a network of the kind l2l")
    table = l2l_cosines(design.network(job.source(), threads), items["word"])
    write_table(table.reset_index(names="word", allow_duplicates=True), cosines)


def learn_weights(weights: Path, threads: int, **given: Any) -> None:
    job = _Job(**given)
    design, items = Design(**job.design), job.items()
    events = design.events(job.source())
    known = [events.outcomes[j] for j in find(items["word"].tolist(), events.outcomes) if j >= 0]
    if not known:
        raise UserError(f"{job.words or job.stimuli}: none of these words is in the network")
    write_weights(learn(events, Rule(design.rate), outcomes=known, threads=threads), weights)


def add_measures(stimuli: Input, networks: list[str], measured: list[Path], table: Path) -> None:
    """The user's whole table, with the measures of each network."""
    whole, items = read_stimuli(stimuli)
    keys = list(items.columns)
    by_network = {
        name: items.merge(read_table(path, text=keys, others=True), "left", keys).drop(columns=keys)
        for name, path in zip(networks, measured, strict=True)
    }
    write_table(with_measures(whole, combine(items["word"], by_network), stimuli.paths[0]), table)
