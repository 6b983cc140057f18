"""The cosine similarity of prime and target (section 3.5): Table 4 and Figure 4's last panel."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
import pandas as pd

from cuelex.io.inputs import Input
from cuelex.io.tables import write_table
from cuelex.io.vectors import load_vectors
from cuelex.report.findings import Findings
from cuelex.studies.german.conditions import CONDITIONS, MORPHOLOGICAL
from cuelex.studies.german.figures import plot_conditions
from cuelex.studies.german.item_tests import condition_model, wilcoxon_tests


def cosines(
    pairs: pd.DataFrame, vectors: Input, spellings: Mapping[str, list[str]] | None = None
) -> pd.Series:
    """The cosine of each pair, or NaN. A word takes the first of its spellings with a vector."""
    words = dict.fromkeys([*pairs["prime"], *pairs["target"]])
    options = {word: (spellings or {}).get(word, [word]) for word in words}
    space = load_vectors(vectors, sorted({form for forms in options.values() for form in forms}))
    lengths = np.linalg.norm(space.matrix, axis=1)
    units = pd.DataFrame(space.matrix[lengths > 0] / lengths[lengths > 0, None])
    units.index = pd.Index(space.words)[lengths > 0]
    chosen = {w: next((f for f in forms if f in units.index), w) for w, forms in options.items()}
    primes, targets = (units.reindex(pairs[side].map(chosen)) for side in ("prime", "target"))
    return pd.Series((primes.to_numpy() * targets.to_numpy()).sum(axis=1), index=pairs.index)


def compare_meanings(
    findings: Findings,
    measures: Path,
    vectors: Input,
    predictors: Path,
    substitutes: Mapping[str, str],
) -> None:
    pairs = pd.read_parquet(measures)
    pairs["cosine"] = cosines(pairs, vectors, {w: [w, other] for w, other in substitutes.items()})
    write_table(pairs, predictors)
    lost = pairs[pairs["cosine"].isna()]
    findings.note(
        f"{len(pairs) - len(lost)} of {len(pairs)} pairs have both vectors."
        + (f" Lost: {', '.join(lost['prime'] + '–' + lost['target'])}." if len(lost) else "")
    )
    findings.figure(
        "figure4_cosine",
        plot_conditions(pairs, {"cosine": "Prime and target"}, "cosine similarity"),
        "Figure 4, last panel. Cosine similarity by prime type.",
    )
    means = pairs.groupby("condition")["cosine"].agg(n="count", mean="mean", sd="std")
    findings.table("cosines", means.reindex(CONDITIONS), "Cosine similarity.")
    table = condition_model(pairs, "cosine", "synonym")
    findings.table("table4", table, "Table 4. A linear model of the cosine, against synonyms.")
    tests = wilcoxon_tests(pairs, "cosine")
    findings.table("wilcoxon_cosine", tests, "Cosine similarity: Wilcoxon tests.", folded=True)

    mean = means["mean"].reindex(CONDITIONS)
    findings.value("cosine_order", mean[["unrelated", "form", "synonym", "opaque", "transparent"]])
    row = tests[tests["first"].isin(MORPHOLOGICAL) & tests["second"].isin(MORPHOLOGICAL)]
    findings.value("cosine_transparency", row["p"].where(row["difference"] > 0, 1.0).max())
    table = table.reindex(CONDITIONS)
    findings.value("table4_form", table.loc["form", "p"])
    for name in ("unrelated", *MORPHOLOGICAL):
        findings.value(f"table4_{name}", table.loc[name, "statistic"])
