"""What the reader of a summary should know about particular terms."""

import numpy as np
import pandas as pd

from cuelex.gam.formula import parse_formula
from cuelex.gam.model import Gam
from cuelex.gam.variables import Variables


def notes_on(model: Gam) -> list[str]:
    return [*_aliased(model), *_success(model), *_separated(model)]


def _aliased(model: Gam) -> list[str]:
    notes = []
    for term in model.terms.values():
        if (aliased := model.aliased[term.span]).any():
            names = ", ".join(np.array(term.names)[aliased]) if term.names else "its linear part"
            notes.append(f"{term.label} is rank deficient: earlier terms fix {names} (set to 0)")
    return notes


def _success(model: Gam) -> list[str]:
    response = parse_formula(model.formula).response
    if model.family != "binomial" or response.is_call("cbind"):
        return []
    values = Variables(model.data, model.coding).evaluate(response)
    if not isinstance(values, pd.Categorical):
        return []
    return [f"the model is of the probability that {response} is '{values.categories[1]}'"]


def _separated(model: Gam) -> list[str]:
    certain = model.data[model.distribution.slope(model.linear_predictor) < 1e-6]
    if not len(certain):
        return []
    return [
        f"{label} predicts some responses perfectly: its estimate has no finite value and its "
        "test is not valid"
        for label in model.terms
        if model.predict_term(label, certain)["se"].max() > 10
    ]
