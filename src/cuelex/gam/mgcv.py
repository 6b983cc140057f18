"""A fitted model as an R script that fits the same model with mgcv or qgam."""

import json
from collections.abc import Iterable

import numpy as np
import pandas as pd

from cuelex.gam import Gam
from cuelex.gam.expressions import Node
from cuelex.gam.grids import prior_weights
from cuelex.gam.variables import Coding, Variables

_WEIGHTS, _STARTS = ".weights", ".ar_start"


def mgcv_script(model: Gam, data_file: str) -> tuple[str, pd.DataFrame]:
    """The script, and the table that it expects as a CSV file beside it.

    Factors are numbered in the table and named in the script, so no word can be misread.
    """
    data = model.data.reset_index(drop=True)
    lines = [
        "# Written by cuelex. Run it in the folder that holds it and its data.",
        f"# cuelex found: n = {model.n}, {model.method} = {model.score:.4f}, edf = {model.edf:.3f}",
        f"library({'mgcv' if model.quantile is None else 'qgam'})",
        f'd <- read.csv({_text(data_file)}, check.names = FALSE, encoding = "UTF-8")',
    ]
    columns = Variables(model.data, Coding())
    for name in model.data:
        node, here = Node("name", name), f"d[[{_text(name)}]]"
        values = columns.evaluate(node)
        if isinstance(values, pd.Categorical):
            columns.learn([node])
            data[name] = values.codes + 1
            labels = _vector(map(_text, columns.levels(node)))
            kind = "ordered" if values.ordered else "factor"
            lines.append(f"{here} <- {kind}({here}, labels = {labels})")
        elif values.dtype == bool:
            data[name] = values.astype(int)
            lines.append(f"{here} <- {here} == 1")

    options = {"data": "d"}
    if np.any((weights := prior_weights(model)) != 1):
        data[_WEIGHTS] = weights
        options["weights"] = _WEIGHTS if model.quantile is None else f"d${_WEIGHTS}"
    if model.select:
        options["select"] = "TRUE"

    if model.quantile is not None:
        passed = _arguments({name: code for name, code in options.items() if name != "data"})
        function, options = "qgam", {"data": "d", "qu": repr(model.quantile)}
        options |= {"argGam": f"list({passed})"} if passed else {}
    else:
        function = "bam" if model.rho else "gam"
        options |= {"family": model.family, "method": _text(model.method)}
    if model.rho:
        data[_STARTS] = model.ar_start.astype(int)
        options |= {"rho": repr(model.rho), "AR.start": f"{_STARTS} == 1"}
        if model.method == "REML":  # with several series, bam's "REML" score is off by a constant
            options["method"] = '"fREML"'
    formula = " ".join(model.formula.split())
    lines += [f"m <- {function}({formula},\n  {_arguments(options)})", "print(summary(m))"]
    return "\n".join(lines) + "\n", data


def _text(value: object) -> str:
    return json.dumps(str(value), ensure_ascii=False)


def _vector(items: Iterable[str]) -> str:
    """Over several lines, since R's console cuts long ones."""
    codes = list(items)
    rows = (", ".join(codes[at : at + 6]) for at in range(0, len(codes), 6))
    return "c(" + ",\n  ".join(rows) + ")"


def _arguments(options: dict[str, str]) -> str:
    return ", ".join(f"{name} = {code}" for name, code in options.items())
