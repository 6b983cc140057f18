"""The registry of public data sets, and where their files are on this machine."""

import csv
import os
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

from platformdirs import user_cache_path

from cuelex.bundled import ROOT, read_yaml

Download = dict[str, str]  # a row of files.tsv


@dataclass(frozen=True)
class Source:
    name: str
    holds: str
    cite: str
    terms: str
    downloads: list[Download]
    package: str | None = None
    file: str | None = None  # inside the package

    def paths(self, patterns: list[str] | None = None) -> list[Path]:
        if self.package:
            return (
                [Path(str(distribution(self.package).locate_file(self.file)))] if self.file else []
            )
        return [
            cache_folder() / self.name / download["file"]
            for pattern in patterns or ["*"]
            for download in self.downloads
            if fnmatchcase(download["file"], pattern)
        ]


def cache_folder() -> Path:
    return Path(os.environ.get("CUELEX_CACHE") or user_cache_path("cuelex")).expanduser()


@cache
def registry() -> dict[str, Source]:
    with (ROOT / "data/sources/files.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    return {
        name: Source(name, downloads=[row for row in rows if row["dataset"] == name], **fields)
        for name, fields in read_yaml(ROOT / "data/sources/sources.yaml").items()
    }
