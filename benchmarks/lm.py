"""Word models on wordfreq's Finnish list, beside Morfessor 2.0.6 and FlatCat.

    python benchmarks/lm.py [--quick] [peers] [whole] [flatcat]

Needs the `benchmark` extra.
"""

import argparse
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from timing import print_table, time_call, time_command

from cuelex.io.download import fetch
from cuelex.io.registry import registry
from cuelex.io.segmentations import read_gold_segmentations, write_morph_model
from cuelex.io.wordlists import pseudo_counts, write_wordlist
from cuelex.lm import Baseline, CategoriesMAP, boundary_score

CUELEX = [sys.executable, "-m", "cuelex"]


def finnish(types):
    return pseudo_counts("fi", 1e8, types, letters_only=False)


def peers(folder, quick):
    """Training alone, in one process."""
    import morfessor

    morfessor.utils.show_progress_bar = False
    words = list(finnish(3000 if quick else 100_000))
    ours, model = time_call(lambda: Baseline.train(words), repeats=3)

    def train():
        random.seed(0)
        peer = morfessor.BaselineModel()
        peer.load_data((1, word) for word in words)
        return peer.train_batch()[1]

    theirs, cost = time_call(train)
    write_morph_model(model, folder / "model.txt")
    loaded = morfessor.BaselineModel()
    loaded.load_segmentations(
        morfessor.MorfessorIO("utf-8").read_segmentation_file(str(folder / "model.txt"))
    )
    print_table(
        [
            "Baseline",
            "cuelex",
            "Morfessor",
            "Speed-up",
            "Our cost against its",
            "Its cost of our model, less ours",
        ],
        [
            [
                f"{len(words):,} types",
                f"{ours:.2f} s",
                f"{theirs:.1f} s",
                f"{theirs / ours:.0f}×",
                f"{model.cost / cost - 1:+.2%}",
                f"{loaded.get_cost() - model.cost:.1e}",
            ]
        ],
    )


def whole(folder, quick):
    """Commands, from start-up to their last line of output."""
    counts, wordlist = finnish(20_000 if quick else None), folder / "words.txt"
    write_wordlist(counts, wordlist)
    write_wordlist({"talo": 1}, folder / "one.txt")
    commands = {
        "Baseline": ["segment", wordlist],
        "Categories-MAP": ["segment", wordlist, "--model", "catmap"],
        "9-gram": ["surprisal", folder / "one.txt", "--train", wordlist],
        "9-gram, scoring every word": ["surprisal", wordlist, "--train", wordlist],
    }
    runs = {name: time_command([*CUELEX, *command, "--json"]) for name, command in commands.items()}
    print_table(
        [f"{len(counts):,} types", "Time", "Memory"],
        [[name, f"{run.seconds:.1f} s", f"{run.peak_gb:.2f} GB"] for name, run in runs.items()],
    )


def flatcat(folder, quick):
    """FlatCat and Categories-MAP refine one Baseline model, with one threshold."""
    source = registry()["morpho-challenge"]
    fetch(source.downloads[0], source.paths()[0])
    gold = read_gold_segmentations(source.paths()[0])
    baseline = Baseline.train(finnish(500 if quick else 10_000))
    ours, model = time_call(lambda: CategoriesMAP.from_baseline(baseline))
    write_morph_model(baseline, folder / "start.txt")
    (folder / "gold.txt").write_text("\n".join(gold) + "\n", encoding="utf-8")

    def run(tool, *arguments):
        command = [Path(sys.executable).with_name(f"flatcat-{tool}"), *arguments, "-e", "utf-8"]
        return subprocess.run(command, cwd=folder, check=True, capture_output=True)

    threshold = str(model.lexicon.threshold)
    theirs, _ = time_call(lambda: run("train", "start.txt", "-p", threshold, "-s", "flat.tar.gz"))
    results = {
        "Baseline": ("", baseline.segment(gold)),
        "Categories-MAP": (f"{ours:.1f} s", model.segment(gold)),
    }
    for name, options in {
        "FlatCat": [],
        "FlatCat, non-morphemes removed": ["--remove-nonmorphemes"],
    }.items():
        run("segment", "flat.tar.gz", "gold.txt", "-o", "flat.txt", *options)
        lines = (folder / "flat.txt").read_text(encoding="utf-8").splitlines()
        results[name] = (f"{theirs:.0f} s", [line.split() for line in lines])
    rows = []
    for name, (seconds, morphs) in results.items():
        score = boundary_score(dict(zip(gold, morphs, strict=True)), gold)
        rows.append([name, seconds, *(f"{x:.3f}" for x in vars(score).values())])
    print_table([f"{len(baseline.words):,} types", "Training", "Precision", "Recall", "F"], rows)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (peers, whole, flatcat)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--quick", action="store_true", help="use small sizes")
    args = parser.parse_args()
    CategoriesMAP.train(finnish(200)).segment(["talo"])  # compile before timing
    with tempfile.TemporaryDirectory() as scratch:
        for name in args.parts or parts:
            parts[name](Path(scratch), args.quick)
            print()
