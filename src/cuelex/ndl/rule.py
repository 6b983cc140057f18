"""The parameters of the Rescorla-Wagner rule."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass

import numpy as np

from cuelex.errors import UserError


@dataclass(frozen=True)
class Rule:
    """The weight from a present cue changes by α β (λ − activation) for a present outcome, and by
    α β (0 − activation) for an absent one.

    `rate` is β₁, for present outcomes, and so the whole learning rate while α is 1. `rate_absent`
    is β₂, by default the same. `alpha` is one salience, or a mapping in which other cues have 1.
    """

    rate: float = 0.01
    _: KW_ONLY
    alpha: float | Mapping[str, float] = 1.0
    rate_absent: float | None = None
    lam: float = 1.0

    def __post_init__(self) -> None:
        positive = {"the learning rate": self.rate}
        others = {"the rate for absent outcomes": self.rate_absent or 0.0}
        if isinstance(self.alpha, Mapping):
            others |= {f"the salience of {cue!r}": value for cue, value in self.alpha.items()}
        else:
            positive["alpha"] = self.alpha
        for name, value in (positive | {"lambda": self.lam}).items():
            if not 0 < value < math.inf:
                raise UserError(f"{name} must be a number above 0, not {value:g}")
        for name, value in others.items():
            if not 0 <= value < math.inf:
                raise UserError(f"{name} must be a number of 0 or more, not {value:g}")

    @property
    def rates(self) -> tuple[float, float]:
        """The rates for present and absent outcomes, including α if all cues share it."""
        alpha = 1.0 if isinstance(self.alpha, Mapping) else self.alpha
        absent = self.rate if self.rate_absent is None else self.rate_absent
        return alpha * self.rate, alpha * absent

    @property
    def symmetric(self) -> bool:
        present, absent = self.rates
        return present == absent

    def saliences(self, cues: Sequence[str]) -> np.ndarray | None:
        """Each cue's α, or None if `rates` includes it."""
        if not isinstance(self.alpha, Mapping):
            return None
        return np.array([self.alpha.get(cue, 1.0) for cue in cues], dtype=np.float64)

    def refuse_divergence(self, n_cues: int, total_salience: float) -> None:
        """An update multiplies the error by 1 − rate × cues, so errors shrink only below 2."""
        rate = max(self.rates)
        if rate * total_salience >= 2:
            raise UserError(
                f"learning would diverge at a rate of {rate:g}: an event has {n_cues:,} cues, so "
                f"the rate must be below {2 / total_salience:.3g}"
            )
