"""`cuelex gam` from start to finish, and the checks of a fitted model, beside mgcv's."""

import argparse
import sys
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from timing import print_table, time_call, time_command

from cuelex.gam import gam
from cuelex.gam.diagnostics import basis_check, concurvity

FORMULA = "y ~ g + s(x) + te(z, w)"
R_FIT = 'library(mgcv); m <- gam({}, data = read.csv("{}"), method = "REML"); '
R_CHECKS = "cat(system.time({k.check(m); concurvity(m)})[[3]])"


def simulate(n: int) -> pd.DataFrame:
    rng = np.random.default_rng(1)
    x, z, w = rng.random((3, n))
    y = np.sin(5 * x) + np.cos(3 * z * w) + rng.normal(0, 0.5, n)
    return pd.DataFrame({"y": y, "x": x, "z": z, "w": w, "g": rng.choice(["a", "b"], n)}).round(3)


def measure(n: int, path: Path, repeats: int) -> list[tuple[str, float, float]]:
    data = simulate(n)
    data.to_csv(path, index=False)
    fit = R_FIT.format(FORMULA, path)
    commands = (
        [sys.executable, "-m", "cuelex", "gam", path, FORMULA],
        ["Rscript", "-e", fit + "summary(m)"],
    )
    ours, theirs = (min(time_command(one).seconds for _ in range(repeats)) for one in commands)
    model = gam(FORMULA, data)
    checks, _ = time_call(lambda: (basis_check(model), concurvity(model)), repeats=2)
    their_checks = float(time_command(["Rscript", "-e", fit + R_CHECKS]).stdout)
    return [
        (f"Whole command, {n:,} rows", ours, theirs),
        (f"Basis check and concurvity, {n:,} rows", checks, their_checks),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true")
    quick = parser.parse_args().quick
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "data.csv"
        sizes = [500] if quick else [500, 50_000]
        rows = [row for n in sizes for row in measure(n, path, 1 if quick else 2)]
    print_table(
        ["Task", "cuelex (s)", "mgcv (s)", "Ratio"],
        [(task, f"{a:.2f}", f"{b:.2f}", f"{b / a:.1f}×") for task, a, b in rows],
    )


if __name__ == "__main__":
    main()
