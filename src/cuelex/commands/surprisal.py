"""`cuelex surprisal`: −ln p(word) under a letter n-gram model or a morph model."""

import argparse
import json
from pathlib import Path

from cuelex.commands.output import emit
from cuelex.commands.word_models import add_model_arguments, obtain_model
from cuelex.errors import UserError
from cuelex.io.wordlists import pseudo_counts, read_items, read_wordlist

_TYPES = 200_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "words",
        type=Path,
        metavar="WORDS",
        help="a list of words or pseudowords, or a table with a column word",
    )
    source = parser.add_mutually_exclusive_group(required=True).add_argument
    source(
        "--train",
        type=Path,
        metavar="WORDLIST",
        help="train on lines `[count ]word` or a frequency table",
    )
    source(
        "--language",
        metavar="CODE",
        help=f"train on wordfreq's {_TYPES:,} most frequent words (fi, en, de, …), ignoring case",
    )
    source("--load", type=Path, metavar="MODEL", help="a model saved by `cuelex segment`")
    add("--model", choices=["ngram", "baseline", "catmap"], help="default: ngram")
    add("--order", type=int, metavar="N", help="ngram: letters in an n-gram (default 9)")
    add("--column", default="surprisal", metavar="NAME", help="the new column's name")
    add_model_arguments(parser)


def run(args: argparse.Namespace) -> None:
    table = read_items(args.words)
    if args.column in table:
        raise UserError(f"{args.words}: has a column '{args.column}'; name another with --column")
    model, settings = obtain_model(args, "ngram", lambda: _counts(args))
    given = table["word"].tolist()
    words = [word.casefold() for word in given] if args.language else given
    smoothing = [settings["smoothing"]] if "smoothing" in settings else []
    table[args.column] = model.surprisal(words, *smoothing)

    letters = model.letters
    odd = [word for word in dict.fromkeys(words) if not letters.issuperset(word)]
    if args.json:
        surprisal = dict(zip(given, table[args.column].tolist(), strict=True))
        results = {"parameters": model.n_parameters, "with_unseen_letters": odd}
        print(json.dumps({"settings": settings, **results, "surprisal": surprisal}))
    else:
        unseen = f"{len(odd)} ({', '.join(odd[:5])})" if odd else 0
        results = {"parameters": model.n_parameters, "words_with_unseen_letters": unseen}
        emit(table, args.output, settings | results)


def _counts(args: argparse.Namespace) -> dict[str, float]:
    if args.train:
        return read_wordlist(args.train)
    shares = pseudo_counts(args.language, tokens=1, types=_TYPES)
    rarest = min(shares.values())  # as in a corpus, where the rarest word occurs once
    return {word: share / rarest for word, share in shares.items()}
