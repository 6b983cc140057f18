"""Joining tables without silently losing or multiplying rows."""

from collections.abc import Sequence
from dataclasses import dataclass

import pandas as pd

from cuelex.errors import UserError


@dataclass(frozen=True)
class Loss:
    """What a join dropped; `str()` gives the sentence for the report."""

    left: str
    right: str
    rows: int
    lost_rows: int
    lost_keys: list[str]

    def __str__(self) -> str:
        start = f"Joining {self.left} with {self.right} kept"
        if not self.lost_rows:
            return f"{start} all {self.rows:,} rows."
        examples = ", ".join(self.lost_keys[:8]) + (", …" if len(self.lost_keys) > 8 else "")
        return (
            f"{start} {self.rows - self.lost_rows:,} of {self.rows:,} rows; "
            f"{len(self.lost_keys):,} keys had no match ({examples})."
        )


def join(
    left: pd.DataFrame, right: pd.DataFrame, on: str | Sequence[str], names: tuple[str, str]
) -> tuple[pd.DataFrame, Loss]:
    """Add the columns of `right`, one row a key, to the rows of `left` that have a match."""
    keys = [on] if isinstance(on, str) else list(on)
    right = right.dropna(subset=keys)
    if repeated := _distinct(right.loc[right.duplicated(keys), keys]):
        raise UserError(
            f"{names[1]}: {' and '.join(keys)} '{repeated[0]}' occurs more than once "
            f"({len(repeated):,} such keys), so it cannot be joined with {names[0]}"
        )
    if shared := sorted(set(left.columns) & set(right.columns) - set(keys)):
        raise UserError(f"{names[0]} and {names[1]} both have a column '{shared[0]}': rename one")
    merged = left.merge(right, on=keys, how="left", indicator=True)
    matched = merged.pop("_merge") == "both"
    if not matched.any():
        raise UserError(f"{names[0]} and {names[1]} have no {' and '.join(keys)} in common")
    loss = Loss(*names, len(left), int((~matched).sum()), _distinct(merged.loc[~matched, keys]))
    kept = merged[matched].reset_index(drop=True)
    return kept.astype(right.drop(columns=keys).dtypes.to_dict()), loss


def _distinct(keys: pd.DataFrame) -> list[str]:
    return [" ".join(map(str, key)) for key in keys.drop_duplicates().itertuples(index=False)]
