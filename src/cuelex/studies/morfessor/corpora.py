"""Training the morph models on a corpus and its subsets, and reading them back."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from cuelex import lm
from cuelex.errors import UserError
from cuelex.io.inputs import Input
from cuelex.io.segmentations import read_morph_model, write_morph_model
from cuelex.io.wordlists import pseudo_counts, read_wordlist, write_wordlist

MORPH_MODELS = {"baseline": "Morfessor Baseline", "catmap": "Categories-MAP"}


@dataclass(frozen=True)
class Sample:
    """The folder of one share of a corpus's tokens: its word counts and its models."""

    folder: Path

    @classmethod
    def of(cls, corpus: Path, share: float = 1) -> "Sample":
        return cls(corpus / f"share-{share:g}")

    @classmethod
    def all_of(cls, corpus: Path) -> list["Sample"]:
        return sorted(map(cls, corpus.glob("share-*")), key=lambda sample: sample.share)

    @property
    def share(self) -> float:
        return float(self.folder.name.removeprefix("share-"))

    @property
    def counts_file(self) -> Path:
        return self.folder / "counts.txt"

    @cached_property
    def counts(self) -> dict[str, float]:
        return read_wordlist(self.counts_file)

    def model_file(self, kind: str, dampening: str) -> Path:
        return self.folder / f"{kind}-{dampening}.{'txt' if kind == 'baseline' else 'json'}"

    def model(self, kind: str, dampening: str) -> "lm.Baseline | lm.CategoriesMAP":
        return read_morph_model(self.model_file(kind, dampening))


def train(
    source: Input,
    corpus: dict[str, Any],
    is_main: bool,
    seed: int,
    threshold: float | None,
    models: Path,
) -> None:
    """Figure 2 needs only log counts; Table 1 needs every dampening of a main corpus."""
    whole = _read_counts(source, corpus["language"], corpus.get("tokens"), corpus.get("types"))
    rng = np.random.default_rng(seed)
    for share in (*sorted(corpus.get("shares", [])), 1):
        counts = thin(whole, share, rng) if share < 1 else whole
        if not counts:
            raise UserError(
                f"inputs.{source.name}: a share of {share:g} of its tokens holds no word"
            )
        sample = Sample.of(models, share)
        write_wordlist(counts, sample.counts_file)
        for dampening in lm.DAMPENINGS if is_main and share == 1 else ["log"]:
            baseline = lm.Baseline.train(counts, dampening, seed)
            write_morph_model(baseline, sample.model_file("baseline", dampening))
            catmap = lm.CategoriesMAP.from_baseline(baseline, threshold)
            write_morph_model(catmap, sample.model_file("catmap", dampening))


def thin(counts: dict[str, float], share: float, rng: np.random.Generator) -> dict[str, float]:
    """Keep each token with probability `share`. A fraction of a token is the chance of one more."""
    whole, fraction = np.divmod(np.fromiter(counts.values(), float), 1)
    kept = rng.binomial(whole.astype(int), share) + rng.binomial(1, fraction * share)
    return {word: count for word, count in zip(counts, kept.tolist(), strict=True) if count}


def _read_counts(
    source: Input, language: str, tokens: float | None, types: int | None
) -> dict[str, float]:
    if source.public:
        if tokens is None:
            raise UserError(f"config, morfessor.corpora: give `tokens` for {source.name}")
        return pseudo_counts(language, tokens, types)
    counts: dict[str, float] = defaultdict(float)
    for entry, count in read_wordlist(source).items():
        for word in entry.casefold().split():
            counts[word] += count
    return dict(sorted(counts.items(), key=lambda entry: -entry[1])[:types])
