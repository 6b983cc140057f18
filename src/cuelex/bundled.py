"""Where the Snakefile, workflow/, config/ and data/ are: inside the wheel, or in the checkout."""

from pathlib import Path
from typing import Any

import yaml

_PACKAGE = Path(__file__).resolve().parent
ROOT = _PACKAGE / "bundle" if (_PACKAGE / "bundle").is_dir() else _PACKAGE.parents[1]


def bundled(name: str) -> str:
    """The path of a bundled file, relative where possible so that a checkout can be moved."""
    path = ROOT / name
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


def read_yaml(path: Path | str) -> Any:
    with Path(path).open("rb") as file:
        return yaml.load(file, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
