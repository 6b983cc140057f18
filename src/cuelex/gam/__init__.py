"""Generalised additive mixed models, with mgcv's formulas and numbers."""

from cuelex.gam.estimate import gam, quantile_gams
from cuelex.gam.formula import parse_formula
from cuelex.gam.model import Gam
from cuelex.gam.terms import Term

__all__ = ["Gam", "Term", "gam", "parse_formula", "quantile_gams"]
