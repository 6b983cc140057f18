"""`cuelex predict`: add a saved model's predictions to a table."""

import argparse
import sys
from pathlib import Path

import pandas as pd

from cuelex.commands.output import emit
from cuelex.errors import UserError
from cuelex.gam import Gam, parse_formula
from cuelex.gam.grids import smooth_term
from cuelex.io.models import load_model
from cuelex.io.tables import read_table

ADDED = {"fit": "predicted", "se": "predicted_se"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("model", type=Path, help="a model saved by `cuelex gam --save` or by the workflow")
    add("table", type=Path, help="new rows, with the columns that the model's terms use")
    add("-o", "--output", type=Path, help="TSV, CSV, xlsx or Parquet; default: TSV on stdout")
    add("--no-random", action="store_true", help="leave out random effects, as for new subjects")
    add("--exclude", action="append", default=[], metavar="SMOOTH", help="leave out this smooth")
    add("--link", action="store_true", help="predict on the link scale, not the response's")


def run(args: argparse.Namespace) -> None:
    model = load_model(args.model)
    exclude = [smooth_term(model, label).label for label in args.exclude]
    exclude += [label for label, term in model.terms.items() if term.random and args.no_random]
    needed = [
        name for label, term in model.terms.items() if label not in exclude for name in term.columns
    ]
    needed += [name for offset in parse_formula(model.formula).offsets for name in offset.names()]
    needed = list(dict.fromkeys(needed))
    table = _read(args.table, model, needed)
    complete = table.dropna(subset=needed)
    if complete.empty:
        raise UserError(f"{args.table}: no row has all of {', '.join(needed)}")
    try:
        predicted = model.predict(complete, exclude=exclude, response=not args.link)
    except UserError as error:
        raise UserError(f"{args.table}: {error}") from None
    table = table.join(predicted.set_axis(complete.index).rename(columns=ADDED))
    emit(table, args.output)
    if left_out := len(table) - len(complete):
        print(f"cuelex: {left_out} of {len(table)} rows lack a predictor", file=sys.stderr)


def _read(path: Path, model: Gam, needed: list[str]) -> pd.DataFrame:
    # A factor's column stays text even if its new values all look like numbers.
    text = [name for name in needed if pd.api.types.is_string_dtype(model.data[name])]
    table = read_table(path, infer=needed, text=text, others=True)
    for name in table.columns.intersection(list(ADDED.values())):
        raise UserError(f"{path}: it already has a column '{name}'; rename it")
    return table
