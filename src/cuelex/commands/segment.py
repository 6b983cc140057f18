"""`cuelex segment`: split words into morphs with Morfessor Baseline or Categories-MAP."""

import argparse
import json
from pathlib import Path
from typing import Any

from cuelex import lm
from cuelex.commands.output import emit
from cuelex.commands.word_models import add_model_arguments, obtain_model
from cuelex.io.segmentations import SEPARATOR, read_gold_segmentations, write_morph_model
from cuelex.io.wordlists import read_items, read_wordlist


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "wordlist",
        type=Path,
        metavar="WORDLIST",
        help="lines `[count ]word`, or a table with columns word and frequency",
    )
    add("--model", choices=["baseline", "catmap"], help="default: baseline")
    other = parser.add_mutually_exclusive_group().add_argument
    other("--apply", type=Path, metavar="WORDS", help="train on WORDLIST, but segment these words")
    other(
        "--load",
        type=Path,
        metavar="MODEL",
        help="segment WORDLIST with a saved model, or a text model of Morfessor's",
    )
    add(
        "--save",
        type=Path,
        metavar="MODEL",
        help="write the model: baseline as Morfessor's text, catmap as JSON",
    )
    add(
        "--gold",
        type=Path,
        metavar="FILE",
        help="score boundaries against lines `word morph morph, …`",
    )
    add_model_arguments(parser)


def run(args: argparse.Namespace) -> None:
    counts = {} if args.load else read_wordlist(args.wordlist)
    other = args.wordlist if args.load else args.apply
    words = list(dict.fromkeys(read_items(other)["word"]) if other else counts)
    gold = read_gold_segmentations(args.gold) if args.gold else None
    model, settings = obtain_model(args, "baseline", lambda: counts)
    smoothing = settings["smoothing"]

    columns = _analyse(model, words, smoothing, were_trained_on=not other)
    results = {"cost": model.cost, "morphs": len(model.morphs)}
    if gold:
        proposed = dict(zip(gold, model.segment(gold, smoothing), strict=True))
        results |= vars(lm.boundary_score(proposed, gold))
    if args.save:
        write_morph_model(model, args.save)
    if args.json:
        by_word = {name: dict(zip(words, lists, strict=True)) for name, lists in columns.items()}
        print(json.dumps({"settings": settings, **results, **by_word}))
    else:
        import pandas as pd

        table = pd.DataFrame({"word": words})
        for name, title in {"segmentations": "morphs", "categories": "categories"}.items():
            if name in columns:
                table[title] = list(map(SEPARATOR.join, columns[name]))
        emit(table, args.output, settings | results)


def _analyse(
    model: Any, words: list[str], smoothing: float, were_trained_on: bool
) -> dict[str, list[list[str]]]:
    if not isinstance(model, lm.Baseline):
        morphs, categories = model.analyse(words, smoothing)
        return {"segmentations": morphs, "categories": categories}
    if were_trained_on:  # these are the segmentations whose cost is reported
        return {"segmentations": list(model.segmentations.values())}
    return {"segmentations": model.segment(words, smoothing)}
