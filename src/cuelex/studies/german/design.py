"""Building prime-target pairs by the rules of the paper's section 2.3.2."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd

from cuelex.errors import UserError
from cuelex.studies.german.lexicon import characteristics

_VERB = re.compile(r"[^aeiouäöüy]*[aeiouäöüy]+(?P<coda>[^aeiouäöüy]*)(en|eln|ern)")
_NO_UMLAUT = str.maketrans("äöü", "aou")


@dataclass
class Verbs:
    """The verbs that can be stimuli."""

    properties: pd.DataFrame  # frequency, letters and syllables of each verb
    base: dict[str, str]  # of each complex verb
    synonyms: dict[str, set[str]]

    @classmethod
    def collect(
        cls,
        lexicon: pd.DataFrame,
        verbs: Iterable[str],
        derivations: Iterable[tuple[str, str]],
        synonym_sets: Iterable[set[str]],
    ) -> "Verbs":
        """From infinitives, (derived, base) pairs of any word class and sets of synonyms."""
        properties = characteristics(lexicon, sorted(verbs))
        known = set(properties.index)
        base = {
            derived: root
            for derived, root in sorted(derivations)
            if {derived, root} <= known and derived != root and derived.endswith(root)
        }
        synonyms: dict[str, set[str]] = defaultdict(set)
        for words in synonym_sets:
            for verb in words & known:
                synonyms[verb] |= words & known
        return cls(properties, base, synonyms)

    def targets(self) -> list[str]:
        """The base verbs that the network meets at least once."""
        attested = self.properties.index[self.properties["frequency"] > 0]
        return [verb for verb in attested if verb not in self.base and _VERB.fullmatch(verb)]

    def share_meaning(self, prime: str, target: str) -> bool:
        return bool({prime, self.base[prime]} & self.synonyms[target])


def candidate_pairs(
    verbs: Verbs, ratings: pd.DataFrame, transparent_above: float, opaque_below: float
) -> pd.DataFrame:
    """Every pair that meets the rule of a related condition: prime, target, condition, rating."""
    attested = verbs.properties.index[verbs.properties["frequency"] > 0]
    rated = ratings[ratings["prime"].isin(verbs.base) & ratings["target"].isin(attested)]
    parts = {
        "synonym": pd.DataFrame(_synonym_pairs(verbs), columns=["prime", "target"]),
        "transparent": rated[rated["rating"] > transparent_above],
        "opaque": rated[rated["rating"] < opaque_below],
        "form": pd.DataFrame(_form_pairs(verbs), columns=["prime", "target"]),
    }
    for condition, pairs in parts.items():
        if pairs.empty:
            raise UserError(
                f"no pair of verbs in the lexicon meets the rule for {condition} primes"
            )
    pairs = pd.concat([part.assign(condition=name) for name, part in parts.items()])
    ordered = pairs.sort_values(["condition", "prime", "target"], ignore_index=True)
    return ordered[["prime", "target", "condition", "rating"]]


def _synonym_pairs(verbs: Verbs) -> Iterator[tuple[str, str]]:
    for target in verbs.targets():
        for prime in verbs.synonyms[target]:
            if prime in verbs.base and not _shares_stem(prime, target):
                yield prime, target


def _form_pairs(verbs: Verbs) -> Iterator[tuple[str, str]]:
    neighbours = defaultdict(set)
    for target in verbs.targets():
        for pattern in _rime_patterns(target):
            neighbours[pattern].add(target)
    for prime, base in verbs.base.items():
        for target in {verb for pattern in _rime_patterns(base) for verb in neighbours[pattern]}:
            if not _shares_stem(base, target) and not verbs.share_meaning(prime, target):
                yield prime, target


def _rime_patterns(verb: str) -> list[str]:
    """The verb with each consonant of the stem's rime blanked in turn.

    A changed vowel is too often a derivation (sitzen, setzen) to serve as a form control.
    """
    parts = _VERB.fullmatch(verb)
    return [f"{verb[:i]}_{verb[i + 1 :]}" for i in range(*parts.span("coda"))] if parts else []


def _stem(verb: str) -> str:
    return re.sub("e?n$", "", verb).translate(_NO_UMLAUT)


def _shares_stem(prime: str, target: str) -> bool:
    """Umlaut is ignored, since it marks derivation (fallen, fällen)."""
    return _stem(target) in prime.translate(_NO_UMLAUT)


def select_pairs(candidates: pd.DataFrame, verbs: Verbs, size: int, seed: int) -> pd.DataFrame:
    """Up to `size` pairs a condition, as like the pairs of the scarcest condition as can be.

    Likeness is the distance in the standardised log frequencies of prime and target and the
    prime's letters and syllables. No prime and no target is used twice. The seed breaks ties.
    """
    candidates = candidates.sample(frac=1, random_state=seed)
    primes = verbs.properties.loc[candidates["prime"]]
    targets = verbs.properties.loc[candidates["target"]]
    frequencies = np.log1p([primes["frequency"], targets["frequency"]]).T
    points = np.column_stack([frequencies, primes["letters"], primes["syllables"]])
    points /= np.where(points.std(axis=0) > 0, points.std(axis=0), 1)
    prime, target = candidates["prime"].to_numpy(), candidates["target"].to_numpy()
    scarcest_first = candidates.groupby("condition").size().sort_values(kind="stable").index
    free = np.ones(len(candidates), dtype=bool)
    models = np.flatnonzero(candidates["condition"] == scarcest_first[0])
    models = models[np.argsort(-points[models, 0], kind="stable")]
    chosen: list[int] = []
    for condition in scarcest_first:
        in_condition = (candidates["condition"] == condition).to_numpy()
        for model in np.resize(models, size):
            rows = np.flatnonzero(free & in_condition)
            if not len(rows):
                break
            best = rows[np.square(points[rows] - points[model]).sum(axis=1).argmin()]
            free &= (prime != prime[best]) & (target != target[best])
            chosen.append(best)
        if condition == scarcest_first[0]:
            models = np.array(chosen)
    return candidates.iloc[chosen].sort_index().reset_index(drop=True)


def unrelated_controls(related: pd.DataFrame, verbs: Verbs, seed: int) -> pd.DataFrame:
    """For each pair a complex verb that shares no stem, meaning or letter trigram with the target.

    It matches the related prime in syllables, then in letters, then in log frequency.
    """
    pool = verbs.properties.loc[sorted(set(verbs.base) - set(related["prime"]))]
    used_targets = set(related["target"])
    pool = pool[[verbs.base[verb] not in used_targets for verb in pool.index]]
    pool = pool.sample(frac=1, random_state=seed)
    controls: list[str] = []
    for prime, target in zip(related["prime"], related["target"], strict=True):
        model = verbs.properties.loc[prime]
        order = np.lexsort(
            [
                np.abs(np.log1p(pool["frequency"]) - np.log1p(model["frequency"])),
                np.abs(pool["letters"] - model["letters"]),
                np.abs(pool["syllables"] - model["syllables"]),
            ]
        )
        fitting = (v for v in pool.index[order] if _is_unrelated(v, target, verbs))
        control = next((verb for verb in fitting if verb not in controls), None)
        if control is None:
            raise UserError(f"the lexicon has no unrelated complex verb left for {target!r}")
        controls.append(control)
    return pd.DataFrame({"prime": controls, "target": related["target"], "condition": "unrelated"})


def _is_unrelated(prime: str, target: str, verbs: Verbs) -> bool:
    stem, letters = _stem(target), prime.translate(_NO_UMLAUT)
    overlap = any(stem[i : i + 3] in letters for i in range(max(len(stem) - 2, 1)))
    return not overlap and not verbs.share_meaning(prime, target)
