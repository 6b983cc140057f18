"""Whether a lemma that ends in a suffix is made with it, and from which base."""

import re
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass

DERIVED, COMPOUND, VARIANT = "derived", "compound", "variant"
VERB_FORM, NO_BASE = "verb form", "no base"

_LINKS = ("", "s", "n", "es", "en", "e", "er", "t", "nt", "ens")  # hoffnung-s-los, wöche-nt-lich
_PARTICLES = frozenset(
    re.findall(
        r"\w+",
        "ab an auf aus be bei dar durch ein ent er fort ge her hin hinter miss mit nach über um "
        "unter ver vor weg wider wieder zer zu zurück zusammen",
    )
)
_SHORTEST = 3
_WELL_KNOWN = 20  # tokens of a word, for one that differs in a vowel to be taken as its variant
_VOWELS = re.compile("([aeiouäöüy]+)")
_LAST_UMLAUT = re.compile("[äöü](?=[^äöü]*$)")
_PLAIN = str.maketrans("äöü", "aou")


@dataclass(frozen=True)
class Analysis:
    kind: str
    counts_as: str = ""  # the type of the pattern that its tokens go to; empty for none
    base: str = ""


class Derivations:
    """The analyses of one suffix's candidates, given as {lemma: tokens}.

    `lexicon` is a list of modern words; `attested` counts the corpus's content lemmas, which may
    be bases too, and are preferred.
    """

    def __init__(
        self,
        suffix: str,
        candidates: Mapping[str, int],
        lexicon: Container[str],
        attested: Mapping[str, int],
    ) -> None:
        self._suffix, self._lexicon, self._attested = suffix, lexicon, attested
        self._tokens = {lemma.lower(): tokens for lemma, tokens in candidates.items()}
        self._well_known = {
            outline: lemma
            for lemma, tokens in sorted(candidates.items(), key=lambda item: (item[1], item[0]))
            if tokens >= _WELL_KNOWN and lemma in lexicon
            for outline in _outlines(lemma.lower())
        }
        self._done: dict[str, Analysis] = {}

    def analyse(self, lemma: str) -> Analysis:
        if lemma not in self._done:
            self._done[lemma] = self._analyse(lemma)
        return self._done[lemma]

    def _analyse(self, lemma: str) -> Analysis:
        word, lexicon = lemma.lower(), self._lexicon
        if "-" in word:
            return self._under(COMPOUND, _like(lemma, word.rpartition("-")[2]))
        stem = word.removesuffix(self._suffix)
        if not _VOWELS.search(stem):
            return Analysis(NO_BASE)
        inflects = lemma in lexicon and f"{word}er" in lexicon
        if lemma in lexicon and f"{word}t" in lexicon and not inflects:
            return Analysis(VERB_FORM)  # beglich, beglicht, but no beglicher
        if standard := self._standard_form(lemma, stem):
            return self._under(VARIANT, standard)
        modifier, head = self._split(lemma)
        base = self._base(stem.removeprefix("un")) or self._base(stem)
        if head and (not (base or inflects) or self._likelier_compound(modifier, head, base)):
            return self._under(COMPOUND, head)
        if not (base or inflects):  # a listed adjective may have lost its base: plötzlich
            base = self._compound_base(stem)
        return Analysis(DERIVED, lemma, base) if base or inflects else Analysis(NO_BASE)

    def _likelier_compound(self, modifier: str, head: str, base: str) -> bool:
        """Öl + Bildnis and not Ölbild + nis, but Jugend + lich and not Jug + endlich."""
        whole = self._tokens.get(modifier + head.lower(), 0)
        if modifier in _PARTICLES or self._tokens[head.lower()] < whole:
            return False
        first = self._base(modifier) or modifier.capitalize()
        return modifier == "un" or self._attested.get(first, 0) > self._attested.get(base, 0)

    def _standard_form(self, lemma: str, stem: str) -> str:
        """The well-known word of which an unlisted one is a dialect or old spelling, if any."""
        word = lemma.lower()
        if lemma in self._lexicon or self._tokens.get(word, 0) >= _WELL_KNOWN:
            return ""
        bases = next(_possible_bases(stem.removeprefix("un")), [])
        plausible = any(self._attested.get(base, 0) >= _WELL_KNOWN for base in bases)
        for standard in filter(None, map(self._well_known.get, _outlines(word))):
            if not plausible or standard.lower().translate(_PLAIN) == word.translate(_PLAIN):
                return standard
        return ""

    def _under(self, kind: str, other: str) -> Analysis:
        found = self.analyse(other)
        return Analysis(kind, found.counts_as, found.base) if found.counts_as else found

    def _split(self, lemma: str) -> tuple[str, str]:
        """A first part and the longest word of the pattern, attested by itself, that follows it."""
        word = lemma.lower()
        for cut in range(2, len(word) - len(self._suffix) - 1):
            first, head = word[:cut], _like(lemma, word[cut:])
            possible = first == "un" or self._base(first) or first.capitalize() in self._attested
            if word[cut:] in self._tokens and possible and self.analyse(head).counts_as:
                return first, head
        return "", ""

    def _base(self, stem: str) -> str:
        listed = ""
        for words in _possible_bases(stem):
            if attested := [word for word in words if word in self._attested]:
                return max(attested, key=self._attested.__getitem__)
            listed = listed or next((word for word in words if word in self._lexicon), "")
        return listed

    def _compound_base(self, stem: str) -> str:
        for cut in range(_SHORTEST + 1, len(stem) - _SHORTEST):
            if (first := self._base(stem[:cut])) and (last := self._base(stem[cut:])):
                return f"{first} + {last}"
        return ""


def _possible_bases(stem: str) -> Iterator[list[str]]:
    """Groups of words that the stem may come from, those that differ least from it first."""
    plain = _LAST_UMLAUT.sub(lambda match: match[0].translate(_PLAIN), stem)
    for link in _LINKS:
        for form in dict.fromkeys((stem, plain)):
            if form.endswith(link):
                root = form.removesuffix(link)
                words = [root] if link else _with_endings(root)
                if len(root) >= _SHORTEST:
                    yield [word.capitalize() for word in words] + words
                elif not link:
                    yield [f"{root}en"]  # üb-lich


def _with_endings(root: str) -> list[str]:
    """Mut-los, Sprach(e)-los, les(en)-bar, ärger(n)-lich, Ereig(nen)-nis, berechen-bar."""
    return [root, f"{root}e", f"{root}en", f"{root}n", f"{root.removesuffix('en')}nen"]


def _outlines(word: str) -> Iterator[str]:
    """The word with one run of vowels blanked: würklich and wirklich share w_rklich."""
    pieces = _VOWELS.split(word)
    for at in range(1, len(pieces), 2):
        yield "".join([*pieces[:at], "_", *pieces[at + 1 :]])


def _like(lemma: str, word: str) -> str:
    return word.capitalize() if lemma[0].isupper() else word
