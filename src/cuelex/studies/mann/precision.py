"""How many of the words taken for derivations are so, by a model-labelled sample."""

from pathlib import Path

import pandas as pd
from scipy.stats import binomtest

from cuelex.io.tables import read_table
from cuelex.report.findings import Findings


def report_precision(
    findings: Findings, words: pd.DataFrame, coinages: pd.DataFrame, labels: Path
) -> None:
    table = precision(words, coinages, read_table(labels, text=["sample", "lemma", "label"]))
    if table.empty:
        return
    findings.table(
        "precision",
        table,
        "The share of true derivations, with Wilson's 95% interval, among the words that have a "
        "label. The labels are a language model's, and were made on the default corpus.",
    )


def precision(words: pd.DataFrame, coinages: pd.DataFrame, labels: pd.DataFrame) -> pd.DataFrame:
    """Each group is judged on its own random sample, so that no group's words bias another's."""
    groups = {
        "new": ("new types", coinages["type"]),
        "accepted": ("all types", words.loc[words["kind"] == "derived", "lemma"]),
        "rejected": ("rejected lemmas", words.loc[words["counts_as"] == "", "lemma"]),
    }
    rows = []
    for sample, (name, members) in groups.items():
        judged = labels[(labels["sample"] == sample) & labels["lemma"].isin(members)]
        if len(judged):
            true = int((judged["label"] == "derived").sum())
            low, high = binomtest(true, len(judged)).proportion_ci(method="wilson")
            rows.append((name, len(members), len(judged), true, true / len(judged), low, high))
    columns = ["group", "words", "labelled", "derived", "share", "low", "high"]
    return pd.DataFrame(rows, columns=columns)
