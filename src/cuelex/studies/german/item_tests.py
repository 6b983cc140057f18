"""The paper's tests on one value a pair: Wilcoxon tests and linear models by prime type."""

from itertools import combinations

import numpy as np
import pandas as pd
from scipy import stats

from cuelex.errors import UserError
from cuelex.gam import gam
from cuelex.studies.german.conditions import as_factor, by_condition, by_prime_type


def wilcoxon_tests(pairs: pd.DataFrame, measure: str) -> pd.DataFrame:
    """Two-sided rank-sum tests between all conditions, with Bonferroni's correction."""
    groups = by_condition(pairs, measure)
    rows = []
    for first, second in combinations(groups, 2):
        a, b = groups[first], groups[second]
        # As R's wilcox.test chooses.
        exact = max(len(a), len(b)) < 50 and len({*a, *b}) == len(a) + len(b)
        test = stats.mannwhitneyu(a, b, method="exact" if exact else "asymptotic")
        rows.append((first, second, a.mean() - b.mean(), test.statistic, test.pvalue))
    table = pd.DataFrame(rows, columns=["first", "second", "difference", "W", "p"])
    return table.assign(p_bonferroni=np.minimum(table["p"] * len(table), 1))


def condition_model(pairs: pd.DataFrame, measure: str, reference: str) -> pd.DataFrame:
    """The coefficients of a linear model with treatment coding, one row a condition."""
    known = pairs.dropna(subset=measure)
    if not (known["condition"] == reference).any():
        raise UserError(f"no {reference} pair has a {measure}: check the spelling of their words")
    model = gam(f"{measure} ~ condition", as_factor(known, reference))
    return by_prime_type(model.parametric_table())
