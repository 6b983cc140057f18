"""When the texts were read, and which words were new when they were written."""

import numpy as np
import pandas as pd


def earliest_years(texts: pd.DataFrame) -> pd.Series:
    """Each text's year with nothing drawn: its `year_read` if given, or else its publication."""
    given = texts["year_read"].where(texts["role"] == "read")
    return given.fillna(texts["published"]).astype(int)


def undated(texts: pd.DataFrame) -> pd.Series:
    return (texts["role"] == "read") & texts["year_read"].isna()


def drawn_years(texts: pd.DataFrame, dates: dict[str, int], draw: int = 0) -> pd.Series:
    """As `earliest_years`, but an undated reading gets any year that is possible, all equally
    likely: from `dates["first"]`, or its publication if that is later, to `dates["last"]`."""
    first = np.maximum(texts["published"], dates["first"])
    choices = np.maximum(dates["last"] - first, 0) + 1
    chance = np.random.default_rng([dates["seed"], draw]).random(len(texts))
    return earliest_years(texts).mask(undated(texts), first + (chance * choices).astype(int))


def draws(texts: pd.DataFrame, dates: dict[str, int]) -> list[pd.Series]:
    """The years of every draw; there is one if all readings are dated."""
    count = dates["draws"] if undated(texts).any() else 1
    return [drawn_years(texts, dates, draw) for draw in range(count)]


def first_uses(usage: pd.DataFrame, texts: pd.DataFrame, years: pd.Series) -> pd.DataFrame:
    """For each pattern and type, the first year it was `read` and `written`, and if it was `new`.

    A year's reading counts as coming before that year's writing.
    """
    dated = usage.assign(year=usage["text"].map(years), role=usage["text"].map(texts["role"]))
    first = dated.groupby(["pattern", "type", "role"])["year"].min().unstack("role")
    first = first.reindex(columns=["read", "written"]).rename_axis(columns=None).reset_index()
    return first.assign(new=first["written"] < first["read"].fillna(np.inf))
