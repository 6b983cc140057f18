"""The lines that end a successful run."""

import json
from collections import Counter
from pathlib import Path
from typing import Any

from cuelex.claims import VERDICTS


def read_summary(results: Path, study: str) -> dict[str, Any]:
    summary = json.loads((results / study / "summary.json").read_bytes())
    return summary | {"tally": Counter(claim["verdict"] for claim in summary["claims"])}


def closing_summary(results: Path, studies: list[str]) -> list[str]:
    lines = []
    for study in studies:
        summary = read_summary(results, study)
        tally = summary["tally"]
        counts = ", ".join(f"{tally[verdict]} {verdict}" for verdict in VERDICTS if tally[verdict])
        lines.append(f"{study}: {counts or 'no published claims'}")
        lines += [f"  to run the rest, supply {missing}" for missing in summary["missing"]]
    return [*lines, f"Report: {results / 'report.html'}"] if lines else []
