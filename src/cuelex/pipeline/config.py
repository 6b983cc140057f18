"""The merged and checked configuration."""

from difflib import get_close_matches
from pathlib import Path
from typing import Any

import yaml
from jsonschema import Draft202012Validator
from jsonschema.exceptions import ValidationError, best_match

from cuelex.bundled import ROOT, read_yaml
from cuelex.errors import UserError

Config = dict[str, Any]

OWN_CONFIG = Path("cuelex.yaml")


def load_config(overrides: Config) -> Config:
    """Defaults, then the toy settings or the working folder's cuelex.yaml, then `overrides`."""
    files = sorted(set(ROOT.glob("config/*.yaml")) - {ROOT / "config/toy.yaml"})
    files += sorted(ROOT.glob("config/studies/*.yaml"))
    if overrides.get("toy"):
        files += [ROOT / "config/toy.yaml", *sorted(ROOT.glob("config/toy/*.yaml"))]
    elif OWN_CONFIG.exists():
        files.append(OWN_CONFIG)
    config: Config = {}
    for layer in [*map(_read_layer, files), overrides]:
        config = merge(config, layer)
    if error := best_match(Draft202012Validator(schema()).iter_errors(config)):
        raise UserError(_explain(error))
    return config


def merge(base: Config, layer: Config) -> Config:
    merged = dict(base)
    for key, value in layer.items():
        if isinstance(value, dict):
            value = merge(base[key] if isinstance(base.get(key), dict) else {}, value)
        merged[key] = value
    return merged


def schema() -> Config:
    """The files of workflow/schemas as one schema, in which no object takes unknown keys."""
    whole: Config = {}
    for path in sorted(ROOT.glob("workflow/schemas/*.yaml")):
        whole = merge(whole, read_yaml(path))
    _close(whole)
    return whole


def _close(node: Any) -> None:
    if isinstance(node, dict):
        if node.get("type") == "object" and "properties" in node:
            node.setdefault("additionalProperties", False)
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            _close(child)


def _read_layer(path: Path) -> Config:
    try:
        layer = read_yaml(path) or {}
    except yaml.YAMLError as error:
        raise UserError(f"{path}: not valid YAML: {' '.join(str(error).split())}") from None
    if not isinstance(layer, dict):
        raise UserError(f"{path}: expected lines of the form `key: value`")
    return layer


def _explain(error: ValidationError) -> str:
    place = ".".join(map(str, error.absolute_path))
    start = f"config, {place}" if place else "config"
    if error.validator == "additionalProperties":
        known = list(error.schema["properties"])
        unknown = next(str(key) for key in error.instance if key not in known)
        close = get_close_matches(unknown, known, n=1)
        hint = f"did you mean '{close[0]}'?" if close else f"the keys are {', '.join(known)}"
        return f"{start}: unknown key '{unknown}'; {hint}"
    return f"{start}: {error.message}"
