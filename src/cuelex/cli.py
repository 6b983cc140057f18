"""The `cuelex` command. Only the chosen subcommand is imported, so start-up stays short."""

import argparse
import io
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from cuelex.errors import UserError, describe

COMMANDS = {
    "run": "run the workflow in this folder; takes Snakemake's arguments",
    "init": "write a commented, runnable study to start from",
    "train": "learn Rescorla-Wagner weights from an event file",
    "measures": "add learning measures to words, pseudowords or prime-target pairs",
    "gam": "fit a generalized additive model with an mgcv formula",
    "predict": "predict from a saved model",
    "compare": "compare two saved models",
    "dlm": "fit and score a discriminative lexicon model",
    "segment": "segment words with Morfessor Baseline or Categories-MAP",
    "surprisal": "score words under a letter n-gram or morph model",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message} (see `{self.prog} --help`)")


def _dispatch(argv: list[str]) -> int | None:
    parser = _Parser(prog="cuelex", description="Discriminative learning of words.")
    parser.add_argument("--version", action="store_true", help="print the version")
    subparsers = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        subparser = subparsers.add_parser(name, help=summary, description=summary)
        if argv[:1] == [name]:
            command = import_module(f"cuelex.commands.{name}")
            if name == "run":  # its arguments are Snakemake's to parse
                return command.run(argv[1:])
            command.add_arguments(subparser)
            return command.run(parser.parse_args(argv))
    if parser.parse_args(argv).version:
        from importlib.metadata import version

        print("cuelex", version("cuelex"))
    else:
        parser.print_help()
    return 0


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # words of any script, whatever the locale
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        return _dispatch(list(sys.argv[1:] if argv is None else argv)) or 0
    except BrokenPipeError:  # as under `| head`
        return 0
    except (UserError, OSError) as error:
        print(describe(error), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
