"""The status of each source, which tells the workflow what it can run."""

import json
from pathlib import Path

from cuelex.io.download import Unreachable, fetch
from cuelex.io.registry import Download, cache_folder


def fetch_source(name: str, downloads: list[Download], status: Path) -> None:
    files = [download["file"] for download in downloads]
    try:
        for download in downloads:
            fetch(download, cache_folder() / name / download["file"])
        result = json.dumps({"problem": None, "files": _stamps(name, files)})
    except Unreachable as error:
        result = json.dumps({"problem": str(error), "files": None})
    status.write_text(result, encoding="utf-8")


def problem(status: Path | str) -> str | None:
    """Why the source could not be had, if so."""
    return json.loads(Path(status).read_bytes())["problem"]


def clear_outdated(folder: Path) -> None:
    """Have failed sources tried again, and files that changed in the cache verified again."""
    for status in folder.glob("*.json"):
        files = json.loads(status.read_bytes())["files"]
        if files is None or files != _stamps(status.stem, list(files)):
            status.unlink()


def _stamps(name: str, files: list[str]) -> dict[str, list[int]]:
    paths = (cache_folder() / name / file for file in files)
    stats = {path.name: path.stat() for path in paths if path.exists()}
    return {file: [stat.st_size, stat.st_mtime_ns] for file, stat in stats.items()}
