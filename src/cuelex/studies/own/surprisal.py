"""The surprisal of a study's words under letter and morph models."""

from pathlib import Path

from cuelex import lm
from cuelex.io.inputs import Input
from cuelex.io.stimuli import read_stimuli
from cuelex.io.tables import write_table
from cuelex.io.wordlists import read_wordlist
from cuelex.ndl.design import spelt_as_tokens
from cuelex.text.tokens import normalize


def measure(
    stimuli: Input,
    frequencies: Input,
    measures: Path,
    models: tuple[str, ...] = ("ngram",),
    order: int = 9,
    dampening: str = "types",
    seed: int = 0,
) -> None:
    counts = spelt_as_tokens(read_wordlist(frequencies), True)
    table = read_stimuli(stimuli)[1][["word"]].drop_duplicates()
    words = [normalize(word) for word in table["word"]]
    for name in models:
        if name == "ngram":
            surprisal = lm.LetterModel(counts, order=order, dampening=dampening).surprisal(words)
        else:
            kind = lm.Baseline if name == "baseline" else lm.CategoriesMAP
            surprisal = kind.train(counts, dampening=dampening, seed=seed).surprisal(words)
        table[f"{name}_surprisal"] = surprisal
    write_table(table, measures)
