"""Write a made-up writer's reading and writing, with the coinages of planted.tsv in it."""

import random
import re
from pathlib import Path

HERE = Path(__file__).parent
RANDOM = random.Random(7)

# Each derived word with its base, the commonest first.
WORDS = {
    "lich": """wirklich:wirken freundlich:Freund glücklich:Glück herzlich:Herz festlich:Fest
        kindlich:Kind ärgerlich:Ärger ländlich:Land friedlich:Friede ängstlich:Angst
        sommerlich:Sommer herbstlich:Herbst ritterlich:Ritter fürstlich:Fürst bildlich:Bild
        nächtlich:Nacht bürgerlich:Bürger winterlich:Winter häuslich:Haus weltlich:Welt""",
    "los": """mutlos:Mut hilflos:Hilfe hoffnungslos:Hoffnung lautlos:Laut endlos:Ende ratlos:Rat
        farblos:Farbe schlaflos:Schlaf wortlos:Wort kraftlos:Kraft ruhelos:Ruhe ziellos:Ziel
        treulos:Treue heimatlos:Heimat formlos:Form glanzlos:Glanz traumlos:Traum""",
    "bar": """dankbar:Dank wunderbar:Wunder hörbar:hören sichtbar:Sicht denkbar:denken
        lesbar:lesen essbar:essen trinkbar:trinken heilbar:heilen teilbar:teilen lösbar:lösen
        greifbar:greifen tragbar:tragen""",
    "sam": """wirksam:wirken mühsam:Mühe sparsam:sparen furchtsam:Furcht schweigsam:schweigen
        biegsam:biegen folgsam:folgen""",
    "tum": """Reichtum:reich Altertum:Alter Heiligtum:heilig Bürgertum:Bürger Heldentum:Held
        Fürstentum:Fürst Rittertum:Ritter Kaisertum:Kaiser Bauerntum:Bauer Priestertum:Priester""",
    "nis": """Verhältnis:verhalten Geheimnis:geheim Erlebnis:erleben Ergebnis:ergeben
        Hindernis:hindern Wagnis:wagen""",
    "sal": "Schicksal:schicken Trübsal:trüb Mühsal:Mühe Labsal:laben",
}
BASES = {suffix: dict(pair.split(":") for pair in text.split()) for suffix, text in WORDS.items()}
NOUNS = "Mann Garten Brief Abend Vater Weg Lehrer Wald Hund Gast Freund Held Bürger Ritter Fürst"
VERBS = "hören denken lesen essen trinken teilen lösen tragen sparen folgen wagen erleben"
ADJECTIVE_FRAMES = [
    "Der {noun} war sehr {word}, und wir wollten nicht {verb}.",
    "Ein {word}er {noun} stand vor der Tür.",
    "Sie sah, dass der {word}e {noun} nicht {verb} konnte.",
]
NOUN_FRAMES = [
    "Der {noun} sprach lange von {word} und wollte {verb}.",
    "Ohne {word} kann kein {noun} {verb}.",
]

PLANTED = [
    (1896, "los", "fensterlos", "Fenster"),
    (1897, "tum", "Bajazzotum", "Bajazzo"),
    (1897, "lich", "gärtnerlich", "Gärtner"),
    (1898, "los", "wolkenlos", "Wolke"),  # also in a text published later
    (1899, "bar", "flüsterbar", "flüstern"),  # also in an editor's note
    (1899, "los", "teppichlos", "Teppich"),
    (1900, "tum", "Kellnertum", "Kellner"),
    (1901, "lich", "onkellich", "Onkel"),
    (1901, "los", "lampenlos", "Lampe"),
    (1902, "sam", "plaudersam", "plaudern"),
    (1903, "tum", "Gartenlehrertum", "Garten"),  # from a compound that is in no list
    (1903, "lich", "zauberlich", "Zauber"),
]
# None of these is a coinage.
DECOYS = [
    "Er war sehr muthlos und sprach von Reichthum.",  # old spelling
    "Das Familienverhältniß war sein Lebensschicksal.",  # compounds
    "Der Gast war unfreundlich und kindlich-ärgerlich.",
    "Das ist würklich ein Garten.",  # dialect
    "Was er schuldig war, beglich er.",  # no suffix
    "Der Nachbar las das Datum, und Carlos spielte Tennis.",
    "Ein fensterloser Weg führte in den Wald.",  # a coinage used again
]
OTHER_WORDS = "Familie Leben beglich beglicht beglichen Nachbar Datum Tennis Wolke Zauber"


def sentence(word):
    frame = RANDOM.choice(NOUN_FRAMES if word[0].isupper() else ADJECTIVE_FRAMES)
    noun, verb = RANDOM.choice(NOUNS.split()), RANDOM.choice(VERBS.split())
    return frame.format(word=word, noun=noun, verb=verb)


def prose(words, length):
    """Sentences with each pattern's words in Zipfian proportions, and the words used."""
    lines, used = [], set()
    for suffix in RANDOM.choices(list(words), [6, 3, 2, 1, 2, 2, 1], k=length):
        weights = [rank**-1.3 for rank in range(1, len(words[suffix]) + 1)]
        word = RANDOM.choices(words[suffix], weights)[0]
        lines.append(sentence(word))
        used.add(word)
    return lines, used


def main():
    table, files, known = [], {"read.txt": [], "written.txt": []}, set()

    def add(role, title, published, year_read, lines):
        file = files[f"{role}.txt"]
        span = (len(file) + 1, len(file) + len(lines))
        table.append((role, title, published, year_read, f"{role}.txt", *span))
        file += [*lines, ""]

    everything = {suffix: list(words) for suffix, words in BASES.items()}
    for number, year in enumerate([*range(1889, 1904), *[""] * 6], 1):
        lines, used = prose(everything, 45)
        known |= used if year and year < 1896 else set()
        add("read", f"Buch {number}", 1850 + number, year, lines)
    add("read", "Spätes Buch", 1902, "", [sentence("wolkenlos")])
    table.append(("read", "Kommentiertes Buch", 1880, "", "read.xml", "", ""))
    familiar = {suffix: [w for w in words if w in known] for suffix, words in everything.items()}
    for number, year in enumerate(range(1896, 1904)):
        lines = prose(familiar, 30)[0] + DECOYS[number - 1 : number]
        lines += [sentence(word) for when, _, word, _ in PLANTED if when == year]
        add("written", f"Werk {number + 1}", year, "", lines)

    vocabulary = [*ADJECTIVE_FRAMES, *NOUN_FRAMES, NOUNS, VERBS, OTHER_WORDS, *WORDS.values()]
    listed = set(re.findall(r"(?<![{}\w])\w+", " ".join(vocabulary)))
    listed |= {word + end for word in listed if word.endswith(tuple(BASES)) for end in ("e", "er")}
    listed -= {"begliche", "beglicher"}
    files["words.txt"] = sorted(listed | {base for *_, base in PLANTED})
    files["read.xml"] = [
        '<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader>Kellnertum</teiHeader><text><body>',
        f"<p>{' '.join(prose(everything, 10)[0])}",
        '<note type="editorial">Das ist flüsterbar.</note></p>',
        "</body></text></TEI>",
    ]
    header = ("role", "title", "published", "year_read", "file", "first_line", "last_line")
    files["texts.tsv"] = ["\t".join(map(str, row)) for row in [header, *table]]
    files["planted.tsv"] = ["year\tpattern\ttype", *(f"{y}\t{s}\t{w}" for y, s, w, _ in PLANTED)]
    for name, lines in files.items():
        (HERE / name).write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
