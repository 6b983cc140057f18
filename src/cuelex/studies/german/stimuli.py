"""The study's prime-target pairs, the user's or built by the paper's rules, with Table 1."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pandas as pd

from cuelex.io.inputs import Input
from cuelex.io.tables import write_table
from cuelex.report.findings import Findings
from cuelex.studies.german import design
from cuelex.studies.german.conditions import CONDITIONS, PAIR, distinct_pairs, read_labelled
from cuelex.studies.german.lexicon import characteristics, training_lemmas
from cuelex.studies.german.resources import (
    read_derivations,
    read_ratings,
    read_synonyms,
    read_verbs,
)
from cuelex.text.ngrams import cue_matrix


def build_stimuli(
    findings: Findings,
    lexicon: Path,
    ratings: Input,
    verbs: Input,
    derivations: Input,
    synonyms: Input,
    stimuli: Path,
    settings: Mapping[str, Any],
) -> None:
    """Write the chosen pairs and, with `chosen` 0, the other rated pairs."""
    entries = pd.read_parquet(lexicon)
    rated, derived = read_ratings(ratings), read_derivations(derivations.path)
    known = design.Verbs.collect(
        entries,
        {*read_verbs(verbs), *rated["prime"]},
        [
            *derived[["derived", "base"]].itertuples(index=False),
            *rated[PAIR].itertuples(index=False),
        ],
        read_synonyms(synonyms.path),
    )
    candidates = design.candidate_pairs(
        known, rated, settings["transparent_above"], settings["opaque_below"]
    )
    related = design.select_pairs(candidates, known, settings["pairs"], settings["seed"])
    chosen = pd.concat([related, design.unrelated_controls(related, known, settings["seed"])])
    others = candidates.dropna(subset="rating")
    pairs = pd.concat([chosen.assign(chosen=1), others.assign(chosen=0)], ignore_index=True)
    counts = candidates["condition"].value_counts()
    findings.note(
        "The pairs are built by the paper's rules and are not the paper's own. The rules admit "
        + ", ".join(f"{counts[name]:,} {name}" for name in CONDITIONS[1:])
        + f" pairs, of which up to {settings['pairs']} a condition are chosen to match each other."
    )
    _finish(findings, entries, pairs.drop_duplicates(PAIR), stimuli)


def take_stimuli(findings: Findings, lexicon: Path, given: Input, stimuli: Path) -> None:
    """The pairs of a stimulus file or of a trial file."""
    pairs = distinct_pairs(read_labelled(given), given)
    _finish(findings, pd.read_parquet(lexicon), pairs.assign(chosen=1), stimuli)


def _finish(findings: Findings, entries: pd.DataFrame, pairs: pd.DataFrame, stimuli: Path) -> None:
    chosen = pairs[pairs["chosen"] == 1]
    words = [*chosen["prime"], *chosen["target"]]
    properties = characteristics(entries, words)
    if missing := sorted(set(words) - set(properties.index)):
        findings.note(f"Not in the lexicon, and left out of the simulation: {', '.join(missing)}.")
    findings.table(
        "table1",
        describe_stimuli(chosen, properties),
        "Table 1. The related primes of each list and their unrelated controls: means, with the "
        "standard deviation of frequency. Frequencies are counts in the lexicon.",
    )
    findings.table("pairs", chosen.drop(columns="chosen"), "All pairs.", rows=200, folded=True)
    lemmas = training_lemmas(entries, words)
    lexomes = lemmas["lexome"].unique()
    sizes = {
        "lemmas": len(lemmas),
        "lexomes": len(lexomes),
        "triphones": len(cue_matrix([lexome.split() for lexome in lexomes]).cues),
        "events": int(lemmas["frequency"].sum()),
    }
    findings.table("lexicon", pd.DataFrame([sizes]), "The lexicon that the network learns.")
    for name, size in sizes.items():
        if entries["notation"].iloc[0] == "disc":
            findings.value(f"lexicon_{name}", size)
        else:
            findings.not_run(f"lexicon_{name}", "needs CELEX (inputs.german_celex)")
    write_table(pairs, stimuli)


def describe_stimuli(pairs: pd.DataFrame, properties: pd.DataFrame) -> pd.DataFrame:
    """One row for the related primes of each list, and one for their controls."""
    is_related = pairs["condition"] != "unrelated"
    related = pairs[is_related]
    # A control belongs to the list of its target, or to each if the target is in several.
    controls = pairs.loc[~is_related, [*PAIR, "rating"]].merge(related[["target", "condition"]])
    rows = pd.concat([related.assign(primes="related"), controls.assign(primes="unrelated")])
    rows = rows.drop_duplicates([*PAIR, "condition"]).join(properties, on="prime")
    rows["target_frequency"] = rows["target"].map(properties["frequency"])
    rows["list"] = pd.Categorical(rows["condition"], CONDITIONS[1:])
    return rows.groupby(["list", "primes"], as_index=False).agg(
        n=("prime", "size"),
        frequency=("frequency", "mean"),
        frequency_sd=("frequency", "std"),
        letters=("letters", "mean"),
        syllables=("syllables", "mean"),
        rating=("rating", "mean"),
        target_frequency=("target_frequency", "mean"),
    )
