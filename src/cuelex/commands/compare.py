"""`cuelex compare`: which of two saved models fits better."""

import argparse
import json

from cuelex.gam.comparison import compare_ml
from cuelex.io.models import load_model


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("first", help="a model saved by `cuelex gam --save`")
    parser.add_argument("second", help="another, fitted to the same rows")
    parser.add_argument("--json", action="store_true", help="print the comparison as JSON")


def run(args: argparse.Namespace) -> None:
    names = (args.first, args.second)
    comparison = compare_ml(load_model(args.first), load_model(args.second), names)
    if args.json:
        print(json.dumps(comparison.to_dict()))
    else:
        print(comparison.table().to_string(index=False, na_rep="", float_format="{:.4f}".format))
        print(f"\n{comparison.conclusion()}")
