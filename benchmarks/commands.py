"""Each command from start to finish, on simulated inputs of a small and a large size.

The largest sizes of `train`, `measures`, `dlm`, `segment` and `surprisal` are in their own scripts.
"""

import argparse
import shlex
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

import numpy as np
from gam import trials
from ndl import aside, write_event_files, write_text
from timing import print_table, time_command

from cuelex.io.vectors import write_vectors
from cuelex.io.wordlists import pseudo_counts, write_wordlist

FORMULA = 'y ~ kind + te(pc1, pc2) + s(reader, bs="re") + s(item, bs="re")'
COMMANDS = {
    "--help": "--help",
    "gam": f"gam trials.csv '{FORMULA}' --save full.gam",
    "gam, no smooth": f"gam trials.csv '{FORMULA.replace('te(pc1, pc2)', 'pc1')}' --save less.gam",
    "gam --check --plot": f"gam trials.csv '{FORMULA}' --check --plot effects.png",
    "predict": "predict full.gam trials.csv -o predicted.csv",
    "compare": "compare less.gam full.gam",
    "train": "train events.tab.gz -o weights.nc",
    "measures": "measures stimuli.txt --corpus corpus.txt -o measures.csv",
    "dlm": "dlm words.csv --vectors vectors.txt --split careful -o dlm.csv",
    "segment": "segment counts.txt",
    "segment --model catmap": "segment counts.txt --model catmap",
    "surprisal": "surprisal stimuli.txt --train counts.txt",
}
# Trials, words, and tokens or events.
SIZES = [(1_000, 1_000, 100_000), (200_000, 20_000, 2_000_000)]


def write_inputs(n_trials: int, n_words: int, n_tokens: int) -> None:
    trials(n_trials, 20 + n_trials // 1000, n_trials // 50).to_csv("trials.csv", index=False)
    write_event_files({Path("events.tab.gz"): n_tokens}, n_words)
    write_text(Path("corpus.txt"), Path("stimuli.txt"), n_tokens, n_words // 10)
    counts = pseudo_counts("en", 1e8, n_words)
    write_wordlist(counts, Path("counts.txt"))
    Path("words.csv").write_text("\n".join(["word", *counts]), encoding="utf-8")
    vectors = np.random.default_rng(1).normal(size=(n_words, 300))
    write_vectors(list(counts), vectors, Path("vectors.txt"))


def time_all(size: tuple[int, int, int], repeats: int) -> list[str]:
    def best(command: str) -> str:
        arguments = [sys.executable, "-m", "cuelex", *shlex.split(command)]
        return f"{min(time_command(arguments).seconds for _ in range(repeats)):.2f} s"

    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        aside(write_inputs, *size)
        return list(map(best, COMMANDS.values()))


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    columns = [time_all(size, repeats) for size, repeats in zip(SIZES, (2, 1), strict=True)]
    header = ["Command", *("{:,} trials, {:,} words, {:,} tokens".format(*size) for size in SIZES)]
    print_table(header, list(zip(COMMANDS, *columns, strict=True)))
