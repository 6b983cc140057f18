"""The papers' claims, the rules that they are judged by, and the verdicts."""

import csv
import math
import operator
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path
from typing import Any

COLUMNS = ["study", "claim", "source", "published", "obtained", "rule", "data", "verdict"]
KINDS = ["toy", "simulated", "analogue", "open", "printed", "original"]  # weakest evidence first
VERDICTS = ["reproduced", "differs", "consistent", "inconsistent", "demo", "not run"]

_COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}

Claim = dict[str, Any]


def weakest(kinds: Iterable[str | None]) -> str:
    """A result is as strong as the weakest data that it rests on."""
    return min(filter(None, kinds), key=KINDS.index)


def read_claims(path: Path) -> list[Claim]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def holds(rule: str, published: str, obtained: list[float]) -> bool:
    """Whether the values meet the rule. Several values must all meet it."""
    if " and " in rule:
        return all(holds(part, published, obtained) for part in rule.split(" and "))
    match rule.split():
        case [symbol, bound] if symbol in _COMPARISONS:
            return all(_COMPARISONS[symbol](value, float(bound)) for value in obtained)
        case ["ascending" | "descending" as order] if len(obtained) > 1:
            precedes = operator.lt if order == "ascending" else operator.gt
            return all(precedes(first, second) for first, second in pairwise(obtained))
        case ["same", "sign"]:
            return all(value * printed > 0 for value, printed in _paired(obtained, published))
        case ["within", tolerance]:
            amount, relative = float(tolerance.removesuffix("%")), tolerance.endswith("%")
            return all(
                # Rounding keeps 0.35 within 0.02 of 0.33, which binary fractions would not.
                round(abs(value - printed), 12)
                <= (abs(printed) * amount / 100 if relative else amount)
                for value, printed in _paired(obtained, published)
            )
    raise ValueError(f"'{rule}' is no rule for {len(obtained)} value(s)")


def judge(claim: Claim, data: str, obtained: float | list[float] | str) -> Claim:
    """`obtained` is the value, or a sentence on why there is none."""
    data = weakest([data, claim.get("data")])
    row = {key: claim[key] for key in ("source", "published", "rule", "analysis")}
    row |= {"id": claim["claim"], "claim": claim["statement"], "data": data}
    if not isinstance(obtained, str):
        values = obtained if isinstance(obtained, list) else [obtained]
        if values and not any(map(math.isnan, values)):
            met = holds(claim["rule"], claim["published"], values)
            shown = ", ".join(map(format_number, values))
            return row | {"obtained": shown, "holds": met, "verdict": _verdict(data, met)}
        obtained = "undefined on these data"
    return row | {"obtained": obtained, "holds": None, "verdict": "not run"}


def format_number(value: float) -> str:
    if 1000 <= abs(value) < 1e9:
        return f"{value:.1f}".removesuffix(".0")
    return f"{value:.4g}" if abs(value) >= 1e-4 else f"{value:.2g}"


def _paired(obtained: list[float], published: str) -> Iterable[tuple[float, float]]:
    return zip(obtained, map(float, published.replace("−", "-").split(",")), strict=True)


def _verdict(data: str, met: bool) -> str:
    if data in ("toy", "simulated"):
        return "demo"
    if data == "analogue":
        return "consistent" if met else "inconsistent"
    return "reproduced" if met else "differs"
