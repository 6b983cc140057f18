"""The table of years by patterns, with what was read and written in each."""

import numpy as np
import pandas as pd

from cuelex.io.vectors import Vectors

LOGGED = ("types_in", "all_types_in", "tokens_in", "new_types_in", "known_types_out")


def yearly_table(
    usage: pd.DataFrame, texts: pd.DataFrame, years: pd.Series, vectors: Vectors | None = None
) -> pd.DataFrame:
    """One row for each pattern and each year from the first text to the last.

    A ratio of nothing is missing, as is the centroid distance of a year with no word's vector.
    """
    span = np.arange(years.min(), years.max() + 1)
    tables = []
    for pattern, rows in usage.groupby("pattern"):
        codes, types = pd.factorize(rows["type"])
        counts = np.zeros((2, len(span), len(types)), dtype=int)
        written = (rows["text"].map(texts["role"]) == "written").to_numpy(int)
        np.add.at(counts, (written, rows["text"].map(years) - span[0], codes), rows["tokens"])
        table = _counts(*counts)
        if vectors is not None:
            has = np.array([word in vectors for word in types])
            table["centroid_distance"] = _distances(counts[0][:, has] > 0, vectors.of(types[has]))
        table.insert(0, "year", span)
        table.insert(1, "pattern", pattern)
        tables.append(table)
    return pd.concat(tables, ignore_index=True)


def _counts(read: np.ndarray, written: np.ndarray) -> pd.DataFrame:
    """Both arguments hold tokens, years by types."""
    known, used = read.cumsum(axis=0) > 0, written > 0
    first_used = used & (used.cumsum(axis=0) == 1)
    table = pd.DataFrame(
        {
            "types_in": (read > 0).sum(axis=1),
            "all_types_in": known.sum(axis=1),
            "tokens_in": read.sum(axis=1),
            "hapaxes_in": (read == 1).sum(axis=1),
            "new_types_in": np.diff(known.sum(axis=1), prepend=0),
            "types_out": used.sum(axis=1),
            "known_types_out": (used & known).sum(axis=1),
            "all_known_types_out": ((used & known).cumsum(axis=0) > 0).sum(axis=1),
            "new_types_out": (first_used & ~known).sum(axis=1),
        }
    )
    return table.assign(
        p_narrow=table["hapaxes_in"] / table["tokens_in"],
        p_neo=table["new_types_in"] / table["types_in"],
        recycle_rate=table["all_known_types_out"] / table["all_types_in"],
    )


def _distances(read: np.ndarray, vectors: np.ndarray) -> np.ndarray:
    """For each year, the mean Euclidean distance of its types from the centroid of all so far."""
    distances = np.full(len(read), np.nan)
    for year in np.flatnonzero(read.any(axis=1)):
        centroid = vectors[read[: year + 1].any(axis=0)].mean(axis=0)
        distances[year] = np.linalg.norm(vectors[read[year]] - centroid, axis=1).mean()
    return distances


def regression_rows(table: pd.DataFrame) -> pd.DataFrame:
    """The years in which a pattern was written, with logarithms: log(1 + count), as counts may
    be zero, but for the offset `log_types_out`."""
    rows = table[table["types_out"] > 0].reset_index(drop=True)
    logs = {f"log_{name}": np.log1p(rows[name]) for name in LOGGED}
    return rows.assign(**logs, log_types_out=np.log(rows["types_out"]))
