"""GAMs against mgcv and qgam: fit plus summary, warm and in process. Needs Rscript with both.

The Table 3 design is fitted to simulated data of the same size, so no download is needed.
"""

import argparse
import json
import sys
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from timing import print_table, time_call, time_command

from cuelex.gam import gam, quantile_gams

TABLE_3 = (
    "y ~ voice + pc1 + bigram + age + ratio + neighbours + category + te(frequency, family, by=age)"
    " + s(register) + te(entropy, synsets)"
)
TABLE_8 = (
    'y ~ kind + spelling + te(pc1, pc2) + s(trial, reader, bs="fs", m=1) + s(item, bs="re")'
    ' + s(prime, bs="re") + s(reader, pc2, bs="re")'
)
LARGE = 'y ~ kind + te(pc1, pc2) + s(trial, reader, bs="fs", m=1) + s(item, bs="re")'
QUANTILE = "y ~ age + s(frequency) + s(family) + s(register)"
DECILES = [step / 10 for step in range(1, 10)]
PEER = """
suppressMessages({{library(mgcv); library(qgam)}})
d <- read.csv(commandArgs(TRUE)[1], stringsAsFactors = TRUE)
invisible(summary(gam(y ~ s(pc1), data = d[1:200, ])))
seconds <- system.time(capture.output({{ {code} }}))[["elapsed"]]
cat(jsonlite::toJSON(list(seconds = seconds, fitted = as.vector(fitted)), digits = 8))
"""


def words(count):
    rng = np.random.default_rng(1)
    names = ["pc1", "bigram", "ratio", "neighbours", "frequency", "family", "register", "entropy"]
    items = pd.DataFrame(rng.normal(size=(count, 9)), columns=[*names, "synsets"])
    items["voice"] = rng.choice(["voiced", "voiceless"], count)
    items["category"] = rng.choice(["noun", "verb"], count)
    data = pd.concat([items.assign(age="old"), items.assign(age="young")], ignore_index=True)
    young = data.age == "young"
    surface = np.tanh(data.frequency + data.family / 3) * (0.08 + 0.03 * young)
    signal = 0.015 * np.sin(2 * data.register) - surface - 0.3 * young - 0.01 * data.entropy
    return data.assign(y=signal + rng.gamma(8, 0.04, len(data)))


def trials(count, readers, items):
    rng = np.random.default_rng(2)
    reader = np.arange(count) % readers
    trial = np.arange(count) // readers
    item = np.concatenate([rng.permutation(items) for _ in range(count // items + 1)])[:count]
    item = rng.permutation(item)
    related = rng.integers(2, size=count)
    pc1, pc2 = rng.normal(size=(2, items))[:, item]
    phase, size, level, slope, spelling = rng.normal(size=(5, readers))[:, reader]
    y = 0.08 * size * np.sin(4 * trial / trial.max() + 2 * phase) + 0.2 * level + 0.02 * slope * pc2
    y += 0.05 * np.tanh(pc1 - pc2) + rng.normal(0, 0.06, items)[item] - 0.03 * related
    y += rng.normal(0, 0.03, 2 * items)[2 * item + related] + rng.normal(0, 0.25, count)
    labels = {"reader": reader, "item": item, "prime": 2 * item + related, "kind": related}
    columns = {name: np.char.add(name[0], codes.astype(str)) for name, codes in labels.items()}
    return pd.DataFrame(columns).assign(y=y, trial=trial, pc1=pc1, pc2=pc2, spelling=spelling)


def fit(formula, data, method="REML"):
    model = gam(formula, data, method=method)
    model.summary()
    return model.fitted


def deciles(data):
    models = quantile_gams(QUANTILE, data, DECILES)
    for model in models.values():
        model.summary()
    return np.concatenate([model.fitted for model in models.values()])


def compare(name, target, data, ours, code, repeats):
    seconds, fitted = time_call(lambda: ours(data), repeats)
    with tempfile.TemporaryDirectory() as folder:
        table, script = Path(folder, "data.csv"), Path(folder, "peer.R")
        data.to_csv(table, index=False)
        script.write_text(PEER.format(code=code))
        peer = json.loads(time_command(["Rscript", script, table]).stdout)
    gap = np.abs(fitted - peer["fitted"]).max() / data.y.std()
    theirs = peer["seconds"][0]
    return (
        name,
        f"{theirs:.2f} s",
        f"{seconds:.2f} s",
        f"{theirs / seconds:.0f}×",
        target,
        f"{gap:.3%}",
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="small sizes")
    parser.add_argument("--large-only", action="store_true", help="only fit the largest model")
    args = parser.parse_args()
    size = (20_000, 40, 200) if args.quick else (200_000, 200, 2000)
    if args.large_only:
        data = trials(*size)
        print(time_call(lambda: fit(LARGE, data))[0])
        return
    lexicon = words(500 if args.quick else 2284)
    priming = trials(1360, 40, 20) if args.quick else trials(5783, 170, 38)
    single = "m <- {}; s <- summary(m); fitted <- fitted(m)"
    rows = [
        compare(
            f"Table 3 design, {len(lexicon):,} rows, against gam",
            "5×",
            lexicon,
            lambda data: fit(TABLE_3, data, "ML"),
            single.format(f'gam({TABLE_3}, data = d, method = "ML")'),
            3,
        ),
        compare(
            f"Table 8 design, {len(priming):,} trials, against bam(discrete=TRUE)",
            "10×",
            priming,
            lambda data: fit(TABLE_8, data),
            single.format(f"bam({TABLE_8}, data = d, discrete = TRUE)"),
            3,
        ),
        compare(
            f"Nine deciles, {len(lexicon):,} rows, against mqgam",
            "5×",
            lexicon,
            deciles,
            f"q <- (1:9) / 10; m <- mqgam({QUANTILE}, d, q); s <- qdo(m, q, summary); "
            "fitted <- unlist(qdo(m, q, stats::fitted))",
            2,
        ),
    ]
    run = time_command([sys.executable, __file__, "--large-only", *["--quick"] * args.quick])
    name = "{:,} trials, {} readers' factor smooths, {:,} items".format(*size)
    rows.append(
        (name, "", f"{float(run.stdout):.1f} s, {run.peak_gb:.1f} GB", "", "60 s, 4 GB", "")
    )
    print_table(["Model", "R", "cuelex", "Speed-up", "Target", "Largest gap in fit (of SD)"], rows)


if __name__ == "__main__":
    main()
