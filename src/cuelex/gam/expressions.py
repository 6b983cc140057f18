"""R's expression syntax, parsed into a tree. Nothing here or elsewhere runs a formula as code."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import regex

from cuelex.errors import UserError

_TOKEN = regex.compile(
    r"""\s*(?:
      (?P<number>(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)L?
    | (?P<name>[\p{L}._][\w.]*) | `(?P<name>[^`]+)`
    | "(?P<string>[^"]*)" | '(?P<string>[^']*)'
    | (?P<symbol>\*\*|[<>=!]=|[-+*/^:~(),=<>&|])
    )""",
    regex.VERBOSE,
)
_PLAIN_NAME = re.compile(r"(?!\d)[\w.]+")
COMPARISONS = ("==", "!=", "<", ">", "<=", ">=")
_PRECEDENCE = {"~": 1, "|": 2, "&": 3, "+": 5, "-": 5, "*": 6, "/": 6, ":": 7, "^": 9}
_PRECEDENCE |= dict.fromkeys(COMPARISONS, 4)
_UNARY = 8


@dataclass(frozen=True)
class Node:
    """A name, number, string, call, operator or bracketed group."""

    kind: str
    value: str
    args: tuple["Node", ...] = ()
    options: tuple[tuple[str, "Node"], ...] = ()

    def __str__(self) -> str:
        """The text that R would print, which is also how terms are labelled."""
        if self.kind == "name":
            return self.value if _PLAIN_NAME.fullmatch(self.value) else f"`{self.value}`"
        if self.kind == "string":
            return f"'{self.value}'" if '"' in self.value else f'"{self.value}"'
        if self.kind == "number":
            return self.value
        if self.kind in ("call", "group"):
            parts = [*map(str, self.args), *(f"{key} = {node}" for key, node in self.options)]
            return f"{self.value}({', '.join(parts)})"
        if len(self.args) == 1:
            return f"{self.value}{self.args[0]}"
        return (self.value if self.value in "/^:" else f" {self.value} ").join(map(str, self.args))

    def is_call(self, *names: str) -> bool:
        return self.kind == "call" and self.value in names

    def names(self) -> Iterator[str]:
        """The data columns that this expression reads."""
        if self.kind == "name":
            yield self.value
        for child in self.args:
            yield from child.names()


@lru_cache(maxsize=1024)
def parse(text: str) -> Node:
    parser = _Parser(unicodedata.normalize("NFC", text).strip())
    try:
        node = parser.expression(0)
    except RecursionError:
        raise UserError("formula: its brackets are nested too deeply") from None
    parser.expect("")
    return node


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens: list[tuple[str, str, int]] = []
        self.index = position = 0
        while position < len(text):
            match = _TOKEN.match(text, position)
            if match is None:
                raise self.error(position)
            self.tokens.append((match.lastgroup, match[match.lastgroup], position))
            position = match.end()
        self.tokens += [("symbol", "", position)] * 2

    def error(self, position: int) -> UserError:
        rest = self.text[position:].strip()
        if not rest:
            return UserError(f"formula '{self.text}': it ends too early; is a bracket left open?")
        return UserError(
            f"formula '{self.text}': cannot read it from '{rest[:30]}' on "
            "(a column name with spaces or symbols goes in `backticks`)"
        )

    def symbol(self, ahead: int = 0) -> str | None:
        kind, value, _ = self.tokens[self.index + ahead]
        return value.replace("**", "^") if kind == "symbol" else None

    def accept(self, symbol: str) -> bool:
        found = self.symbol() == symbol
        self.index += found
        return found

    def expect(self, symbol: str) -> None:
        if not self.accept(symbol):
            raise self.error(self.tokens[self.index][2])

    def expression(self, floor: int) -> Node:
        left = self.operand()
        while (precedence := _PRECEDENCE.get(operator := self.symbol() or "", 0)) > floor:
            self.index += 1
            right = self.expression(precedence - (operator == "^"))
            left = Node("operator", operator, (left, right))
        return left

    def operand(self) -> Node:
        kind, value, position = self.tokens[self.index]
        if self.accept("-") or self.accept("+"):
            return Node("operator", value, (self.expression(_UNARY),))
        if self.accept("("):
            inner = self.expression(0)
            self.expect(")")
            return Node("group", "", (inner,))
        if kind == "symbol":
            raise self.error(position)
        self.index += 1
        return self.call(value) if kind == "name" and self.accept("(") else Node(kind, value)

    def call(self, name: str) -> Node:
        args: list[Node] = []
        options: list[tuple[str, Node]] = []
        while not self.accept(")"):
            if args or options:
                self.expect(",")
            kind, key, _ = self.tokens[self.index]
            if kind == "name" and self.symbol(1) == "=":
                self.index += 2
                options.append((key, self.expression(0)))
            else:
                args.append(self.expression(0))
        return Node("call", name, tuple(args), tuple(options))
