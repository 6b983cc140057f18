"""The five prime types, and the user's files that name them."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from cuelex.errors import UserError
from cuelex.io.inputs import Input
from cuelex.io.tables import read_table

CONDITIONS = ["unrelated", "synonym", "transparent", "opaque", "form"]
MORPHOLOGICAL = ["transparent", "opaque"]
PAIR = ["prime", "target"]
_OTHER_NAMES = {"semantic": "synonym"}  # the paper uses both


def by_condition(pairs: pd.DataFrame, measure: str) -> dict[str, np.ndarray]:
    """The known values of each condition that has any, in the paper's order."""
    groups = {name: pairs.loc[pairs["condition"] == name, measure].dropna() for name in CONDITIONS}
    return {name: values.to_numpy() for name, values in groups.items() if len(values)}


def as_factor(table: pd.DataFrame, reference: str = "unrelated") -> pd.DataFrame:
    """The table with `condition` coded against `reference`, or else the first type present."""
    present = set(table["condition"])
    levels = [name for name in dict.fromkeys([reference, *CONDITIONS]) if name in present]
    return table.assign(condition=pd.Categorical(table["condition"], levels))


def by_prime_type(coefficients: pd.DataFrame) -> pd.DataFrame:
    """A model's parametric table, with prime types under their own names."""
    renamed = coefficients.rename(index=lambda name: name.removeprefix("condition"))
    return renamed.rename_axis("term")


def read_labelled(
    source: Input,
    text: Sequence[str] = (),
    numbers: Sequence[str] = (),
    optional: Sequence[str] = (),
    conditions: Sequence[str] = CONDITIONS,
) -> pd.DataFrame:
    """A table with prime, target, condition and rating, of which the last may be empty or absent.

    All of `conditions` must occur. Words are put in lower case, however they were shown.
    """
    needed = [*PAIR, "condition"]
    table = read_table(
        source,
        text=[*needed, *text],
        numbers=["rating", *numbers],
        optional=["rating", *optional],
    )
    for column in needed:
        table[column] = table[column].str.strip().str.lower()
    require_filled(table, needed, source)
    table["condition"] = table["condition"].replace(_OTHER_NAMES)
    found = set(table["condition"])
    if unknown := sorted(found - set(CONDITIONS)):
        raise UserError(
            f"{place(source)}, column 'condition': {unknown[0]!r} is none of "
            f"{', '.join(CONDITIONS)}; rename it, and leave out fillers and pseudowords"
        )
    if absent := [name for name in conditions if name not in found]:
        raise UserError(f"{place(source)}, column 'condition': no row is {absent[0]!r}")
    return table if "rating" in table else table.assign(rating=float("nan"))


def distinct_pairs(table: pd.DataFrame, source: Input) -> pd.DataFrame:
    """Each pair once, with its one condition and its mean rating."""
    pairs = table.groupby([*PAIR, "condition"], sort=False, as_index=False)["rating"].mean()
    twice = pairs[pairs.duplicated(PAIR)]
    if len(twice):
        prime, target = twice[PAIR].iloc[0]
        raise UserError(f"{place(source)}: the pair {prime}–{target} has more than one condition")
    return pairs


def require_filled(table: pd.DataFrame, columns: Sequence[str], source: Input) -> None:
    for column in columns:
        empty = (table[column].isna() | table[column].eq("")).to_numpy()
        if empty.any():
            raise UserError(f"{place(source)}, data row {empty.argmax() + 1}: {column} is empty")


def place(source: Input) -> str:
    """The input in a message: the user's file, or its name in the config."""
    own_file = len(source.paths) == 1 and not source.public
    return source.path.name if own_file else f"inputs.{source.name}"
