"""A model term, and its columns of the model matrix for any data."""

from dataclasses import dataclass, field
from functools import reduce

import numpy as np

from cuelex.gam.expressions import Node, parse
from cuelex.gam.splines import Spline
from cuelex.gam.variables import Variables


def _empty() -> np.ndarray:
    return np.zeros((0, 0))


@dataclass
class Term:
    """A parametric term or a smooth.

    A random term repeats its `width` columns for each of its `groups`. Every penalty is diagonal:
    `penalties` holds one diagonal per row, and `standard` maps our coefficients to mgcv's.
    """

    label: str
    kind: str
    variables: list[str]
    by: str | None = None
    level: str | None = None
    start: int = 0
    width: int = 1
    groups: int = 1
    null_dim: int = 0
    contrasts: list[bool] = field(default_factory=list)
    names: list[str] = field(default_factory=list)
    splines: list[Spline] = field(default_factory=list, repr=False)
    transform: np.ndarray = field(default_factory=_empty, repr=False)
    standard: np.ndarray = field(default_factory=_empty, repr=False)
    penalties: np.ndarray = field(default_factory=_empty, repr=False)
    penalty_scales: list[float] = field(default_factory=list)

    @property
    def random(self) -> bool:
        return self.kind in ("re", "fs")

    @property
    def size(self) -> int:
        return self.width * self.groups

    @property
    def span(self) -> slice:
        return slice(self.start, self.start + self.size)

    @property
    def nodes(self) -> list[Node]:
        return [parse(text) for text in self.variables]

    @property
    def columns(self) -> list[str]:
        nodes = [*self.nodes, *([parse(self.by)] if self.by else [])]
        return list(dict.fromkeys(name for node in nodes for name in node.names()))

    @property
    def coefficient_names(self) -> list[str]:
        return self.names or [f"{self.label}.{i + 1}" for i in range(self.size)]

    @property
    def penalty_names(self) -> list[str]:
        count = len(self.penalties)
        return [self.label + (str(i + 1) if count > 1 else "") for i in range(count)]

    def values(self, data: Variables) -> np.ndarray:
        """The n-by-width block; for a random term, each row's entries within its own group."""
        if self.kind == "parametric":
            blocks = [
                coded(data, node, contrast, self.label)[0]
                for node, contrast in zip(self.nodes, self.contrasts, strict=True)
            ]
            return row_products(blocks[::-1], data.n)
        return self.primitives(data) @ self.transform * self.multiplier(data)

    def primitives(self, data: Variables) -> np.ndarray:
        """The tensor product of the term's splines, before any constraint."""
        numbers = [data.numbers(node) for node in self.nodes if not data.is_factor(node)]
        if self.kind == "re":
            return row_products([values[:, None] for values in numbers], data.n)
        sizes = np.cumsum([len(spline.shift) for spline in self.splines])
        parts = np.split(np.column_stack(numbers), sizes[:-1], axis=1)
        return row_products([f(x) for f, x in zip(self.splines, parts, strict=True)], data.n)

    def multiplier(self, data: Variables) -> np.ndarray | float:
        if self.by is None:
            return 1.0
        by = parse(self.by)
        if self.level is None:
            return data.numbers(by)[:, None]
        return (data.codes(by, self.label) == data.levels(by).index(self.level))[:, None]

    def group_codes(self, data: Variables) -> np.ndarray:
        codes = np.zeros(data.n, dtype=np.int64)
        for node in filter(data.is_factor, reversed(self.nodes)):
            codes = codes * len(data.levels(node)) + data.codes(node, self.label)
        return codes


def row_products(blocks: list[np.ndarray], n: int) -> np.ndarray:
    """Row-wise Kronecker product: the last block varies fastest."""
    if not blocks:
        return np.ones((n, 1))
    return reduce(
        lambda a, b: (a[:, :, None] * b[:, None, :]).reshape(n, a.shape[1] * b.shape[1]), blocks
    )


def coded(data: Variables, node: Node, contrast: bool, term: str) -> tuple[np.ndarray, list[str]]:
    """A variable's columns and their names, under R's default contrasts."""
    if not data.is_factor(node):
        return data.numbers(node)[:, None], [str(node)]
    levels = data.levels(node)
    count = len(levels)
    if contrast and str(node) in data.coding.ordered:
        powers = np.polynomial.legendre.legvander(np.linspace(-1, 1, count), count - 1)
        q, r = np.linalg.qr(powers)
        matrix = (q * np.sign(np.diag(r)))[:, 1:]
        suffixes = [".L", ".Q", ".C", *(f"^{i}" for i in range(4, count))][: count - 1]
    else:
        matrix, suffixes = np.eye(count)[:, int(contrast) :], levels[int(contrast) :]
    return matrix[data.codes(node, term)], [f"{node}{suffix}" for suffix in suffixes]
