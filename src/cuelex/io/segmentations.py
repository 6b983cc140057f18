"""Morph models and gold segmentations in files."""

import json
import re
from pathlib import Path

from cuelex import lm
from cuelex.errors import UserError
from cuelex.io.files import atomic
from cuelex.io.wordlists import read_lines

SEPARATOR = " + "
_FORMAT, _VERSION = "cuelex-categories-map", 1
_WEIGHT = "# corpus weight "


def write_morph_model(model: "lm.Baseline | lm.CategoriesMAP", path: Path) -> None:
    """Baseline as Morfessor's text model, lines `count morph + morph`; Categories-MAP as JSON."""
    if isinstance(model, lm.Baseline):
        if spaced := [word for word in model.words if len(word.split()) != 1]:
            raise UserError(f"{path}: Morfessor's format cannot hold the space in {spaced[0]!r}")
        entries = zip(model.weights.tolist(), model.segmentations.values(), strict=True)
        lines = [f"{count:.0f} {SEPARATOR.join(morphs)}\n" for count, morphs in entries]
        text = f"# Morfessor Baseline model\n{_WEIGHT}{model.corpus_weight}\n" + "".join(lines)
    else:
        stored = {"format": _FORMAT, "version": _VERSION, **model.to_dict()}
        text = json.dumps(stored) + "\n"
    with atomic(path) as partial:
        partial.write_text(text, encoding="utf-8")


def read_morph_model(path: Path) -> "lm.Baseline | lm.CategoriesMAP":
    """What `write_morph_model` or Morfessor's `--save-segmentation` wrote."""
    lines = read_lines(path)
    if lines and lines[0][1].startswith("{"):
        return _categories_map(path, "".join(line for _, line in lines))
    return _baseline(path, lines)


def _baseline(path: Path, lines: list[tuple[int, str]]) -> "lm.Baseline":
    segmentations: dict[str, list[str]] = {}
    counts: dict[str, float] = {}
    weight = 1.0
    for number, line in lines:
        if match := re.fullmatch(_WEIGHT + r"(\d+\.?\d*(e[-+]\d+)?)", line):
            weight = float(match[1])
        if line[0] == "#":
            continue
        count, *fields = line.split()
        if not count.isdecimal() or len(fields) % 2 == 0 or set(fields[1::2]) - {"+"}:
            raise UserError(
                f"{path}, line {number}: expected `count morph + morph`, as in Morfessor's "
                f"text models, not {line[:40]!r}"
            )
        morphs = fields[::2]
        word = "".join(morphs)
        if segmentations.setdefault(word, morphs) != morphs:
            raise UserError(f"{path}, line {number}: {word!r} has a second, different segmentation")
        counts[word] = counts.get(word, 0) + int(count)
    try:
        return lm.Baseline.from_segmentations(segmentations, counts, weight)
    except UserError as error:
        raise UserError(f"{path}: {error}") from None


def _categories_map(path: Path, text: str) -> "lm.CategoriesMAP":
    try:
        stored = json.loads(text)
        if (stored["format"], stored["version"]) != (_FORMAT, _VERSION):
            raise ValueError(
                f"it is {stored['format']} {stored['version']}, not version {_VERSION}"
            )
        return lm.CategoriesMAP.from_dict(stored)
    except (LookupError, TypeError, ValueError) as error:
        cause = f"it has no {error}" if isinstance(error, KeyError) else error
        raise UserError(f"{path}: cannot be read as a Categories-MAP model: {cause}") from None


def read_gold_segmentations(path: Path) -> dict[str, list[list[str]]]:
    """Lines `word morph morph, other analysis`, with or without Morpho Challenge's `:labels`."""
    gold: dict[str, list[list[str]]] = {}
    for number, line in read_lines(path):
        if line[0] == "#":
            continue
        word, *analyses = line.split(maxsplit=1)
        for analysis in re.split(r",\s", "".join(analyses)):
            morphs = analysis.split()
            if "".join(morphs) != word:
                surfaces = (re.split(r"(?<!\\):", morph)[0].replace("\\", "") for morph in morphs)
                morphs = [morph for morph in surfaces if morph != "~"]
            if "".join(morphs) != word:
                raise UserError(
                    f"{path}, line {number}: the morphs {analysis!r} do not spell {word!r}"
                )
            gold.setdefault(word, []).append(morphs)
    if not gold:
        raise UserError(f"{path}: holds no segmentation")
    return gold
