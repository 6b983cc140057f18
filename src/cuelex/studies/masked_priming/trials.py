"""An experiment's trials in one layout, from the public analogue or from the user's table."""

from dataclasses import dataclass

import pandas as pd

from cuelex.errors import UserError
from cuelex.io.inputs import Input
from cuelex.io.masked_priming import authors_exclusions, read_masked_priming
from cuelex.io.tables import read_table
from cuelex.stats.trials import previous_value

DECOMPOSABLE = ["exhaustive", "partial"]
_ITEM_TYPES = {"opaque": "exhaustive", "orthographic": "partial"}


@dataclass(frozen=True)
class Experiment:
    trials: pd.DataFrame
    """Untrimmed, with `prime_type`; in the analogue also `item_type`, a property of the target."""
    excluded: dict[str, pd.Series]
    """The rows that are no part of the design, by reason."""
    source: str

    @property
    def critical(self) -> pd.DataFrame:
        return self.trials[~pd.DataFrame(self.excluded).any(axis=1)]


def read_experiment(source: Input, baseline: str) -> Experiment:
    """`baseline` is the control condition: unrelated or identity."""
    return _read_analogue(source) if source.public else _read_own(source, baseline)


def _read_analogue(source: Input) -> Experiment:
    trials = read_masked_priming(source.paths)
    excluded = authors_exclusions(trials)
    excluded["transparent items"] = trials["item_type"] == "transparent"
    trials["item_type"] = trials["item_type"].map(_ITEM_TYPES)
    trials["prime_type"] = trials["item_type"].mask(trials["relatedness"] != "related", "unrelated")
    return Experiment(trials, excluded, source.name)


def _read_own(source: Input, baseline: str) -> Experiment:
    name = ", ".join(map(str, source.paths))
    trials = read_table(
        source,
        text=["subject", "prime", "target", "prime_type", "previous_target", "experiment"],
        numbers=["trial", "rt", "spelling", "vocabulary"],
        infer=["correct"],
        optional=["previous_target", "experiment"] + ["vocabulary"] * (baseline == "unrelated"),
    )
    for column in trials.columns.intersection(["prime", "target", "prime_type", "previous_target"]):
        trials[column] = trials[column].str.lower()
    kinds = trials["prime_type"].fillna("filler")
    empty = trials.isna()
    empty.loc[kinds == "filler", "prime"] = False
    for column in empty.columns.intersection(["subject", "trial", "target", "prime", "experiment"]):
        for row in trials.index[empty[column]]:
            raise UserError(f"{name}: row {row + 1} has no {column}")
    for _, row in trials[trials.duplicated(["subject", "trial"])].iterrows():
        raise UserError(f"{name}: subject {row['subject']} has trial {row['trial']:g} twice")

    levels = [baseline, *DECOMPOSABLE]
    if set(kinds) - {"filler"} != set(levels):
        raise UserError(
            f"{name}, column 'prime_type': expected each of {', '.join(levels)}, and otherwise "
            f"only filler; found {', '.join(sorted(set(kinds)))}"
        )
    if "previous_target" not in trials:
        trials["previous_target"] = previous_value(trials, "target")
    trials["previous_target"] = trials["previous_target"].fillna("(none)")
    return Experiment(trials, {"fillers and nonwords": kinds == "filler"}, name)
