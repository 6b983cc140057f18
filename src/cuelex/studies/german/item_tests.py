"""The paper's tests on one value a pair: Wilcoxon tests and linear models by prime type."""

from itertools import combinations

import numpy as np
import pandas as pd
from scipy import stats

from cuelex.errors import UserError
from cuelex.studies.german.conditions import CONDITIONS


def by_condition(pairs: pd.DataFrame, measure: str) -> dict[str, np.ndarray]:
    """The known values of each condition that has any, in the paper's order."""
    groups = {name: pairs.loc[pairs["condition"] == name, measure].dropna() for name in CONDITIONS}
    return {name: values.to_numpy() for name, values in groups.items() if len(values)}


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
    """A linear model with treatment coding: estimate, se, t and p, one row a condition."""
    from statsmodels.regression.linear_model import OLS

    known = pairs.dropna(subset=measure)
    if not (known["condition"] == reference).any():
        raise UserError(f"no {reference} pair has a {measure}: check the spelling of their words")
    others = [name for name in by_condition(known, measure) if name != reference]
    design = pd.DataFrame(
        {"(Intercept)": 1.0} | {name: (known["condition"] == name) * 1.0 for name in others}
    )
    fit = OLS(known[measure], design).fit()
    table = pd.DataFrame(
        {"estimate": fit.params, "se": fit.bse, "t": fit.tvalues, "p": fit.pvalues}
    )
    return table.rename_axis("term")
