"""Rescorla-Wagner learning, in whichever direction is cheaper."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import TypeGuard

import numpy as np
from numba import njit

from cuelex.errors import UserError
from cuelex.limits import require_memory
from cuelex.ndl.events import Events, Windows, unit_rows
from cuelex.ndl.redundancy import add_up, redundant_cues
from cuelex.ndl.rule import Rule
from cuelex.ndl.tiles import Tiles, for_each, tile_slices
from cuelex.ndl.weights import Queries, Weights, positions, query_matrix

DIRECTIONS = ("auto", "forward", "backward")
_PRODUCTS_PER_UPDATE = 4  # a matrix product does about so many in the time of one weight update
_UPDATES_PER_SEARCH = 100_000  # from so many for each cue of each type, the search pays

_Runner = Callable[[Callable[[slice], None], list[slice]], None]


def learn(
    events: Events | Windows,
    rule: Rule | None = None,
    *,
    outcomes: Iterable[str] | None = None,
    start: Weights | None = None,
    direction: str = "auto",
    threads: int | None = None,
    progress: bool = False,
) -> Weights:
    """The weights after all events, from zero or continuing from `start`.

    `outcomes` restricts the result to those; their weights are the same as in the whole network.
    """
    rule = rule or Rule()
    if direction not in DIRECTIONS:
        raise UserError(f"the direction must be one of {', '.join(DIRECTIONS)}, not {direction!r}")
    earlier = start or Weights(np.zeros((0, 0)), [], [])
    cues = list(dict.fromkeys([*events.cues, *earlier.cues]))
    names = list(
        dict.fromkeys([*events.outcomes, *earlier.outcomes] if outcomes is None else outcomes)
    )
    require_memory(
        8 * len(names) * len(cues) + earlier.values.nbytes,
        f"a matrix of {len(names):,} outcomes × {len(cues):,} cues",
        "learn only the outcomes that you need, or their measures, which need no matrix",
    )
    tiles = Tiles(events, rule)
    wanted, n_cues = positions(names, events.outcomes), len(events.cues)
    values = np.zeros((len(names), len(cues)))
    if start is not None:
        columns = positions(start.cues, cues)
        for row, source in enumerate(positions(names, start.outcomes)):
            if source >= 0:
                values[row, columns] = start.values[source]

    label = "learning" if progress else None
    if direction == "auto":
        direction = _cheaper(tiles, len(names), start is not None)
    run = partial(for_each, threads=threads, progress=label)
    if direction == "forward":
        _learn_forward(tiles, wanted, values[:, :n_cues], start is not None, run)
    elif start is None and _worth_reducing(events, tiles):
        redundant, sums = redundant_cues(events.cue_matrix)
        _learn_backward(
            tiles, wanted, np.setdiff1d(np.arange(n_cues), redundant), values, None, run
        )
        parts = sums.indptr, sums.indices, sums.data
        for_each(
            lambda part: add_up(values[part], redundant, *parts), tile_slices(len(names)), threads
        )
    else:
        before = None if start is None else values[:, :n_cues].copy()
        _learn_backward(tiles, wanted, np.arange(n_cues), values, before, run)
    return Weights(values, names, cues, _record(rule, len(events), earlier.record))


def learn_activations(
    events: Events | Windows,
    queries: Queries,
    rule: Rule | None = None,
    *,
    threads: int | None = None,
) -> np.ndarray:
    """Queries × outcomes: `learn(events, rule).activations(queries)`, with no weight matrix."""
    rule = rule or Rule()
    matrix = query_matrix(queries, events.cues)
    shape = matrix.shape[0], len(events.outcomes)
    what = f"activations of {shape[1]:,} outcomes for {shape[0]:,} queries"
    require_memory(8 * shape[0] * shape[1], what, "ask for fewer at a time")
    tiles, activations = Tiles(events, rule), np.empty(shape)

    def learn_rows(part: slice) -> None:
        activations[part] = tiles.rows(matrix[part])[0].T

    def learn_columns(part: slice) -> None:
        activations[:, part] = matrix @ tiles.columns(np.arange(part.start, part.stop))

    forward, backward = tiles.cost(shape[1], shape[0])
    if rule.symmetric and backward < forward:
        for_each(learn_rows, tile_slices(shape[0]), threads)
    else:
        for_each(learn_columns, tile_slices(shape[1]), threads)
    return activations


def _learn_forward(
    tiles: Tiles, outcomes: np.ndarray, values: np.ndarray, continuing: bool, run: _Runner
) -> None:
    def task(part: slice) -> None:
        values[part] = tiles.columns(outcomes[part], start=values[part].T if continuing else None).T

    run(task, tile_slices(len(outcomes)))


def _learn_backward(
    tiles: Tiles,
    outcomes: np.ndarray,
    cues: np.ndarray,
    values: np.ndarray,
    before: np.ndarray | None,
    run: _Runner,
) -> None:
    def task(part: slice) -> None:
        learned, remains = tiles.rows(unit_rows(cues[part], tiles.n_cues))
        _place(learned, outcomes, cues[part], values)
        if before is not None:
            values[:, cues[part]] += before @ remains

    run(task, tile_slices(len(cues)))


@njit(cache=True, nogil=True)
def _place(learned: np.ndarray, outcomes: np.ndarray, cues: np.ndarray, values: np.ndarray) -> None:
    """`values[:, cues] = learned[outcomes]`, several times faster; outcome -1 gives zeros."""
    for row in range(len(outcomes)):
        outcome = outcomes[row]
        for lane in range(len(cues)):
            values[row, cues[lane]] = learned[outcome, lane] if outcome >= 0 else 0.0


def _worth_reducing(events: Events | Windows, tiles: Tiles) -> TypeGuard[Events]:
    """Whether to look for redundant cues, which are about a seventh of a lexicon's trigrams."""
    if not isinstance(events, Events) or tiles.saliences is not None:
        return False
    return tiles.cost(0, tiles.n_cues)[1] > _UPDATES_PER_SEARCH * events.cue_matrix.nnz


def _cheaper(tiles: Tiles, n_outcomes: int, continuing: bool) -> str:
    forward, backward = tiles.cost(n_outcomes, tiles.n_cues)
    if continuing:
        backward += n_outcomes * tiles.n_cues**2 // _PRODUCTS_PER_UPDATE
    return "backward" if tiles.rule.symmetric and backward < forward else "forward"


def _record(rule: Rule, n_events: int, earlier: dict[str, str]) -> dict[str, str]:
    """The settings under pyndl's names, with a bar between successive rounds of learning."""
    absent = rule.rate if rule.rate_absent is None else rule.rate_absent
    settings = {
        "number_events": n_events,
        "alpha": "varying" if isinstance(rule.alpha, Mapping) else rule.alpha,
        "betas": (rule.rate, absent),
        "lambda": rule.lam,
    }
    return {
        key: f"{earlier[key]} | {value}" if key in earlier else str(value)
        for key, value in settings.items()
    }
