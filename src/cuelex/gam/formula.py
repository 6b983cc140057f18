"""An mgcv-style formula, split into response, parametric terms, smooths and offsets."""

from dataclasses import dataclass
from typing import Any

from cuelex.errors import UserError
from cuelex.gam.expressions import Node, parse

Interaction = tuple[Node, ...]
_SMOOTHS = ("s", "te", "ti")
_LOGICAL = {"TRUE": True, "T": True, "FALSE": False, "F": False, "NA": None}
_OPTION_TYPES = {"k": int, "m": int, "d": int, "bs": str, "fx": bool, "mc": bool, "xt": str}


@dataclass(frozen=True)
class Margin:
    """One basis of a smooth. `k` and `m` are None where the formula leaves them to the default."""

    variables: tuple[Node, ...]
    basis: str
    k: int | None
    m: int | None
    centred: bool


@dataclass(frozen=True)
class Smooth:
    """A call of s(), te() or ti(). Its kind is s, te, ti, re or fs."""

    label: str
    kind: str
    variables: tuple[Node, ...]
    margins: tuple[Margin, ...]
    by: Node | None
    penalised: bool


@dataclass(frozen=True)
class Formula:
    text: str
    response: Node
    intercept: bool
    parametric: tuple[Interaction, ...]
    smooths: tuple[Smooth, ...]
    offsets: tuple[Node, ...]

    @property
    def predictors(self) -> list[Node]:
        nodes = [node for term in self.parametric for node in term]
        for smooth in self.smooths:
            nodes += [*smooth.variables, *([smooth.by] if smooth.by else [])]
        return list(dict.fromkeys([*nodes, *self.offsets]))

    @property
    def columns(self) -> list[str]:
        """The data columns that the formula reads, the response's first."""
        nodes = [self.response, *self.predictors]
        return list(dict.fromkeys(name for node in nodes for name in node.names()))


def parse_formula(text: str) -> Formula:
    if "~" not in text or text.strip().startswith("~"):
        raise UserError(f"formula '{text}': write it as response ~ terms")
    root = parse(text)
    if root.kind != "operator" or root.value != "~":
        raise UserError(f"formula '{text}': write it as response ~ terms")
    response, right = root.args
    expansion = _Expansion()
    parametric, smooths, offsets = [], [], []
    for term in expansion.terms(right):
        special = [node for node in term if node.is_call(*_SMOOTHS, "offset")]
        if special and len(term) > 1:
            raise UserError(f"{special[0]} cannot be part of an interaction: use by= or ti()")
        if not special:
            parametric.append(tuple(sorted(term, key=expansion.seen.index)))
        elif special[0].is_call("offset"):
            offsets.append(special[0])
        else:
            smooths.append(_smooth(special[0]))
    if not (parametric or smooths or expansion.intercept):
        raise UserError(f"formula '{text}': it has no terms")
    parametric.sort(key=len)
    return Formula(
        text, response, expansion.intercept, tuple(parametric), tuple(smooths), tuple(offsets)
    )


class _Expansion:
    """R's algebra of terms: +, -, :, *, / and ^."""

    def __init__(self) -> None:
        self.intercept = True
        self.seen: list[Node] = []

    def terms(self, node: Node, adding: bool = True) -> list[frozenset[Node]]:
        if node.kind == "group":
            return self.terms(node.args[0], adding)
        if node.kind == "number" and node.value in ("0", "1"):
            self.intercept = (node.value == "1") == adding
            return []
        if node.kind in ("name", "call"):
            self.seen.append(node)
            return [frozenset([node])]
        if node.kind == "operator" and node.value == "|":
            raise UserError(f'({node}): write a random effect as s({node.args[1]}, bs="re")')
        if node.kind != "operator" or node.value not in "+-:*/^":
            raise UserError(f"{node} is not a term: arithmetic goes inside I()")
        left = self.terms(node.args[0], adding) if len(node.args) == 2 else []
        if node.value == "^":
            return self.power(node, left)
        right = self.terms(node.args[-1], adding != (node.value == "-"))
        if node.value == "-":
            return [term for term in left if term not in right]
        if node.value == "/":
            right = [term.union(*left) for term in right]
        crossed = [a | b for a in left for b in right] if node.value in ":*" else []
        return list(dict.fromkeys(crossed if node.value == ":" else left + right + crossed))

    def power(self, node: Node, base: list[frozenset[Node]]) -> list[frozenset[Node]]:
        if len(base) < 2 or not node.args[1].value.isdigit():
            raise UserError(f"{node} is not a term: write a power as I({node})")
        terms = base
        for _ in range(min(int(node.args[1].value), len(base)) - 1):
            terms = list(dict.fromkeys(terms + [a | b for a in terms for b in base]))
        return terms


def _smooth(call: Node) -> Smooth:
    label = f"{call.value}({','.join(map(str, call.args))})"
    if not call.args or len(set(call.args)) < len(call.args):
        raise UserError(f"{label} needs one or more different variables")
    given = dict(call.options)
    by = given.pop("by", None)
    allowed = {"s": "k m bs fx xt", "te": "k m bs fx d", "ti": "k m bs fx d mc"}[call.value].split()
    if unknown := [key for key in given if key not in allowed]:
        raise UserError(f"{label} has no option {unknown[0]}; it takes by, {', '.join(allowed)}")
    options = {key: _constants(label, key, node) for key, node in given.items()}

    sizes = [len(call.args)] if call.value == "s" else options.get("d", [1] * len(call.args))
    if None in sizes or min(sizes) < 1 or sum(sizes) != len(call.args):
        raise UserError(f"{label}: d must add up to the number of variables")

    def option(key: str, default: Any, margin: int = 0) -> Any:
        values = options.get(key, [None])
        if len(values) not in (1, len(sizes)):
            raise UserError(f"{label}: {key} has {len(values)} values for {len(sizes)} margin(s)")
        value = values[margin % len(values)]
        return default if value in (None, -1) else value

    kind, margins = call.value, []
    for index, size in enumerate(sizes):
        basis = option("bs", "tp" if call.value == "s" or size > 1 else "cr", index)
        if call.value == "s" and basis in ("re", "fs"):
            kind, basis = basis, option("xt", "tp")
        if basis not in ("tp", "cr"):
            choices = "tp, cr, re and fs" if call.value == "s" else "tp and cr"
            raise UserError(f'{label}: bs="{basis}" is not available; the bases are {choices}')
        if call.value != "s" and size > 1:
            basis = "tp"
        k = option("k", None if call.value == "s" else 5**size, index)
        variables = call.args[sum(sizes[:index]) :][:size]
        centred = kind == "ti" and option("mc", True, index)
        margins.append(Margin(variables, basis, k, option("m", None, index), centred))
    if len(set(options.get("fx", []))) > 1 or (option("fx", False) and kind in ("re", "fs")):
        raise UserError(f"{label}: fx applies to the whole of a smooth that is not random")
    return Smooth(label, kind, call.args, tuple(margins), by, not option("fx", False))


def _constants(label: str, key: str, node: Node) -> list[Any]:
    """An option's value or c(...) of values, checked for type."""
    values: list[Any] = []
    for item in node.args if node.is_call("c") and node.args else (node,):
        text = str(item)
        if item.kind == "string":
            values.append(item.value)
        else:
            values.append(
                int(text) if text.removeprefix("-").isdecimal() else _LOGICAL.get(text, 0.5)
            )
        if values[-1] is not None and type(values[-1]) is not _OPTION_TYPES[key]:
            wanted = {int: "a whole number", str: "quoted text", bool: "TRUE or FALSE"}
            raise UserError(f"{label}: {key} must be {wanted[_OPTION_TYPES[key]]}, not {item}")
    return values
