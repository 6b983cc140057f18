"""The `cuelex` command. Only the chosen subcommand is imported, so start-up stays short."""

import argparse
import gc
import io
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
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
OUTPUT_OPTIONS = ("output", "save", "mapping", "plot", "export_mgcv")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message} (see `{self.prog} --help`)")


def _check_outputs(args: argparse.Namespace) -> None:
    """No output may take the place of another file of the command, but for weights that grow."""
    files = [
        (option, path)
        for option, value in vars(args).items()
        for path in (value if isinstance(value, list) else [value])
        if isinstance(path, Path) and option != "start"
    ]
    for output in (path for option, path in files if option in OUTPUT_OPTIONS):
        if output.is_dir():
            raise UserError(f"{output}: is a folder; name the file to write")
        if sum(_same_file(output, path) for _, path in files) > 1:
            raise UserError(f"{output}: the output would overwrite this file; choose another name")


def _same_file(first: Path, second: Path) -> bool:
    """Names alone miss links, and another letter case on a disk that ignores case."""
    if first.exists() and second.exists():
        return first.samefile(second)
    return first.resolve() == second.resolve()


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
            args = parser.parse_args(argv)
            _check_outputs(args)
            return command.run(args)
    if parser.parse_args(argv).version:
        from importlib.metadata import version

        print("cuelex", version("cuelex"))
    else:
        parser.print_help()
    return 0


def main(argv: Sequence[str] | None = None) -> int:
    gc.set_threshold(100_000)  # or the rows of a large table set off collection after collection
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
