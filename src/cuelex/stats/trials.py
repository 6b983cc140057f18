"""Checking, trimming and transforming reaction times, which are always in milliseconds."""

from collections.abc import Callable, Mapping

import numpy as np
import pandas as pd

from cuelex.errors import UserError

TRANSFORMS: dict[str, Callable[[pd.Series], pd.Series]] = {
    "inverse": lambda rt: -1000 / rt,  # negated, so that larger still means slower
    "log": np.log,
    "none": lambda rt: rt,
}
# No one responds this fast, while seconds and logged milliseconds stay far below it.
SHORTEST_PLAUSIBLE_MEDIAN = 30
_LOGICAL = {"TRUE": 1, "FALSE": 0, "1": 1, "0": 0}


def check_rts(rt: pd.Series, source: str = "reaction times") -> None:
    """Refuse times that are zero, negative, infinite or not in milliseconds. Missing ones pass."""
    place = f"{source}, column {rt.name!r}" if rt.name is not None else source
    impossible = rt[(rt <= 0) | np.isinf(rt)]
    if len(impossible):
        raise UserError(
            f"{place}: {len(impossible)} of {len(rt)} times are zero, negative or infinite, the "
            f"first being {impossible.iloc[0]:g}; give milliseconds, and leave the cell empty "
            "where there was no response"
        )
    if rt.notna().any() and rt.median() < SHORTEST_PLAUSIBLE_MEDIAN:
        raise UserError(
            f"{place}: the median is {rt.median():g}, which looks like seconds or logarithms; "
            "give milliseconds"
        )


def transform_rts(
    rt: pd.Series, transform: str = "inverse", source: str = "reaction times"
) -> pd.Series:
    """Checked times as -1000/RT (`inverse`), their natural logarithm (`log`), or as is (`none`)."""
    if transform not in TRANSFORMS:
        raise UserError(f"unknown RT transform {transform!r}: use one of {', '.join(TRANSFORMS)}")
    check_rts(rt, source)
    return TRANSFORMS[transform](rt.astype(float))


def previous_value(trials: pd.DataFrame, column: str, first: object = None) -> pd.Series:
    """`column` on each subject's preceding trial, or `first`. Call it before trimming."""
    ordered = trials.reset_index(drop=True).sort_values("trial", kind="stable")
    previous = ordered.groupby("subject")[column].shift(fill_value=first)
    return previous.sort_index().set_axis(trials.index)


def trim_trials(
    trials: pd.DataFrame,
    *,
    shortest: float | None = None,
    longest: float | None = None,
    before: Mapping[str, pd.Series] | None = None,
    after: Mapping[str, pd.Series] | None = None,
    source: str = "trials",
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The trials kept, and a table of what each step removed (step, removed, percent, left).

    The steps are, in order: those of `before`; errors, if there is a column `correct`; missing
    times in column `rt`; times at or beyond the limits; those of `after`. Each entry of `before`
    and `after` maps a description to a mask of the rows to remove.
    """
    keep = np.ones(len(trials), dtype=bool)
    steps = [("all trials", 0, len(trials))]

    def remove(masks: Mapping[str, pd.Series]) -> None:
        for step, mask in masks.items():
            removed = keep & np.asarray(mask, dtype=bool)
            keep[removed] = False
            if not keep.any():
                raise UserError(f"{source}: no trial is left after removing {step}")
            steps.append((step, int(removed.sum()), int(keep.sum())))

    rt = trials["rt"]
    remove(before or {})
    if "correct" in trials:
        correct = trials["correct"].map(lambda cell: _LOGICAL.get(str(cell).upper(), cell))
        other = correct[keep & correct.notna() & ~correct.isin([0, 1])]
        if len(other):
            raise UserError(
                f"{source}, column 'correct': expected 1 or 0, found {other.tolist()[0]!r}"
            )
        remove({"errors and time-outs": ~correct.isin([1])})
    remove({"missing times": rt.isna()})
    check_rts(rt[keep], source)
    if shortest is not None:
        remove({f"times of {shortest:g} ms or less": rt <= shortest})
    if longest is not None:
        remove({f"times of {longest:g} ms or more": rt >= longest})
    remove(after or {})

    table = pd.DataFrame(steps, columns=["step", "removed", "left"])
    table.insert(2, "percent", 100 * table["removed"] / len(trials))
    return trials[keep].reset_index(drop=True), table
