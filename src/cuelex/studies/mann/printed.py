"""The correlations that can be worked out again from the paper's printed tables."""

from pathlib import Path

import pandas as pd

from cuelex.io.tables import read_table
from cuelex.report.findings import Findings
from cuelex.stats.correlations import correlate

PRODUCTIVE, UNPRODUCTIVE = ["bar", "lich", "los", "tum"], ["nis", "sal", "sam"]

PAIRS = {
    "printed_types": ("types_in", "new_types", "Types read, new types (Table 9)"),
    "printed_training": ("tokens_per_type", "at1", "Tokens per type, @1 (Table 12)"),
    "printed_later_at1000": ("tokens_per_type", "later_at1000", "Tokens per type, @1000 (13)"),
    "printed_later_at100": ("tokens_per_type", "later_at100", "Tokens per type, @100 (13)"),
    "printed_deep_at1000": ("tokens_per_type", "deep_at1000", "Tokens per type, deep @1000 (14)"),
    "printed_deep_at100": ("tokens_per_type", "deep_at100", "Tokens per type, deep @100 (14)"),
}


def read_printed(path: Path) -> pd.DataFrame:
    return read_table(path, text=["pattern"], others=True).set_index("pattern")


def recompute(findings: Findings, *, printed: Path) -> None:
    paper = read_printed(printed)
    rows = []
    for name, (first, second, label) in PAIRS.items():
        rho = correlate(paper[first], paper[second], "spearman")
        findings.value(name, rho.r)
        rows.append({"columns": label, "rho": rho.r, "p": rho.p, "patterns": rho.n})
    findings.table(
        "correlations",
        pd.DataFrame(rows),
        "Spearman's ρ over patterns. For the later words the paper gives one value, and does not "
        "say of which column.",
    )
    findings.table("printed", paper, "The paper's Tables 8, 9 and 12 to 14.", folded=True)
