"""The report and the claims table, from the studies' summaries."""

import platform
import re
from collections.abc import Iterator
from importlib.metadata import PackageNotFoundError, requires, version
from pathlib import Path
from typing import Any

import pandas as pd
import yaml

from cuelex.claims import COLUMNS, VERDICTS
from cuelex.io.tables import write_table
from cuelex.report.closing import read_summary
from cuelex.report.html import render


def assemble_report(
    studies: list[str], earlier: dict[str, str], config: dict[str, Any], report: Path, claims: Path
) -> None:
    """`earlier` holds the studies that this run did not ask for, and so did not update."""
    results = Path(config["results"])
    summaries = [
        read_summary(results, study)
        | {"section": (results / study / "section.html").read_text(encoding="utf-8")}
        for study in studies
    ]
    rows = [claim for summary in summaries for claim in summary["claims"]]
    write_table(pd.DataFrame(rows, columns=COLUMNS), claims)
    page = render(
        "report.html",
        studies=summaries,
        earlier=earlier,
        verdicts=VERDICTS,
        toy=config["toy"],
        versions=_versions(),
        seeds=dict(_seeds(config)),
        config=yaml.safe_dump(config, allow_unicode=True, sort_keys=False, width=100),
    )
    report.write_text(page, encoding="utf-8")


def _versions() -> dict[str, str]:
    versions = {"Python": platform.python_version()}
    try:
        needed = [line for line in requires("cuelex") or [] if "extra ==" not in line]
    except PackageNotFoundError:  # run from a source tree that was never installed
        return versions
    names = [re.split(r"[^\w.-]", line)[0] for line in needed]
    return versions | {name: version(name) for name in ["cuelex", *names]}


def _seeds(settings: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in settings.items():
        if isinstance(value, dict):
            yield from _seeds(value, f"{prefix}{key}.")
        elif "seed" in str(key):
            yield f"{prefix}{key}", value
