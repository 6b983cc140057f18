"""Learning events, stored as a sequence of type ids with one cue and outcome list per type."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import Self

import numpy as np
from numpy.typing import ArrayLike
from scipy import sparse

from cuelex.errors import UserError
from cuelex.limits import require_memory
from cuelex.text.corpus import BREAK, tally

BACKGROUND = "<background>"

Event = tuple[list[str], list[str]]


@dataclass(frozen=True, eq=False)
class Events:
    """Step t presents type `order[t]`, `repeats[t]` times in a row (once if `repeats` is None).

    `cue_matrix` (types × cues) and `outcome_matrix` (types × outcomes) hold ones.
    """

    cues: list[str]
    outcomes: list[str]
    cue_matrix: sparse.csr_array
    outcome_matrix: sparse.csr_array
    order: np.ndarray
    repeats: np.ndarray | None = None

    def __post_init__(self) -> None:
        # The kernel does not check its indices.
        n_types = self.cue_matrix.shape[0]
        shapes = (n_types, len(self.cues)), (n_types, len(self.outcomes))
        if (self.cue_matrix.shape, self.outcome_matrix.shape) != shapes:
            raise UserError("the cue and outcome matrices need a row a type and a column a name")
        if len(self.order) and not 0 <= self.order.min() <= self.order.max() < n_types:
            raise UserError(f"the order of events names a type outside 0 to {n_types - 1}")
        if self.repeats is not None and (
            len(self.repeats) != len(self.order) or (self.repeats < 0).any()
        ):
            raise UserError("every event needs one count, of zero or more")

    @classmethod
    def from_lists(
        cls,
        events: Iterable[tuple[Iterable[str], Iterable[str]]],
        order: ArrayLike | None = None,
        repeats: ArrayLike | None = None,
    ) -> Self:
        """From (cues, outcomes) pairs, presented as listed or as indexed by `order`."""
        pairs = list(events)
        cues, cue_matrix = incidence([pair[0] for pair in pairs])
        outcomes, outcome_matrix = incidence([pair[1] for pair in pairs])
        counts = None if repeats is None else np.asarray(repeats, dtype=np.int64)
        return cls(cues, outcomes, cue_matrix, outcome_matrix, _order(order, len(pairs)), counts)

    @classmethod
    def from_words(
        cls,
        words: Sequence[str | Sequence[str]],
        order: ArrayLike | None = None,
        n: int = 3,
        outcomes: Sequence[str | Iterable[str]] | None = None,
    ) -> Self:
        """Each word's n-grams predict the word (G2L), or its entry in `outcomes`."""
        from cuelex.text.ngrams import cue_matrix

        forms = cue_matrix(words, n)
        if outcomes is None:
            outcomes = [word if isinstance(word, str) else ".".join(word) for word in words]
        names, outcome_matrix = incidence(outcomes)
        return cls(forms.cues, names, forms.matrix, outcome_matrix, _order(order, len(words)))

    def with_background(self, name: str = BACKGROUND) -> Self:
        """The same events with one more cue, present in all of them."""
        if name in self.cues:
            raise UserError(f"the background cue {name!r} is already a cue of these events")
        always = sparse.csr_array(np.ones((self.cue_matrix.shape[0], 1)))
        matrix = sparse.hstack([self.cue_matrix, always], format="csr")
        return replace(self, cues=[*self.cues, name], cue_matrix=matrix)

    def compacted(self) -> Self:
        """The same events, without the cues and outcomes that none of them presents."""
        presented = self.type_counts() > 0
        cues, outcomes = (
            np.flatnonzero(presented @ matrix) for matrix in (self.cue_matrix, self.outcome_matrix)
        )
        return replace(
            self,
            cues=[self.cues[i] for i in cues],
            outcomes=[self.outcomes[j] for j in outcomes],
            cue_matrix=self.cue_matrix[:, cues],
            outcome_matrix=self.outcome_matrix[:, outcomes],
        )

    def type_counts(self) -> np.ndarray:
        """How often each type is presented."""
        return tally(self.order, self.cue_matrix.shape[0], self.repeats)

    def expanded_order(self) -> np.ndarray:
        """The type of every single event, with repeats written out."""
        return self.order if self.repeats is None else np.repeat(self.order, self.repeats)

    def __len__(self) -> int:
        return len(self.order) if self.repeats is None else int(self.repeats.sum())

    def __getitem__(self, part: slice) -> Self:
        return replace(self, order=self.expanded_order()[part], repeats=None)

    def __iter__(self) -> Iterator[Event]:
        for row in self.expanded_order():
            yield (
                _names(self.cue_matrix, row, self.cues),
                _names(self.outcome_matrix, row, self.outcomes),
            )


@dataclass(frozen=True, eq=False)
class Windows:
    """Events in which each word of a text is predicted by its two neighbours (L2L).

    `tokens` indexes `words`, with `BREAK` between passages. No window crosses a break: the first
    and last word of a passage have one cue.
    """

    words: list[str]
    tokens: np.ndarray

    def __post_init__(self) -> None:
        if self.tokens.min(initial=0) < BREAK or self.tokens.max(initial=BREAK) >= len(self.words):
            raise UserError(f"the tokens name a word outside 0 to {len(self.words) - 1}")

    @property
    def cues(self) -> list[str]:
        return self.words

    @property
    def outcomes(self) -> list[str]:
        return self.words

    def to_events(self) -> Events:
        """The same events in the general form, which takes far more memory."""
        require_memory(100 * len(self.tokens), f"{len(self):,} separate events", "use fewer words")
        padded = np.pad(self.tokens, 1, constant_values=BREAK)
        centres = np.flatnonzero(padded != BREAK)
        left, right = padded[centres - 1], padded[centres + 1]
        right[right == left] = BREAK
        n = len(self.words)
        cues = unit_rows(left, n) + unit_rows(right, n)
        order = _order(None, len(centres))
        return Events(self.words, self.words, cues, unit_rows(padded[centres], n), order)

    def with_background(self, name: str = BACKGROUND) -> Events:
        return self.to_events().with_background(name)

    def __len__(self) -> int:
        return int(np.count_nonzero(self.tokens != BREAK))

    def __iter__(self) -> Iterator[Event]:
        padded = [BREAK, *self.tokens.tolist(), BREAK]
        for left, centre, right in zip(padded, padded[1:], padded[2:], strict=False):
            if centre != BREAK:
                flanks = dict.fromkeys(word for word in (left, right) if word != BREAK)
                yield [self.words[word] for word in flanks], [self.words[centre]]


def incidence(groups: Sequence[str | Iterable[str]]) -> tuple[list[str], sparse.csr_array]:
    """The names in order of first occurrence, and a groups × names matrix of ones.

    A lone string is a group of one, and a name repeated within a group counts once.
    """
    lists = [(group,) if isinstance(group, str) else dict.fromkeys(group) for group in groups]
    position = {name: i for i, name in enumerate(dict.fromkeys(chain.from_iterable(lists)))}
    indices = np.fromiter(map(position.__getitem__, chain.from_iterable(lists)), dtype=np.int32)
    indptr = np.cumsum([0, *map(len, lists)], dtype=np.int32)
    shape = (len(lists), len(position))
    return list(position), sparse.csr_array((np.ones(len(indices)), indices, indptr), shape=shape)


def unit_rows(columns: np.ndarray, width: int) -> sparse.csr_array:
    """A matrix with a 1 in the given column of each row, and an empty row for -1."""
    rows = np.flatnonzero(columns >= 0)
    entries = np.ones(len(rows)), (rows, columns[rows])
    return sparse.csr_array(entries, shape=(len(columns), width))


def _order(order: ArrayLike | None, n_types: int) -> np.ndarray:
    return np.arange(n_types, dtype=np.int32) if order is None else np.asarray(order, np.int32)


def _names(matrix: sparse.csr_array, row: int, names: list[str]) -> list[str]:
    return [names[j] for j in matrix.indices[matrix.indptr[row] : matrix.indptr[row + 1]]]
