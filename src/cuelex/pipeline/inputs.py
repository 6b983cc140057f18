"""Which files stand behind a named input: the user's own, else embedded ones, else a public set."""

import glob
import hashlib
from pathlib import Path
from typing import Any

from cuelex.bundled import ROOT, bundled
from cuelex.errors import UserError
from cuelex.io.inputs import Input
from cuelex.io.registry import registry

LAYOUT = ("columns", "format", "encoding", "missing", "decimal", "sheet")

Spec = dict[str, Any]  # plain values, so that Snakemake can record and compare them


def resolve(name: str, config: dict[str, Any]) -> Spec | None:
    """None if the input has no default and the user has not supplied it."""
    if name not in config["inputs"]:
        raise UserError(f"config: no input is called '{name}'; declare it under `inputs`")
    entry = config["inputs"][name]
    origin: Spec
    if entry.get("path"):
        layout, origin = entry, {"own": _expand(name, entry["path"])}
    elif layout := entry.get("embedded"):
        found = [path for files in layout["files"] for path in sorted(ROOT.glob(f"data/{files}"))]
        origin = {"embedded": [str(path.relative_to(ROOT)) for path in found]}
    elif (layout := entry.get("public")) and not config["toy"]:
        if layout["source"] not in registry():
            raise UserError(f"config, inputs.{name}: no source is called '{layout['source']}'")
        checksums = "".join(row["sha256"] for row in registry()[layout["source"]].downloads)
        origin = {
            "source": layout["source"],
            "files": layout.get("files"),
            "version": hashlib.sha256(checksums.encode()).hexdigest()[:16],
        }
    else:
        return None
    return {"input": name, "origin": origin} | {key: layout[key] for key in LAYOUT if key in layout}


def local_files(spec: Spec) -> list[str]:
    """The files outside the cache whose change makes a result out of date."""
    paths = [*spec["origin"].get("own", []), *map(bundled, spec["origin"].get("embedded", []))]
    within = (sorted(Path(path).rglob("*")) or [Path(path)] for path in paths)
    return [str(file) for files in within for file in files if file.is_file()]


def is_spec(value: object) -> bool:
    return isinstance(value, dict) and {"input", "origin"} <= value.keys()


def to_input(spec: Spec) -> Input:
    origin = spec["origin"]
    if "source" in origin:
        paths = registry()[origin["source"]].paths(origin["files"])
    else:
        paths = [*map(Path, origin.get("own", [])), *(ROOT / p for p in origin.get("embedded", []))]
    layout = {key: spec[key] for key in LAYOUT if key in spec}
    layout["missing"] = tuple(map(str, layout.get("missing", ())))
    return Input(spec["input"], tuple(paths), public="source" in origin, **layout)


def _expand(name: str, patterns: str | list[str]) -> list[str]:
    paths = []
    for pattern in [patterns] if isinstance(patterns, str) else patterns:
        path = Path(pattern).expanduser()
        found = [str(path)] if path.exists() else sorted(glob.glob(str(path), recursive=True))  # noqa: PTH207
        if not found:
            raise UserError(f"config, inputs.{name}.path: there is no file {pattern}")
        paths += found
    return paths
