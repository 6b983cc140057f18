"""An independent refit with pyGAM, whose bases, penalties and smoothness selection all differ."""

import contextlib
import io
from typing import Any

import numpy as np

from cuelex.errors import UserError
from cuelex.gam import Gam
from cuelex.gam.grids import covariates, observed
from cuelex.gam.threads import one_thread

# pyGAM decomposes the dense design at every step.
MOST_COEFFICIENTS, MOST_CELLS = 500, 5_000_000
PENALTIES = (0.01, 1.0, 100.0)
SPLINES = {1: 10, 2: 5, 3: 4}  # per margin, by the number of covariates


def obstacle(model: Gam) -> str | None:
    """Why pyGAM cannot refit this model, or None if it can."""
    size = len(model.coefficients)
    causes = {
        "quantile regression": model.quantile is not None,
        "AR(1) errors": bool(model.rho),
        "random effects": any(term.random for term in model.terms.values()),
        "models without an intercept": "(Intercept)" not in model.terms,
        "offsets": bool(np.any(model.offset)),
        "binomial counts": model.family == "binomial" and not np.isin(model.y, [0, 1]).all(),
        "smooths of over three covariates": any(
            len(term.variables) > 3 for term in model.terms.values() if term.kind != "parametric"
        ),
    }
    if found := [cause for cause, present in causes.items() if present]:
        return f"pyGAM cannot express {' or '.join(found)}"
    if size > MOST_COEFFICIENTS or size * model.n > MOST_CELLS:
        return "the model is too large for pyGAM"
    return "the model has only one coefficient" if size == 1 else None


@one_thread()
def pygam_check(model: Gam) -> dict[str, float]:
    """How pyGAM's fitted values correlate with ours, and differ in SDs of the response."""
    if cause := obstacle(model):
        raise UserError(cause)
    import pygam

    link = {"gaussian": "identity", "binomial": "logit", "poisson": "log"}[model.family]
    distribution = "normal" if model.family == "gaussian" else model.family
    fits, used = [], model.weights > 0
    for penalty in PENALTIES:
        features, terms = _translate(model, penalty)
        peer = pygam.GAM(terms, distribution=distribution, link=link, callbacks=[])
        with contextlib.redirect_stdout(io.StringIO()):  # it prints when it has not converged
            fits.append(peer.fit(features[used], model.y[used], weights=model.weights[used]))
    best = min(fits, key=lambda fit: fit.statistics_["GCV"] or fit.statistics_["UBRE"])
    fitted = best.predict_mu(features)
    return {
        "correlation": float(np.corrcoef(fitted, model.fitted)[0, 1]),
        "rms_difference": float(np.sqrt(np.mean((fitted - model.fitted) ** 2)) / np.std(model.y)),
    }


def _translate(model: Gam, penalty: float) -> tuple[np.ndarray, Any]:
    """pyGAM's feature matrix and terms. Only the parametric columns are taken from our design."""
    import pygam

    features: list[np.ndarray] = []

    def feature(values: Any) -> int:
        features.append(np.asarray(values, float))
        return len(features) - 1

    terms, data = [], observed(model)
    for term in model.terms.values():
        if term.kind == "parametric":
            columns = term.values(data).T
            varying = (column / column.std() for column in columns if np.ptp(column))
            terms += [pygam.l(feature(column), lam=0) for column in varying]
            continue
        by = None if term.by is None else feature(term.multiplier(data))
        margins = [feature(values) for _, values in covariates(model, term).items()]
        if len(margins) == 1:
            splines = max(SPLINES[1], term.size + 1)
            terms.append(pygam.s(margins[0], n_splines=splines, lam=penalty, by=by))
        else:
            terms.append(pygam.te(*margins, n_splines=SPLINES[len(margins)], lam=penalty, by=by))
    return np.column_stack(features), pygam.terms.TermList(*terms)
