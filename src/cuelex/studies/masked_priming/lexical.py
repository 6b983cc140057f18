"""The ten lexical-distributional predictors, and their principal components (Tables 6 and 7)."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pandas as pd

from cuelex.errors import UserError
from cuelex.io.inputs import Input
from cuelex.io.tables import read_table, write_table
from cuelex.report.findings import Findings
from cuelex.studies.masked_priming.trials import read_experiment

# The English Lexicon Project's column names, with the paper's labels.
PREDICTORS = {
    "BG_Freq_By_Pos": "Bigram Frequency By Position",
    "Freq_KF": "Frequency in Brown Corpus",
    "Freq_Greater": "Higher Frequency Neighbors",
    "Length": "Length in Letters",
    "Log_Freq_HAL": "Log Frequency HAL",
    "OLD": "OLD",
    "Ortho_N": "Orthographic Neighborhood Count",
    "Phono_N": "Phonological Neighborhood Count",
    "PLD": "PLD",
    "LgSUBTLWF": "Log Subtitle Frequency",
}
TABLE_6 = ["Length", "Log_Freq_HAL", "Ortho_N", "Phono_N", "BG_Freq_By_Pos"]


@dataclass(frozen=True)
class Components:
    scores: pd.DataFrame
    loadings: pd.DataFrame
    variances: np.ndarray
    """Of all ten components; they add up to ten."""


def analyse_items(
    trials: Input,
    identity_trials: Input | None,
    lexicon: Input,
    printed: Path,
    targets: Path,
    findings: Findings,
) -> None:
    """Tables 6 and 7 for Experiment 1's items; `targets` gets both experiments' PC scores."""
    critical = read_experiment(trials, "unrelated").critical
    words = set(critical["target"])
    if identity_trials:
        words |= set(read_experiment(identity_trials, "identity").critical["target"])
    properties = read_lexicon(lexicon)
    complete = properties[properties.index.isin(words)].dropna().sort_index()[list(PREDICTORS)]
    first = complete[complete.index.isin(critical["target"])]
    components = principal_components(first, complete)
    write_table(components.scores.reset_index(), targets)

    caption = "Table 6. Means (and standard deviations) of the items' properties."
    findings.table("table_6", item_properties(critical, properties), caption)
    ours = components.loadings.rename(PREDICTORS).rename_axis("predictor")
    theirs = read_table(printed, text=["predictor"], numbers=["PC1", "PC2"]).set_index("predictor")
    explained, kappa = components.variances[:2].sum() / len(PREDICTORS), condition_number(first)
    caption = (
        f"Table 7. Loadings over the {len(first)} targets that have all ten predictors "
        f"(κ = {kappa:.1f}), beside the printed ones. "
        f"The two components explain {explained:.0%} of the variance."
    )
    findings.table("table_7", ours.join(theirs.add_suffix(" printed")), caption)
    findings.value("pca_variance", explained)
    findings.value("pca_components", np.sum(components.variances > 1))
    findings.value("condition_number", kappa)
    for name in ours:
        findings.value(f"{name.lower()}_congruence", congruence(ours[name], theirs[name]))


def read_lexicon(source: Input) -> pd.DataFrame:
    """The predictors by lower-case word, in the English Lexicon Project's layout."""
    source = replace(source, missing=(*source.missing, "#"))
    lexicon = read_table(source, text=["Word"], numbers=list(PREDICTORS))
    for word in lexicon.loc[lexicon["Word"].duplicated(), "Word"]:
        raise UserError(f"{source.paths[0]}: the word '{word}' is listed twice")
    # Where both are listed, the common word goes before the name: bill, not Bill.
    lexicon = lexicon.sort_values("Word", ascending=False)
    lexicon = lexicon.set_index(lexicon.pop("Word").str.lower().rename("word"))
    lexicon = lexicon[~lexicon.index.duplicated()]
    # The project leaves empty what it counted zero times.
    lexicon["Freq_KF"] = lexicon["Freq_KF"].fillna(0)
    lexicon["Freq_Greater"] = lexicon["Freq_Greater"].mask(lexicon["Ortho_N"] == 0, 0)
    return lexicon


def condition_number(predictors: pd.DataFrame) -> float:
    """Belsley's κ: with an intercept, and columns scaled to unit length but not centred."""
    design = np.column_stack([np.ones(len(predictors)), predictors])
    return float(np.linalg.cond(design / np.linalg.norm(design, axis=0)))


def principal_components(predictors: pd.DataFrame, scored: pd.DataFrame) -> Components:
    """Of the standardised `predictors`, with scores for the words of `scored`.

    PC1 rises with OLD and PC2 with frequency, as printed.
    """
    for name in predictors.columns[predictors.nunique() < 2]:
        raise UserError(f"{name} does not vary among the {len(predictors)} targets in the lexicon")
    standardised = (predictors - predictors.mean()) / predictors.std()
    _, singular, rotation = np.linalg.svd(standardised, full_matrices=False)
    loadings = pd.DataFrame(rotation[:2].T, predictors.columns, ["PC1", "PC2"])
    loadings *= np.copysign(1, [loadings["PC1"]["OLD"], loadings["PC2"]["Log_Freq_HAL"]])
    scores = (scored - predictors.mean()) / predictors.std() @ loadings
    return Components(scores, loadings, singular**2 / (len(predictors) - 1))


def congruence(ours: pd.Series, printed: pd.Series) -> float:
    """Tucker's coefficient: the cosine of two vectors of loadings."""
    return float(ours @ printed / np.sqrt((ours @ ours) * (printed @ printed)))


def item_properties(trials: pd.DataFrame, lexicon: pd.DataFrame) -> pd.DataFrame:
    """Table 6: means and standard deviations over the targets, and over each type of prime."""
    groups = {"targets": trials["target"]}
    groups |= {f"{kind} primes": words for kind, words in trials.groupby("prime_type")["prime"]}
    rows = {}
    for group, words in groups.items():
        known = lexicon.loc[lexicon.index.isin(words), TABLE_6]
        if len(known):  # identity primes are padded, so they are in no lexicon
            cells = {
                PREDICTORS[name]: f"{values.mean():.2f} ({values.std():.2f})"
                for name, values in known.items()
            }
            rows[group] = {"Words in the lexicon": f"{len(known)} of {words.nunique()}"} | cells
    return pd.DataFrame(rows).rename_axis("predictor")
