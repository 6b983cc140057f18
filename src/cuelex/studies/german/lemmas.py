"""A German lemma list like CELEX's, from open word-form counts, derivations and pronunciations."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from itertools import islice

import pandas as pd

Tagger = Callable[[str], tuple[str, str]]

_ENDINGS = ("e", "n", "s", "en", "er", "es", "em", "t", "st", "et", "te", "ten", "nen")
_LINKS = ("", "s", "es", "n", "en", "er", "e")
_INFINITIVE_ENDINGS = ("en", "n")
_CONTENT_TAGS = ("NN", "ADJ", "VV")
_NOT_GERMAN_WORDS = ("NE", "FM", "XY")  # names, foreign words, symbols
_SHORTEST_HEAD, _SHORTEST_MODIFIER = 4, 3


def open_lemmas(
    counts: pd.Series,
    pronunciations: Mapping[str, str],
    verb_forms: Mapping[str, list[str]],
    derivations: pd.DataFrame,
    tagger: Tagger,
    tagged_forms: int,
) -> pd.DataFrame:
    """One row a lemma: word, frequency, morphemes and compound.

    `counts` holds case-folded word forms, most frequent first. The first `tagged_forms` that have
    a pronunciation go to the tagger. Tagging is slow, so a rarer form counts for the known lemma
    whose paradigm lists it, or that it equals with or without a regular ending.
    """
    spoken = {word.casefold() for word in pronunciations}
    forms = ((form, count) for form, count in counts.items() if form in spoken)
    spelling = {word.casefold(): word for word in pronunciations if "ß" in word}
    frequency: dict[str, float] = defaultdict(float)
    content, names = set(verb_forms), set()
    for form, count in islice(forms, tagged_forms):
        lemma, tag = tagger(form if _is_spelled(form, pronunciations) else spelling.get(form, form))
        if lemma not in pronunciations:  # the tagger's lemmas have the spelling before 1996
            lemma = lemma.replace("ß", "ss")
        if tag.startswith(_NOT_GERMAN_WORDS):
            names.add(form)
        elif lemma in pronunciations:
            frequency[lemma] += count
            if tag.startswith(_CONTENT_TAGS):
                content.add(lemma)

    listed = {*derivations["base"], *derivations["derived"]}
    listed = {word for word in listed if word.casefold() not in names}
    known = sorted(word for word in {*frequency, *verb_forms, *listed} if word in pronunciations)
    lemma_of = {form.casefold(): verb for verb, own in verb_forms.items() for form in own}
    by_key = {word.casefold(): word for word in known}
    for form, count in forms:
        stems = (form.removesuffix(ending) for ending in ("", *_ENDINGS))
        lemma = lemma_of.get(form) or next((by_key[s] for s in stems if s in by_key), "")
        frequency[lemma] += count

    structure = _Structure(derivations, content, set(verb_forms))
    return pd.DataFrame(
        {
            "word": known,
            "frequency": [frequency.get(word, 0.0) for word in known],
            "morphemes": [len(structure.chain(word)) for word in known],
            "compound": [structure.is_compound(word) for word in known],
        }
    )


def _is_spelled(form: str, words: Mapping[str, str]) -> bool:
    return form in words or form.capitalize() in words


class _Structure:
    """Morphology as far as a list of derivations and a list of content words show it."""

    def __init__(self, derivations: pd.DataFrame, content: set[str], verbs: set[str]) -> None:
        # As in CELEX, the ending of the infinitive is no morpheme.
        conversion = derivations["derived"].isin(verbs) & (
            (derivations["position"] == "suffix") & derivations["affix"].isin(_INFINITIVE_ENDINGS)
        )
        steps = derivations[~conversion].drop_duplicates("derived")
        self.base = dict(zip(steps["derived"], steps["base"], strict=True))
        self.verbs = verbs
        self.heads = {word.casefold() for word in content}
        self.modifiers = self.heads | {verb.removesuffix("en") for verb in verbs}

    def chain(self, word: str) -> list[str]:
        """The word, its base, the base of that, and so on."""
        chain = [word]
        while chain[-1] in self.base and self.base[chain[-1]] not in chain:
            chain.append(self.base[chain[-1]])
        return chain

    def is_compound(self, word: str) -> bool:
        """Whether the word's root is two content words, with or without a linking element."""
        root = self.chain(word)[-1]
        if root in self.verbs:
            return False
        root = root.casefold()
        return any(
            root[cut:] in self.heads
            and len(modifier := root[:cut].removesuffix(link)) >= _SHORTEST_MODIFIER
            and modifier in self.modifiers
            for cut in range(_SHORTEST_MODIFIER, len(root) - _SHORTEST_HEAD + 1)
            for link in _LINKS
        )
