"""Writes corpus.txt, simulated sentences in which each category of nouns keeps its own company,
and words.tsv, the count of each word in it."""

import csv
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np

HERE = Path(__file__).parent
SENTENCES, NOUNS_A_CATEGORY = 2600, 10
SUBJECTS = ["i", "you", "she", "he", "we", "they"]
ARTICLES = ["the", "a", "that", "my", "her", "this"]
VERBS = (
    "saw took found kept made held lost left drew built chose sold bought brought caught threw "
    "wore ate heard met knew felt hid fed led sent broke shook stole won"
)
ADJECTIVES = (
    "old new big small red dark cold warm soft hard long short sweet fresh plain bright quick slow "
    "thin thick wild calm clean cheap rich pale strange smooth rough round"
)
ENDINGS = "again today there here now then too first last twice away back down up out off in over"


def main() -> None:
    rng = np.random.default_rng(1)

    def zipf(options):
        weights = 1 / np.arange(1, len(options) + 1)
        return options[rng.choice(len(options), p=weights / weights.sum())]

    nouns = defaultdict(list)
    with (HERE / "../../labelled/english-categories.tsv").open(encoding="utf-8") as table:
        for row in csv.DictReader(table, delimiter="\t"):
            nouns[row["category"]].append(row["word"])
    company = {
        category: [rng.permutation(words.split())[:6] for words in (VERBS, ADJECTIVES, ENDINGS)]
        for category in nouns
    }
    lines = []
    for _ in range(SENTENCES):
        category = rng.choice(list(nouns))
        verb, adjective, ending = map(zipf, company[category])
        noun = zipf([*nouns[category][:NOUNS_A_CATEGORY], "corner"])
        described = [adjective] if rng.random() < 0.7 else []
        lines.append([zipf(SUBJECTS), verb, zipf(ARTICLES), *described, noun, ending])
    text = "".join(" ".join(line).capitalize() + ".\n" for line in lines)
    (HERE / "corpus.txt").write_text(text, encoding="utf-8")
    counts = Counter(word for line in lines for word in line).most_common()
    rows = "".join(f"{word}\t{count}\n" for word, count in counts)
    (HERE / "words.tsv").write_text("word\tfrequency\n" + rows, encoding="utf-8")


if __name__ == "__main__":
    main()
