"""One study's verdicts and its section of the report, from the findings of its analyses."""

import json
from pathlib import Path
from typing import Any

from cuelex.claims import Claim, judge, read_claims
from cuelex.errors import UserError
from cuelex.io.registry import cache_folder, registry
from cuelex.pipeline.sources import problem
from cuelex.report.html import render

Outline = dict[str, Any]


def missing_inputs(analysis: Outline, problems: dict[str, str | None]) -> list[str]:
    """For each input that the analysis lacks, what the user can supply."""
    missing = []
    for needed in analysis["inputs"]:
        key = f"inputs.{needed['name']}.path"
        if needed["origin"] is None:
            missing.append(f"your own file, as {key}")
        elif cause := problems.get(source := needed["origin"].get("source")):
            missing.append(f"the source {source} ({cause}), or your own file as {key}")
    return missing


def require_sources(statuses: list[Path]) -> None:
    for status in statuses:
        if cause := problem(status):
            raise UserError(
                f"source {status.stem}: {cause}; put its files in {cache_folder() / status.stem}, "
                "or give your own under `inputs`"
            )


def summarise_study(
    study: str,
    description: dict[str, Any],
    outline: list[Outline],
    strict: bool,
    summary: Path,
    section: Path,
    statuses: list[Path] | None = None,
    folders: list[Path] | None = None,
    claims: list[Path] | None = None,
) -> None:
    if strict:
        require_sources(statuses or [])
    problems = {status.stem: problem(status) for status in statuses or []}
    by_name = {folder.name: folder for folder in folders or []}
    analyses = {}
    for analysis in outline:
        analyses[analysis["name"]] = analysis | {"missing": missing_inputs(analysis, problems)}
        if folder := by_name.get(analysis["name"]):
            found = json.loads((folder / "findings.json").read_bytes())
            analyses[analysis["name"]] |= found | {"folder": folder}
    judged = [
        {"study": study} | _judge(claim, analyses[claim["analysis"]])
        for path in claims or []
        for claim in read_claims(path)
    ]
    inputs = {needed["name"]: needed for analysis in outline for needed in analysis["inputs"]}
    page = render(
        "study.html",
        study=study,
        description=description,
        claims=judged,
        analyses=analyses.values(),
        inputs=inputs.values(),
        sources=registry(),
    )
    section.write_text(page, encoding="utf-8")
    content = {
        "study": study,
        "title": description["title"],
        "claims": judged,
        "missing": list(dict.fromkeys(m for each in analyses.values() for m in each["missing"])),
    }
    summary.write_text(json.dumps(content, ensure_ascii=False, indent=1), encoding="utf-8")


def _judge(claim: Claim, analysis: Outline) -> Claim:
    name = claim.get("value") or claim["claim"]
    if analysis["missing"]:
        obtained = "needs " + "; ".join(analysis["missing"])
    elif name in analysis["reasons"]:
        obtained = analysis["reasons"][name]
    elif name in analysis["values"]:
        obtained = analysis["values"][name]
    else:
        raise KeyError(f"the analysis {analysis['name']} gave no value '{name}'")
    return judge(claim, analysis["data"], obtained)
