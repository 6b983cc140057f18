"""Learning a network's columns or rows a tile at a time, one tile a thread."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from scipy import sparse

from cuelex.errors import UserError
from cuelex.ndl import kernel
from cuelex.ndl.events import Events, Windows
from cuelex.ndl.lanes import ROW_BYTES
from cuelex.ndl.rule import Rule
from cuelex.ndl.steps import Steps, write_steps
from cuelex.text.corpus import BREAK

PRECISIONS = {"double": np.float64, "single": np.float32}
_HUGE_PAGE = 2**21


class Tiles:
    """Events prepared once, from which any part of the network can be learned."""

    def __init__(self, events: Events | Windows, rule: Rule) -> None:
        self.rule = rule
        self.n_cues, self.n_outcomes = len(events.cues), len(events.outcomes)
        self.saliences = rule.saliences(events.cues)
        self.steps: Steps | None = None
        if isinstance(events, Windows) and rule.symmetric and self.saliences is None:
            rule.refuse_divergence(2, 2)
            self.tokens = np.pad(np.asarray(events.tokens, np.int32), 1, constant_values=BREAK)
            self.n_updates = 2 * len(self.tokens), len(self.tokens)
        else:
            general = events.to_events() if isinstance(events, Windows) else events
            self.steps = write_steps(general, rule)
            self.n_updates = len(self.steps.cues), len(self.steps.outcomes)

    def columns(
        self, outcomes: np.ndarray, precision: str = "double", start: np.ndarray | None = None
    ) -> np.ndarray:
        """Cues × outcomes, for at most a tile of distinct outcomes; -1 is one that never occurs."""
        lane_of = np.full(self.n_outcomes + 1, kernel.NO_LANE, dtype=np.uint8)
        lane_of[outcomes] = np.arange(len(outcomes))
        tile = _zeros(self.n_cues, precision)
        used = tile[:, : len(outcomes)]
        if start is not None:
            used[:] = start
        rate, lam = float(self.rule.rates[0]), float(self.rule.lam)
        if self.steps is None:
            kernel.forward_windows(self.tokens, rate, lam, lane_of, tile)
        else:
            kernel.forward(self.steps, self.saliences, lam, lane_of, tile, _zeros(2, precision))
        return used

    def rows(
        self, queries: sparse.csr_array, precision: str = "double"
    ) -> tuple[np.ndarray, np.ndarray]:
        """Outcomes × queries: the activations learned from zero, for at most a tile of queries.

        Also cues × queries: what is left of each query to activate any earlier weights.
        """
        if not self.rule.symmetric:
            raise UserError("unequal rates for present and absent outcomes must run forward")
        remains, losses = _zeros(self.n_cues, precision), _zeros(self.n_outcomes, precision)
        entries = queries.tocoo()
        np.add.at(remains, (entries.col, entries.row), entries.data)
        if self.steps is None:
            kernel.backward_windows(self.tokens, float(self.rule.rates[0]), remains, losses)
        else:
            kernel.backward(self.steps, self.saliences, remains, losses)
        losses *= -self.rule.lam
        losses += 0.0  # no negative zeros
        return losses[:, : queries.shape[0]], remains[:, : queries.shape[0]]

    def cost(self, n_columns: int, n_rows: int) -> tuple[int, int]:
        """The weights that learning so many columns, or so many rows, would update."""
        cues, outcomes = self.n_updates
        return n_columns * cues, n_rows * (cues + outcomes)


def tile_slices(n: int, precision: str = "double") -> list[slice]:
    width = ROW_BYTES // np.dtype(PRECISIONS[precision]).itemsize
    return [slice(first, min(first + width, n)) for first in range(0, n, width)]


def for_each(
    task: Callable[[slice], None],
    parts: list[slice],
    threads: int | None = None,
    progress: str | None = None,
) -> None:
    """Run the task on each part in parallel. `progress` labels a bar, shown on a terminal."""
    from threadpoolctl import threadpool_limits
    from tqdm import tqdm

    if threads is None:
        threads = (
            len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        )
    elif threads < 1:
        raise UserError(f"the number of threads must be at least 1, not {threads}")
    pool = ThreadPoolExecutor(threads)
    hidden = None if progress else True
    try:
        with threadpool_limits(1, "blas"):
            for _ in tqdm(pool.map(task, parts), progress, len(parts), unit="tile", disable=hidden):
                pass
    finally:
        pool.shutdown(cancel_futures=True)


def _zeros(n_rows: int, precision: str) -> np.ndarray:
    """A tile aligned to a cache line or, if it is large, to a huge page."""
    size = n_rows * ROW_BYTES
    alignment = _HUGE_PAGE if size > _HUGE_PAGE // 8 else 64
    raw = np.zeros(size + 2 * alignment, dtype=np.uint8)
    offset = -raw.ctypes.data % alignment
    dtype = np.dtype(PRECISIONS[precision])
    return raw[offset : offset + size].view(dtype).reshape(n_rows, ROW_BYTES // dtype.itemsize)
