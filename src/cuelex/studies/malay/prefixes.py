"""A word's outer prefix, found by rule from the word and its root."""

ALLOMORPHS = {
    "beR": ("ber", "bel", "be"),
    "meN": ("menge", "meng", "meny", "mem", "men", "me"),
    "peN": ("penge", "peng", "peny", "pem", "pen", "pe"),
    "peR": ("per", "pel"),
    "teR": ("ter", "te"),
    "peri": ("peri",),
    "pra": ("pra",),
    "di": ("di",),
    "ke": ("ke",),
    "se": ("se",),
}
PREFIX_OF = {form: prefix for prefix, forms in ALLOMORPHS.items() for form in forms}
# The nasal of meN- and peN- replaces a voiceless first sound: fikir, pemikir.
NASALS = {"p": "m", "f": "m", "t": "n", "k": "ng", "s": "ny"}
SONORANTS = tuple("lmnrwy")


def find_prefix(word: str, root: str) -> tuple[str, str] | None:
    """The prefix and its allomorph, or None if the word is not prefixes, the root and a rest."""
    heads = [word[:at] for at in range(2, len(word)) if word.startswith(root, at)]
    if nasal := NASALS.get(root[:1]):
        heads += [
            word[:at] + nasal
            for at in range(2, len(word))
            if word.startswith(nasal + root[1:], at) and word[:at].endswith(("me", "pe"))
        ]
    for head in heads:
        if allomorph := _first_prefix(head):
            # Before other sounds, pe- is what is left of peR-: pekerja, petani.
            if head == "pe" and not root.startswith(SONORANTS):
                return "peR", allomorph
            return PREFIX_OF[allomorph], allomorph
    return None


def _first_prefix(head: str) -> str | None:
    """The first of the prefixes that make up all of `head`, as in mem-per- or meng-(k)e-."""
    if head in PREFIX_OF:
        return head
    for form in PREFIX_OF:
        rest = head.removeprefix(form)
        if rest != head and (_first_prefix(rest) or (form in ("mem", "pem") and rest == "er")):
            return form
    return None
