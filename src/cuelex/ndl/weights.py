"""A learned network."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeAlias

import numpy as np
from scipy import sparse

from cuelex.errors import UserError
from cuelex.ndl.events import incidence, unit_rows

if TYPE_CHECKING:
    import pandas as pd

Queries: TypeAlias = sparse.csr_array | Sequence[Iterable[str]]


@dataclass(frozen=True, eq=False)
class Weights:
    """`values[j, i]` is the weight from `cues[i]` to `outcomes[j]`; `record` says how it arose."""

    values: np.ndarray
    outcomes: list[str]
    cues: list[str]
    record: dict[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.values.shape != (len(self.outcomes), len(self.cues)):
            raise UserError("weights need one row an outcome and one column a cue")

    def to_frame(self) -> "pd.DataFrame":
        """Cues in rows and outcomes in columns, as the papers print them."""
        import pandas as pd

        return pd.DataFrame(self.values.T, index=self.cues, columns=self.outcomes, copy=False)

    def activations(self, queries: Queries) -> np.ndarray:
        """Queries × outcomes. A query is a list of cues, or a row of a matrix over `cues`."""
        matrix = query_matrix(queries, self.cues)
        used = np.unique(matrix.indices)
        return matrix[:, used] @ self.values.T[used]


def positions(names: Iterable[str], vocabulary: Sequence[str]) -> np.ndarray:
    """Where each name is in the vocabulary, or -1."""
    index = {name: i for i, name in enumerate(vocabulary)}
    return np.array([index.get(name, -1) for name in names], dtype=np.int64)


def query_matrix(queries: Queries, cues: Sequence[str]) -> sparse.csr_array:
    """Queries × cues. A cue that the network has never met has no weights, and adds nothing."""
    if isinstance(queries, Sequence):
        names, own = incidence(queries)
        return own @ unit_rows(positions(names, cues), len(cues))
    if queries.shape[1] != len(cues):
        raise UserError(f"the queries have {queries.shape[1]:,} columns for {len(cues):,} cues")
    return sparse.csr_array(queries)
