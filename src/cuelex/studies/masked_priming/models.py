"""The mixed models of one experiment (Tables 8 to 11) and the tests that surround them."""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from cuelex.errors import UserError
from cuelex.gam import Gam, gam
from cuelex.gam.comparison import refit
from cuelex.gam.contrasts import wald_test
from cuelex.gam.grids import covariates, partial_effect, smooth_terms
from cuelex.gam.plots import plot_terms
from cuelex.pipeline.regression import report_comparison, report_model
from cuelex.report.findings import Findings

PRIME_INTERCEPTS = 's(prime, bs="re")'
FREQUENCY_SLOPES = 's(subject, PC2, bs="re")'
PRIMING = "primingdecomposable"
_REPORTED = ["estimate", "se", "p"]
RANDOM_TERMS = {
    "prime": "s(prime)",
    "target": "s(target)",
    "previous_target": "s(previous_target)",
    "trial_smooths": "s(trial,subject)",
}


class Models:
    """Fits the experiment's formulas, and records each test both as a value and as a table row."""

    def __init__(self, findings: Findings, trials: pd.DataFrame, terms: Mapping[str, str]) -> None:
        self.findings, self.trials, self.terms = findings, trials, terms
        self.tests: list[tuple[str, str, float, float, float]] = []
        several = "experiment" in trials and trials["experiment"].nunique() > 1
        self.control = ["experiment"] if several else []

    def fit(self, *parts: str, prime_intercepts: bool = True) -> Gam:
        """A model of the given terms, the sub-experiment and the random effects."""
        random = [self.terms["random"]] + [PRIME_INTERCEPTS] * prime_intercepts
        return gam(f"inverse_rt ~ {' + '.join([*self.control, *parts, *random])}", self.trials)

    def coefficient(self, name: str, model: Gam, term: str, question: str) -> None:
        if self._present(name, term, model.parametric_table()):
            self._record(name, question, term, *model.parametric_table().loc[term, _REPORTED])

    def smooth(self, name: str, model: Gam, label: str, question: str | None = None) -> None:
        if self._present(name, label, model.smooth_table()):
            p = model.smooth_table().loc[label, "p"]
            self.findings.value(f"{name}_p", p)
            if question:
                self.tests.append((question, label, np.nan, np.nan, p))

    def _present(self, name: str, term: str, table: pd.DataFrame) -> bool:
        if term not in table.index:
            for value in (name, f"{name}_p"):
                self.findings.not_run(value, f"the model has no term {term}")
        return term in table.index

    def _record(
        self, name: str, question: str, term: str, estimate: float, se: float, p: float
    ) -> None:
        self.findings.value(name, estimate)
        self.findings.value(f"{name}_p", p)
        self.tests.append((question, term, estimate, se, p))

    def exhaustive_against_partial(self) -> None:
        """The test of morpho-orthographic segmentation; negative if corner primes more."""
        between_targets = "item_type" in self.trials
        design = "item_type * priming" if between_targets else "prime_type"
        has_slopes = "s(subject,PC2" in self.terms["classical"].replace(" ", "")
        model = self.fit(design, self.terms["classical"], *[FREQUENCY_SLOPES] * (not has_slopes))
        if between_targets:
            term = "item type × relatedness"
            test = wald_test(model, {f"item_typepartial:{PRIMING}": -1})
        else:
            term = "exhaustive − partial"
            test = wald_test(model, {"prime_typeexhaustive": 1, "prime_typepartial": -1})
        question = "Do exhaustively decomposable primes help more than partial ones?"
        self._record("contrast", question, term, test.estimate, test.se, test.p)
        caption = (
            f"Exhaustive against partial primes (Wald test of {term}: χ²(1) = {test.chi2:.3f}, "
            f"p = {test.p:.3g})"
        )
        report_model(self.findings, "contrast", model, caption, plots=False, diagnostics=False)

    def main_models(self, captions: tuple[str, str]) -> tuple[Gam, Gam]:
        """The classical and the learning-based model, with both kinds of prime pooled."""
        models = {}
        for name, caption in zip(("classical", "learning"), captions, strict=True):
            model = models[name] = self.fit("priming", self.terms[name])
            report_model(self.findings, name, model, caption)
            question = f"Do decomposable primes differ from the baseline ({name} model)?"
            self.coefficient(f"{name}_priming", model, PRIMING, question)
        for name, label in RANDOM_TERMS.items():
            self.smooth(name, models["classical"], label)
        self.smooth("pc_surface", models["classical"], "te(PC1,PC2)")
        self.corner_difference("pc_corner", models["classical"], "te(PC1,PC2)", sign=-1)
        g2l = surface_of(models["learning"], "g2l_prior")
        self.smooth("g2l_surface", models["learning"], g2l)
        self.corner_difference("g2l_corner", models["learning"], g2l)
        comparison = report_comparison(
            self.findings, "comparison", models, "Classical against learning-based predictors"
        )
        self.findings.value("learning_aic_gain", comparison.aic_difference)
        self.findings.value("learning_ml_gain", comparison.valid.score_difference)
        return models["classical"], models["learning"]

    def without_prime_intercepts(self, classical: Gam) -> None:
        model = self.fit("priming", self.terms["classical"], prime_intercepts=False)
        question = "Do decomposable primes differ from the baseline, without by-prime intercepts?"
        self.coefficient("no_primes_priming", model, PRIMING, question)
        models = {
            "no prime intercepts": refit(model, method="ML"),
            "prime intercepts": refit(classical, method="ML"),
        }
        caption = "The classical model without and with by-prime intercepts"
        comparison = report_comparison(self.findings, "prime_intercepts", models, caption)
        self.findings.value("no_primes_aic_loss", model.aic - classical.aic)
        # No p is defined when the intercepts gain nothing at all.
        self.findings.value("no_primes_ml_p", np.nan_to_num(comparison.p, nan=1.0))

    def against_random_effects_only(self, classical: Gam, learning: Gam) -> None:
        models = {"random effects only": self.fit(), "classical": classical, "learning": learning}
        rows = [
            (name, np.corrcoef(model.y, model.fitted)[0, 1] ** 2, model.aic, model.edf)
            for name, model in models.items()
        ]
        table = pd.DataFrame(rows, columns=["model", "r_squared", "aic", "edf"])
        caption = "Squared correlation of fitted and observed values, with and without predictors."
        self.findings.table("goodness_of_fit", table, caption)
        self.findings.value("classical_r2_gain", rows[1][1] - rows[0][1])
        self.findings.value("learning_r2_gain", rows[2][1] - rows[0][1])

    def corner_difference(self, name: str, model: Gam, label: str, sign: int = 1) -> None:
        """A surface's height where its first variable is low and its second high, less the
        reverse: at their quartiles, and at the median of a third variable."""
        if self._present(name, label, model.smooth_table()):
            x, y, *rest = model.terms[label].variables
            values = covariates(model, model.terms[label])
            at = {one: values[one].quantile([0.25, 0.75]) for one in (x, y)}
            heights = partial_effect(model, label, at | values[rest].median().to_dict())["fit"]
            self.findings.value(name, sign * (heights[1] - heights[2]))

    def prior_effect_by_skill(self, name: str, model: Gam) -> None:
        """The size of the G2L prior's effect, quartile to quartile at the median diversity, for
        readers at the first and the last decile of skill."""
        label = surface_of(model, "g2l_prior")
        if label not in model.terms or len(model.terms[label].variables) != 3:
            self.findings.not_run(name, "the model has no three-way surface of the G2L prior")
            return
        values = covariates(model, model.terms[label])
        cuts = ([0.25, 0.75], [0.5], [0.1, 0.9])
        at = {one: values[one].quantile(q) for one, q in zip(values, cuts, strict=True)}
        low, high = partial_effect(model, label, at)["fit"].to_numpy().reshape(2, 2)
        self.findings.value(name, abs(high - low))

    def added_surface(self, name: str, first_variable: str, question: str) -> None:
        """A surface that the paper tried and left out of the learning-based model."""
        try:
            model = self.fit("priming", self.terms["learning"], self.terms["added"])
        except UserError as error:  # as when no target has a close semantic neighbour
            self.findings.not_run(f"{name}_p", str(error))
        else:
            self.smooth(name, model, surface_of(model, first_variable), question)

    def skills_surface(self, model: Gam, draw: bool) -> None:
        label = "te(spelling,vocabulary)"
        self.smooth("skills_surface", model, label, "Do spelling and vocabulary jointly matter?")
        if draw and label in model.terms:
            caption = "As Figure 9, right: spelling by vocabulary. Darker means faster."
            self.findings.figure("skills", plot_terms(model, [label]), caption)

    def report_tests(self) -> None:
        table = pd.DataFrame(self.tests, columns=["question", "term", "estimate", "se", "p"])
        self.findings.table("tests", table, "The tests in brief; estimates are in −1000/RT.")


def surface_of(model: Gam, variable: str) -> str:
    """The label of the smooth whose first variable this is."""
    labels = (term.label for term in smooth_terms(model) if term.variables[0] == variable)
    return next(labels, f"te({variable}, …)")
