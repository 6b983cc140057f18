"""`cuelex measures`: G2L and L2L measures for words, pseudowords or prime-target pairs."""

import argparse
from collections.abc import Callable
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING

from cuelex.errors import UserError

if TYPE_CHECKING:
    import pandas as pd

    from cuelex.ndl.design import Design
    from cuelex.ndl.network import Network

# The options that mean something only with some sources.
_LEARNING = ("corpus", "frequencies")
_SOURCES_OF = {
    **dict.fromkeys(["rate", "seed", "share", "background", "precision", "keep_case"], _LEARNING),
    **dict.fromkeys(["format", "encoding"], ("corpus",)),
    "tokens": ("frequencies",),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "words",
        type=Path,
        metavar="WORDS",
        help="a list, or a table with a column word, or prime and target",
    )
    add(
        "-o",
        "--output",
        type=Path,
        metavar="TABLE",
        help="TSV, CSV, xlsx or Parquet (default: print)",
    )
    source = parser.add_mutually_exclusive_group(required=True).add_argument
    source("--corpus", type=Path, nargs="+", metavar="TEXT", help="files or folders to learn from")
    source("--frequencies", type=Path, metavar="LIST", help="learn from words with their counts")
    source("--weights", type=Path, metavar="WEIGHTS.nc", help="saved by `cuelex train` or pyndl")
    add("--kind", choices=["g2l", "l2l", "both"], help="default: both from a corpus, else g2l")
    add("--threads", type=int, metavar="N", help="default: all cores")

    add = parser.add_argument_group("learning").add_argument
    add("--cue-size", type=int, metavar="N", help="letters in a cue (default 3, or the weights')")
    add("--rate", type=float, help="the learning rate (default 0.01)")
    add("--seed", type=int, help="of the order of passages or words (default 1)")
    add("--share", type=float, help="learn from this part of the corpus (default 1)")
    add("--tokens", type=int, metavar="N", help="scale the frequencies to this total")
    add("--background", action="store_true", default=None, help="add a cue present in every event")
    add("--precision", choices=["auto", "double", "single"], help="auto: single above 2M events")
    add("--keep-case", action="store_true", default=None, help="do not put words in lower case")
    add("--format", choices=["text", "paragraphs", "tei", "crd3"], help="default: by file name")
    add("--encoding", help="of the corpus (default utf-8)")

    add = parser.add_argument_group("measures").add_argument
    add("--norm", choices=["l1", "l2", "mad"], help="of priors and diversities (default l1)")
    add(
        "--vocabulary",
        type=int,
        metavar="N",
        help="frequent words in the semantic space (default 10000)",
    )
    add("--threshold", type=float, help="the cosine above which words are neighbours (default 0.9)")


def run(args: argparse.Namespace) -> None:
    from cuelex.commands.output import emit
    from cuelex.io.stimuli import read_stimuli, with_measures
    from cuelex.ndl.design import Design, combine

    for option, sources in _SOURCES_OF.items():
        if getattr(args, option) is not None and not any(getattr(args, s) for s in sources):
            raise UserError(f"--{option.replace('_', '-')} needs --{' or --'.join(sources)}")
    kind = args.kind or ("both" if args.corpus else "g2l")
    if kind == "both" and not args.corpus:
        raise UserError("--kind both needs --corpus: other sources make one network")
    given = {field.name: getattr(args, field.name) for field in fields(Design)}
    settings = {name: value for name, value in given.items() if value is not None}
    settings.pop("kind", None)
    designs = [Design(k, **settings) for k in ("g2l", "l2l") if kind in (k, "both")]

    table, items = read_stimuli(args.words)
    network_of = _source(args)
    measured = {d.kind: d.table([d.part(network_of(d), items)], args.threads) for d in designs}
    measures = combine(items["word"], measured)
    if not measures.filter(like="diversity").gt(0).any(axis=None):
        raise UserError(f"{args.words}: the network knows none of these words, nor their cues")
    emit(with_measures(table, measures, args.words), args.output, _summary(items, measures))


def _source(args: argparse.Namespace) -> Callable[["Design"], "Network"]:
    from cuelex.io.corpora import read_corpus
    from cuelex.io.weights import read_weights
    from cuelex.io.wordlists import read_wordlist
    from cuelex.ndl.design import spelt_as_tokens
    from cuelex.ndl.network import Network

    if args.weights:
        return lambda _: Network(read_weights(args.weights), threads=args.threads)
    lower = not args.keep_case
    source = (
        read_corpus(args.corpus, args.format, args.encoding or "utf-8", lower)
        if args.corpus
        else spelt_as_tokens(read_wordlist(args.frequencies), lower)
    )
    return lambda design: design.network(source, args.threads, progress=True)


def _summary(items: "pd.DataFrame", measures: "pd.DataFrame") -> dict[str, object]:
    def listed(words: "pd.Series") -> object:
        distinct = words.unique().tolist()
        more = ", ..." if len(distinct) > 5 else ""
        return f"{len(distinct):,} ({', '.join(distinct[:5])}{more})" if distinct else 0

    prior = measures["g2l_prior" if "g2l_prior" in measures else "l2l_prior"]
    summary = {"rows": len(items), "words_not_in_the_network": listed(items["word"][prior.isna()])}
    for column, counts in (("word", "unseen_cues"), ("prime", "prime_unseen_cues")):
        if counts in measures:
            summary[f"{column}s_with_unseen_cues"] = listed(items[column][measures[counts] > 0])
    return summary
