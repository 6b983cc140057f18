"""`cuelex init`: a commented study that runs as it is, to be edited into the user's own."""

import argparse
import shutil
from pathlib import Path

from cuelex.bundled import ROOT
from cuelex.errors import UserError
from cuelex.io.files import atomic

FILES = {"cuelex.yaml": "data/start.yaml"} | {
    f"inputs/{name}": f"data/toy/example/{name}"
    for name in ("trials.tsv", "corpus.txt", "counts.tsv", "vectors.txt")
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", type=Path, nargs="?", default=Path(), metavar="FOLDER", help="default: this one"
    )


def run(args: argparse.Namespace) -> None:
    for name in FILES:
        if (args.folder / name).exists():
            raise UserError(f"{args.folder / name}: exists already; nothing was written")
    for name, original in FILES.items():
        with atomic(args.folder / name) as partial:
            shutil.copyfile(ROOT / original, partial)
    print(f"Wrote {args.folder / 'cuelex.yaml'} and simulated inputs. Next, there: cuelex run")
