"""The trial-level analyses on each of three sets of trials: the user's, simulated, and English."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from cuelex.errors import UserError
from cuelex.io.inputs import Input
from cuelex.io.masked_priming import read_masked_priming, trim_as_published
from cuelex.ndl.frequencies import event_counts
from cuelex.report.findings import Findings
from cuelex.stats.joins import join
from cuelex.stats.trials import transform_rts, trim_trials
from cuelex.studies.german.classical import analyse_prime_types, effects
from cuelex.studies.german.conditions import (
    CONDITIONS,
    MORPHOLOGICAL,
    PAIR,
    distinct_pairs,
    place,
    read_labelled,
    require_filled,
)
from cuelex.studies.german.learning import analyse_measures
from cuelex.studies.german.lexicon import LETTERS, restrict
from cuelex.studies.german.network import Network, with_logs
from cuelex.studies.german.resources import read_counts
from cuelex.studies.german.similarity import cosines
from cuelex.studies.german.simulation import recovery, respond, run_sessions

Settings = Mapping[str, Any]


def read_trials(source: Input, conditions: Sequence[str] = CONDITIONS) -> pd.DataFrame:
    table = read_labelled(source, ["subject"], ["trial", "rt", "correct"], ["correct"], conditions)
    require_filled(table, ["subject", "trial"], source)
    if len(twice := table[table.duplicated(["subject", "trial"])]):
        subject, trial = twice[["subject", "trial"]].iloc[0]
        raise UserError(f"{place(source)}: subject {subject} has trial {trial:g} more than once")
    return table


def analyse_experiment(
    findings: Findings,
    trials: Input,
    predictors: Path,
    trimming: Settings,
    offsets: Settings,
    models: Settings,
) -> None:
    kept, steps = trim_trials(read_trials(trials), source=place(trials), **trimming)
    findings.table("trimming", steps, "The trials that each step removed.")
    pairs = with_logs(findings, pd.read_parquet(predictors), offsets)
    pairs = pairs.dropna(subset="log_frequency").rename(columns={"rating": "listed_rating"})
    joined, loss = join(kept, pairs, [*PAIR, "condition"], (place(trials), "the measured pairs"))
    findings.note(loss)
    rating = joined["rating"].fillna(joined["listed_rating"])
    _analyse(findings, joined.assign(rating=rating), models)


def analyse_simulated(
    findings: Findings, predictors: Path, simulation: Settings, offsets: Settings, models: Settings
) -> None:
    pairs = with_logs(findings, pd.read_parquet(predictors), offsets)
    rng = np.random.default_rng(simulation["seed"])
    trials = run_sessions(pairs.dropna(subset="log_frequency"), simulation["subjects"], rng)
    findings.note(
        f"All {len(trials):,} trials here are simulated, and are no evidence about German. They "
        "show that the models find effects that were put in: first of prime type and frequency, "
        "then, in a second set of responses, of the three measures."
    )
    runs = [
        (analyse_prime_types, simulation["prime_types"]),
        (analyse_measures, simulation["measures"]),
    ]
    table = pd.concat(
        recovery(effects(analyse(findings, respond(trials, planted, rng), models)), planted)
        for analyse, planted in runs
    )
    findings.table("recovery", table, "Planted effects on −1000/RT, and their estimates.")
    findings.value("recovery", table["z"].abs().max())


def analyse_contrast(
    findings: Findings,
    trials: Input,
    counts: Input,
    vectors: Input,
    contrast: Settings,
    network: Settings,
    offsets: Settings,
    models: Settings,
) -> None:
    """The German models on English, where transparency is known to matter."""
    if trials.public:
        kept, steps = trim_as_published(read_masked_priming(trials.paths))
        related = kept["item_type"].replace({"orthographic": "form"})
        kept["condition"] = related.where(kept["relatedness"] == "related", "unrelated")
        kept["rating"] = np.nan
    else:
        table = read_trials(trials, ["unrelated", *MORPHOLOGICAL])
        kept, steps = trim_trials(table, source=place(trials))
    findings.table("trimming", steps, "The trials that each step removed.", folded=True)
    pairs = distinct_pairs(kept, trials).drop(columns="rating")
    words = [*pairs["prime"], *pairs["target"]]
    lexicon = spelled_lexicon(read_counts(counts, "en"), words, contrast)
    trained = Network.build(lexicon, words, network)
    pairs = trained.measure(pairs).assign(cosine=cosines(pairs, vectors))
    means = pairs.groupby("condition")[["preactivation", "activation", "cosine"]].mean()
    findings.table(
        "means",
        means.reindex(CONDITIONS).dropna(how="all"),
        "Means over pairs, from a network that learns English word forms from their letters.",
    )
    pairs = with_logs(findings, pairs, offsets)
    joined, loss = join(kept, pairs, [*PAIR, "condition"], ("the trials", "the measured pairs"))
    findings.note(loss)
    _analyse(findings, joined, models)


def spelled_lexicon(counts: pd.Series, stimuli: list[str], settings: Settings) -> pd.DataFrame:
    """The most frequent forms and the stimuli, with their letters for phones."""
    words = counts.index[: settings["words"]].union(pd.Index(stimuli).unique(), sort=False)
    frequency = event_counts(counts.reindex(words, fill_value=0.0), total=settings["events"])
    table = pd.DataFrame({"word": words, "pronunciation": words, "frequency": frequency})
    return restrict(table.assign(morphemes=1, compound=False), LETTERS, max_morphemes=1)


def _analyse(findings: Findings, trials: pd.DataFrame, models: Settings) -> None:
    trials = trials.assign(inverse_rt=transform_rts(trials["rt"]))
    times = trials.groupby("condition")["rt"].agg(trials="size", mean="mean", median="median")
    findings.table("times", times.reindex(CONDITIONS).dropna(), "Reaction times in ms.")
    analyse_prime_types(findings, trials, models)
    analyse_measures(findings, trials, models)
