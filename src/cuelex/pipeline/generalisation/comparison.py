"""Several lexicons side by side, in the order in which theory expects their accuracy to fall."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from cuelex.io.tables import read_table
from cuelex.pipeline.generalisation.accuracy import NULL
from cuelex.pipeline.generalisation.experiment import LEARNERS
from cuelex.pipeline.generalisation.variations import summarise
from cuelex.report.figures import COLOURS, new_figure
from cuelex.report.findings import Findings


def compare_own(findings: Findings, variations: Sequence[Path], names: Sequence[str]) -> None:
    """Each lexicon with its own vectors and cue size, from the folders of `vary_design`."""
    table = summarise(_stack(variations, names, "each_split.tsv"), ["learning", "lexicon"])
    for learning, part in table.groupby("learning"):
        findings.value(f"own_{learning}", part["at1"])
    caption = "Held-out accuracy @1: means over splits, with 95% intervals."
    findings.figure("own", _plot(table, ["learning"]), caption)
    findings.table("own", table.sort_values("learning", kind="stable"), f"{caption} {NULL}")
    for setting in ("ridge", "candidates"):
        cells = _stack(variations, names, f"{setting}.tsv")
        wide = cells.pivot_table(["at1", "null_at1"], ["learning", setting], "lexicon", sort=False)
        columns = {
            f"{name}{suffix}": wide[value, name]
            for name in names
            for value, suffix in (("at1", ""), ("null_at1", " (null)"))
        }
        frame = pd.DataFrame(columns).reset_index().astype({setting: str})
        findings.table(setting, frame, f"Held-out accuracy @1 by {setting}, on the first split.")


def compare_common(findings: Findings, accuracies: Sequence[Path], names: Sequence[str]) -> None:
    """All with one encoder and one cue size, from the tables of `use_common_encoder`."""
    keys = ["learning", "grams"]
    table = summarise(_stack(accuracies, names), [*keys, "lexicon"])
    table = table.sort_values(keys, kind="stable", ignore_index=True)
    for (learning, grams), part in table.groupby(keys):
        findings.value(f"common_{learning}_{grams}", part["at1"])
        findings.value(f"over_null_{learning}_{grams}", part["at1"] - part["null_at1"])
    caption = (
        "Held-out accuracy @1 with the common encoder, each lexicon under its own kind of split: "
        "means over splits, with 95% intervals."
    )
    findings.figure("common", _plot(table, keys), caption)
    findings.table("common", table, f"{caption} {NULL}")


def _stack(paths: Sequence[Path], names: Sequence[str], file: str = "") -> pd.DataFrame:
    tables = [
        read_table(path / file).assign(lexicon=name)
        for path, name in zip(paths, names, strict=True)
    ]
    return pd.concat(tables, ignore_index=True)


def _plot(table: pd.DataFrame, keys: list[str]) -> Figure:
    panels = table.groupby(keys)
    figure, axes = new_figure(
        len(panels) // len(LEARNERS), len(LEARNERS), sharey=True, squeeze=False
    )
    for axis, ((learning, *grams), part) in zip(axes.T.flat, panels, strict=True):
        at = np.arange(len(part))
        spread = [part["at1"] - part["low"], part["high"] - part["at1"]]
        axis.bar(at - 0.2, part["at1"], 0.4, yerr=spread, color=COLOURS[0], label="word vectors")
        axis.bar(
            at + 0.2, part["null_at1"], 0.4, color=COLOURS[-1], label="meaningless n-gram sums"
        )
        axis.set_xticks(at, part["lexicon"])
        axis.set(ylim=(0, 1), title=f"{learning} learning" + "".join(f", {n}-grams" for n in grams))
    for axis in axes[:, 0]:
        axis.set_ylabel("held-out accuracy @1")
    figure.legend(*axes[0, 0].get_legend_handles_labels(), loc="outside lower center", ncols=2)
    return figure
