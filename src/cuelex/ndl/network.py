"""A network whose rows and columns are learned as they are asked for, or read from weights."""

from collections.abc import Callable
from functools import cached_property

import numpy as np
from scipy import sparse

from cuelex.errors import UserError
from cuelex.ndl.events import Events, Windows
from cuelex.ndl.rule import Rule
from cuelex.ndl.tiles import PRECISIONS, Tiles, for_each, tile_slices
from cuelex.ndl.weights import Weights
from cuelex.text.corpus import tally

MOST_EVENTS_IN_DOUBLE = 2_000_000

Visitor = Callable[[slice, np.ndarray], None]


class Network:
    """What the measures read. From events it never holds more than a tile of weights a thread.

    `precision` is `double`, `single` (twice as fast) or `auto`: single above two million events.
    """

    def __init__(
        self,
        source: Events | Windows | Weights,
        rule: Rule | None = None,
        *,
        precision: str = "auto",
        threads: int | None = None,
        progress: bool = False,
    ) -> None:
        if precision not in ("auto", *PRECISIONS):
            raise UserError(f"the precision must be auto, double or single, not {precision!r}")
        self.cues, self.outcomes = source.cues, source.outcomes
        self.threads, self.progress = threads, progress
        self.frequencies: np.ndarray | None = None  # of the outcomes; saved weights have none
        self._source: Weights | Tiles
        if isinstance(source, Weights):
            self._source, self.precision = source, "double"
            return
        if precision == "auto":
            precision = "double" if len(source) <= MOST_EVENTS_IN_DOUBLE else "single"
        self._source, self.precision = Tiles(source, rule or Rule()), precision
        if isinstance(source, Windows):
            self.frequencies = tally(source.tokens, len(source.words))
        else:
            self.frequencies = np.rint(source.type_counts() @ source.outcome_matrix).astype(int)

    @cached_property
    def ranking(self) -> np.ndarray:
        """The outcomes from most to least frequent or, lacking frequencies, by their prior."""
        if isinstance(self._source, Weights):
            strength = np.array([np.abs(column).sum() for column in self._source.values])
        else:
            strength = np.asarray(self.frequencies)
        return np.argsort(-strength, kind="stable")

    def visit_columns(self, outcomes: np.ndarray, visit: Visitor, label: str) -> None:
        """Call `visit(part, cues × outcomes[part])` for parts of these distinct outcomes."""

        def task(part: slice) -> None:
            if isinstance(self._source, Weights):
                visit(part, self._source.values[outcomes[part]].T)
            else:
                visit(part, self._source.columns(outcomes[part], self.precision))

        self._run(task, len(outcomes), label)

    def visit_rows(self, queries: sparse.csr_array, visit: Visitor, label: str) -> None:
        """Call `visit(part, outcomes × queries[part])` with the activations of parts of queries."""

        def task(part: slice) -> None:
            if isinstance(self._source, Weights):
                visit(part, self._source.activations(queries[part]).T)
            else:
                visit(part, self._source.rows(queries[part], self.precision)[0])

        self._run(task, queries.shape[0], label)

    def _run(self, task: Callable[[slice], None], n: int, label: str) -> None:
        parts = tile_slices(n, self.precision)
        for_each(task, parts, self.threads, label if self.progress else None)
