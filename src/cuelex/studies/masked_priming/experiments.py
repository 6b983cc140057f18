"""Experiments 1 and 2, from raw trials to the paper's tables, and the similarity control."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
import pandas as pd

from cuelex.io.inputs import Input
from cuelex.io.tables import read_table, write_table
from cuelex.report.findings import Findings
from cuelex.stats.joins import join
from cuelex.stats.trials import transform_rts, trim_trials
from cuelex.studies.masked_priming.models import PRIMING, Models
from cuelex.studies.masked_priming.trials import DECOMPOSABLE, read_experiment

LOGGED = ["g2l_prior", "g2l_diversity", "l2l_prior", "l2l_diversity"]
SEMANTIC = ["semantic_typicality", "semantic_density"]


def experiment_1(
    trials: Input,
    targets: Path,
    measures: list[Path],
    trimming: Mapping[str, float],
    terms: Mapping[str, str],
    analysed: Path,
    findings: Findings,
) -> None:
    data = _prepare(trials, "unrelated", targets, measures, trimming, findings)
    write_table(data, analysed)
    models = Models(findings, data, terms)
    models.exhaustive_against_partial()
    classical, learning = models.main_models(
        ("Table 8 and Figure 7, classical predictors", "Table 9 and Figure 8, learning measures")
    )
    priors = data.groupby("target")[["g2l_prior", "l2l_prior"]].first().corr().iloc[0, 1]
    findings.note(
        f"Over the targets, the logged G2L and L2L priors correlate at {priors:.2f}. The nearer "
        "that is to 1, the less either surface of Table 9 can be read on its own."
    )
    models.against_random_effects_only(classical, learning)
    models.without_prime_intercepts(classical)
    models.smooth("l2l_surface", learning, "te(l2l_prior,l2l_diversity)")
    models.prior_effect_by_skill("g2l_prior_by_spelling", learning)
    question = "Do semantic typicality and density add to the learning-based model?"
    models.added_surface("semantic_surface", "semantic_typicality", question)
    if "experiment1b" in classical.coefficients:
        models.coefficient("experiment_1b", classical, "experiment1b", "Is 1b slower than 1a?")
    else:
        findings.not_run("experiment_1b", "the trials have no sub-experiments 1a and 1b")
    models.coefficient("spelling", classical, "spelling", "Do better spellers respond faster?")
    _individual_differences(models)
    models.report_tests()


def _individual_differences(models: Models) -> None:
    data, terms, findings = models.trials, models.terms, models.findings
    for skill in data.columns.intersection(["spelling", "vocabulary"]):
        model = models.fit(f"priming * {skill}", terms["classical"])
        question = f"Does priming depend on {skill}?"
        models.coefficient(f"priming_by_{skill}", model, f"{PRIMING}:{skill}", question)
    if "vocabulary" not in data:
        for name in ("skills_correlation", "skills_surface_p"):
            findings.not_run(name, "the trials have no column `vocabulary`")
        return
    readers = data.groupby("subject")[["spelling", "vocabulary"]].first()
    findings.value("skills_correlation", readers["spelling"].corr(readers["vocabulary"]))
    models.skills_surface(models.fit("priming", terms["skills"]), draw=True)


def experiment_2(
    trials: Input,
    targets: Path,
    measures: list[Path],
    trimming: Mapping[str, float],
    terms: Mapping[str, str],
    findings: Findings,
) -> None:
    data = _prepare(trials, "identity", targets, measures, trimming, findings)
    data["spelling_vocabulary"] = data["spelling"] * data["vocabulary"]
    models = Models(findings, data, terms)
    models.exhaustive_against_partial()
    classical, _ = models.main_models(
        ("Table 10 and Figure 9, classical predictors", "Table 11 and Figure 10, learning measures")
    )
    models.skills_surface(classical, draw=False)
    models.smooth("frequency_slopes", classical, "s(subject,PC2)")
    question = "Do the L2L measures add to the learning-based model?"
    models.added_surface("l2l_surface", "l2l_prior", question)
    models.report_tests()


def similarity_control(
    analysed: Path, vectors: Input, terms: Mapping[str, str], findings: Findings
) -> None:
    """Add the cosine of prime and target to Experiment 1's classical model."""
    from cuelex.io.vectors import load_vectors

    data = read_table(analysed)
    known = load_vectors(vectors, sorted({*data["prime"], *data["target"]}))
    pairs = data[["prime", "target"]].drop_duplicates()
    pairs = pairs[pairs.isin(list(known.words)).all(axis=1)]
    primes, targets = (known.of(words.tolist()) for _, words in pairs.items())
    lengths = np.linalg.norm(primes, axis=1) * np.linalg.norm(targets, axis=1)
    pairs["similarity"] = np.vecdot(primes, targets) / lengths
    data, loss = join(data, pairs, ["prime", "target"], ("the trials", "the word vectors"))
    findings.note(loss)

    by_type = data.drop_duplicates(["prime", "target"]).groupby("prime_type")["similarity"]
    table = by_type.agg(pairs="size", mean="mean", sd="std")
    findings.table("similarity", table, "Cosine similarity of prime and target.")
    models = Models(findings, data, terms)
    model = models.fit("priming", terms["classical"], "similarity")
    models.coefficient("similarity", model, "similarity", "Does semantic similarity matter?")
    models.coefficient("priming", model, PRIMING, "Is there priming once it is controlled?")
    models.report_tests()


def _prepare(
    source: Input,
    baseline: str,
    targets: Path,
    measures: list[Path],
    trimming: Mapping[str, float],
    findings: Findings,
) -> pd.DataFrame:
    """The trimmed trials with every predictor, so that all models see the same rows."""
    experiment = read_experiment(source, baseline)
    trials = experiment.trials
    items = _item_predictors(targets, measures)
    skills = trials.columns.intersection(["spelling", "vocabulary"])
    kept, steps = trim_trials(
        trials,
        shortest=trimming["shortest"],
        longest=trimming["longest"],
        before=experiment.excluded,
        after={
            "targets without lexical predictors": ~trials["target"].isin(items["target"]),
            "targets without learning measures": ~trials["target"].isin(items.dropna()["target"]),
            "readers without test scores": trials[skills].isna().any(axis=1),
        },
        source=experiment.source,
    )
    kept, _ = join(kept, items, "target", ("the trials", "the targets' predictors"))
    caption = (
        f"What each step of trimming removed. Left are {kept['subject'].nunique()} readers and "
        f"{kept['target'].nunique()} targets, with a mean latency of {kept['rt'].mean():.0f} ms "
        f"(median {kept['rt'].median():.0f}, SD {kept['rt'].std():.0f})."
    )
    findings.table("trimming", steps, caption)
    cells = kept.groupby(list(kept.columns.intersection(["item_type", "prime_type"])))["rt"]
    findings.table("means", cells.agg(trials="size", mean="mean", sd="std"), "Latencies in ms.")
    pooled = kept["prime_type"].replace(DECOMPOSABLE, "decomposable")
    return kept.assign(
        inverse_rt=transform_rts(kept["rt"]),
        prime_type=pd.Categorical(kept["prime_type"], [baseline, *DECOMPOSABLE]),
        priming=pd.Categorical(pooled, [baseline, "decomposable"]),
    )


def _item_predictors(targets: Path, measures: list[Path]) -> pd.DataFrame:
    """One row a target; its learning measures are missing if the corpus lacks it."""
    items = read_table(targets, text=["word"], numbers=["PC1", "PC2"]).set_index("word")
    names = [*LOGGED, *SEMANTIC]
    for path in measures:
        table = read_table(path, text=["word"], numbers=names, optional=names)
        items = items.join(table.set_index("word"), validate="one_to_one")
    items[LOGGED] = np.log(items[LOGGED].where(items[LOGGED] > 0))
    items["semantic_density"] = np.log1p(items["semantic_density"])
    return items.reset_index(names="target")
