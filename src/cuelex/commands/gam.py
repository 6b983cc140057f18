"""`cuelex gam`: fit a model to a table, and print, check, plot, save or export it."""

import argparse
import json
from pathlib import Path

from cuelex.errors import UserError
from cuelex.gam import Gam, gam, quantile_gams
from cuelex.io.files import atomic
from cuelex.io.models import export_mgcv, read_model_table, save_model

IMAGE_SUFFIXES = (".png", ".pdf", ".svg")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("table", type=Path, help="CSV, TSV, xlsx, RData or Parquet")
    add("formula", help="as in mgcv, such as 'rt ~ age + s(frequency) + s(word, bs=\"re\")'")
    add("--method", choices=["REML", "ML"], default="REML", help="default: REML")
    add("--family", choices=["gaussian", "binomial", "poisson"], default="gaussian")
    add("--quantile", type=quantiles, metavar="Q", help="fit this quantile, or several: 0.1,0.5")
    add("--weights", metavar="COLUMN", help="prior weights")
    add("--select", action="store_true", help="let whole smooths shrink to zero")
    add("--rho", type=float, default=0.0, help="AR(1) correlation of successive rows' errors")
    add("--ar-start", metavar="COLUMN", help="TRUE or 1 where a new series starts")
    add("--json", action="store_true", help="print the results as JSON")
    add("--check", action="store_true", help="add concurvity, basis size, residuals and pyGAM")
    add("--plot", type=Path, metavar="IMAGE", help="draw the partial effects: .png, .pdf or .svg")
    add("--save", type=Path, metavar="MODEL", help="for `cuelex predict` and `cuelex compare`")
    add("--export-mgcv", type=Path, metavar="SCRIPT", help="write an R script, and its data")


def quantiles(text: str) -> list[float]:
    return [float(part) for part in text.split(",")]


def run(args: argparse.Namespace) -> None:
    if args.plot and args.plot.suffix.lower() not in IMAGE_SUFFIXES:
        raise UserError(f"{args.plot}: --plot writes {', '.join(IMAGE_SUFFIXES)}")
    if args.quantile and (args.family != "gaussian" or args.rho):
        raise UserError("--quantile takes neither --family nor --rho")
    if args.ar_start and not args.rho:
        raise UserError("--ar-start needs --rho")
    models = _fit(args)
    results = {}
    for model in models:
        _write_files(model, args, tag=f"-q{model.quantile:g}" if len(models) > 1 else "")
        results[model.quantile] = _as_json(model, args) if args.json else _as_text(model, args)
    if not args.json:
        print(*results.values(), sep="\n\n")
    else:
        print(json.dumps({"quantiles": results} if len(models) > 1 else results.popitem()[1]))


def _fit(args: argparse.Namespace) -> list[Gam]:
    frame = read_model_table(args.table, args.formula, args.weights, args.ar_start)
    settings = {"method": args.method, "weights": args.weights, "select": args.select}
    try:
        if args.quantile:
            return list(quantile_gams(args.formula, frame, args.quantile, **settings).values())
        return [
            gam(args.formula, frame, args.family, rho=args.rho, ar_start=args.ar_start, **settings)
        ]
    except UserError as error:
        raise UserError(f"{args.table}: {error}") from None


def _write_files(model: Gam, args: argparse.Namespace, tag: str) -> None:
    def tagged(path: Path) -> Path:
        return path.with_stem(path.stem + tag)

    if args.save:
        save_model(model, tagged(args.save))
    if args.export_mgcv:
        export_mgcv(model, tagged(args.export_mgcv))
    if args.plot:
        from cuelex.gam.plots import plot_terms

        with atomic(tagged(args.plot)) as partial:
            plot_terms(model).savefig(partial, dpi=150)


def _as_json(model: Gam, args: argparse.Namespace) -> object:
    result = model.to_dict()
    if args.check:
        from cuelex.gam.diagnostics import check_model

        checks = check_model(model)
        result["checks"] = {
            "smooths": json.loads(checks.smooths.to_json(orient="index")),
            "residuals": checks.residuals,
            "pygam": checks.pygam,
        }
    return result


def _as_text(model: Gam, args: argparse.Namespace) -> object:
    if not args.check:
        return model.summary()
    from cuelex.gam.diagnostics import check_model

    checks = check_model(model)
    smooths = [checks.smooths.round(3).to_string()] if len(checks.smooths) else []
    return "\n\n".join([model.summary(), *smooths, checks.describe()])
