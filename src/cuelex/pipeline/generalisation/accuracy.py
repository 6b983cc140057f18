"""A study's table of accuracies, each beside its null."""

import numpy as np
import pandas as pd

from cuelex import dlm
from cuelex.dlm.splits import quota
from cuelex.pipeline.generalisation.experiment import LEARNERS, Experiment
from cuelex.report.findings import Findings

NULL = (
    "The null columns repeat the analysis on vectors that mean nothing: sums of random vectors of "
    "each word's 3- to 6-grams. They are no chance level: they show how high spelling alone can "
    "lift accuracy when vectors are built from pieces of words."
)


def beside_null(found: dict[str, float], null: dict[str, float]) -> dict[str, float]:
    return {
        "at1": found["at1"],
        "null_at1": null["at1"],
        "at10": found["at10"],
        "null_at10": null["at10"],
    }


def report_accuracy(
    findings: Findings, experiment: Experiment, caption: str
) -> dict[str, pd.DataFrame]:
    """Report comprehension under both learners, and return each learner's scores of all words.

    The values are named like `endstate_test_at1`.
    """
    describe(findings, experiment)
    rows, scores = [], {}
    for learning in LEARNERS:
        fit = experiment.fit(learning)
        scores[learning] = experiment.lexicon.understand(fit.F)
        for part, mask in (("train", ~experiment.test), ("test", experiment.test)):
            found = dlm.accuracy(scores[learning][mask], experiment.frequency[mask])
            null, null_tokens = _null_accuracy(experiment, fit.null, mask)
            for name, value in found.items():
                findings.value(f"{learning}_{part}_{name}", value)
            rows.append(
                {"learning": learning, "set": part, "words": mask.sum()}
                | beside_null(found, null)
                | {"tokens_at1": found["tokens_at1"], "null_tokens_at1": null_tokens}
            )
    findings.table(
        "accuracy",
        pd.DataFrame(rows),
        f"{caption} at1 and at10 are the shares of words whose own vector is the best, or among "
        f"the ten best, of all words' vectors. {NULL} The null is scored on at most "
        f"{experiment.design.sample:,} words of a set, drawn at random.",
    )
    return scores


def _null_accuracy(
    experiment: Experiment, mapping: np.ndarray, mask: np.ndarray
) -> tuple[dict[str, float], float]:
    """By types and by tokens. A sample of types would miss the few words that make most tokens."""
    by_types = dlm.accuracy(experiment.null.understand(mapping, experiment.sample(mask)))
    rows, weights = np.flatnonzero(mask), experiment.frequency[mask]
    if len(rows) > experiment.design.sample and weights.any():
        rng = np.random.default_rng(experiment.design.seed)
        weights = rng.multinomial(experiment.design.sample, weights / weights.sum())
        rows, weights = rows[weights > 0], weights[weights > 0]
    return by_types, dlm.accuracy(experiment.null.understand(mapping, rows), weights)["tokens_at1"]


def describe(findings: Findings, experiment: Experiment) -> None:
    lexicon, design, test = experiment.lexicon, experiment.design, experiment.test
    how = f"by a {design.split} split"
    if design.split == "frequency":
        limit = experiment.limit
        how = "as the least frequent" if limit is None else f"with a frequency of {limit:g} or less"
    elif design.split == "careful" and test.sum() < (wanted := quota(len(test), design.share)):
        how += f", short of the {wanted:,} asked for"
    findings.note(
        f"{len(test):,} words have a vector of {lexicon.S.shape[1]} dimensions, and "
        f"{len(experiment.missing):,} have none. They hold {len(lexicon.cues):,} distinct "
        f"{design.grams}-grams. {test.sum():,} words are held out {how}; "
        f"{np.count_nonzero(lexicon.unseen_cues(~test)):,} of these have a cue that no training "
        f"word has. The ridge is {design.ridge:g}."
    )
    if experiment.missing:
        missing = pd.DataFrame({"word": experiment.missing})
        findings.table(
            "no_vector", missing, "Words left out for want of a vector.", rows=20, folded=True
        )
