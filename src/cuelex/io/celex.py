"""The German lemmas of a user's own CELEX-2: pronunciation, frequency and morphology."""

import re
from collections.abc import Iterable
from pathlib import Path

import pandas as pd

from cuelex.errors import UserError
from cuelex.io.files import read_text

# Where the wanted fields stand in CELEX's backslash-separated lines.
_PHONOLOGY = {"id": 0, "word": 1, "frequency": 2, "pronunciation": 3}
_MORPHOLOGY = {"id": 0, "word": 1, "parse": 13}
_MORPHEME_LABEL = re.compile(r"\([^()]+\)\[([^\]]*)\]")
_STEM_LABELS = {"N", "A", "V"}


def read_celex(paths: Iterable[Path]) -> pd.DataFrame:
    """One row a lemma: word, frequency, pronunciation (DISC), morphemes and compound.

    `paths` are gpl.cd and gml.cd, or folders that hold them at any depth. Words keep CELEX's
    spelling (fuehren). The morphemes are the leaves of the first parse, and a word without a
    parse has one. A compound has two or more noun, adjective or verb stems, so a particle
    verb is none.
    """
    paths = list(paths)
    phonology_file, morphology_file = _find(paths, "gpl.cd"), _find(paths, "gml.cd")
    lemmas = _read_fields(phonology_file, _PHONOLOGY)
    parses = _read_fields(morphology_file, _MORPHOLOGY).set_index("id")
    _refuse(phonology_file, lemmas, ~lemmas["frequency"].str.isdecimal(), "field 3 is no count")
    _refuse(
        phonology_file,
        lemmas,
        lemmas["id"].map(parses["word"]) != lemmas["word"],
        f"{morphology_file} has no such lemma under this number",
    )
    labels = lemmas["id"].map(parses["parse"]).map(_MORPHEME_LABEL.findall)
    table = lemmas.drop(columns="id").assign(
        frequency=lemmas["frequency"].astype("int64"),
        morphemes=labels.map(len).clip(lower=1),
        compound=labels.map(lambda found: sum(label in _STEM_LABELS for label in found) > 1),
    )
    return table.reset_index(drop=True)


def _find(paths: list[Path], name: str) -> Path:
    files = (file for path in paths for file in (path.rglob("*") if path.is_dir() else [path]))
    found = sorted(file for file in files if file.name.lower() == name)
    if len(found) != 1:
        places = ", ".join(map(str, paths))
        raise UserError(f"{places}: expected CELEX's {name} once, and found it {len(found)} times")
    return found[0]


def _read_fields(path: Path, fields: dict[str, int]) -> pd.DataFrame:
    """The named fields, indexed by line number."""
    needed = max(fields.values()) + 1
    rows = {}
    for number, line in enumerate(read_text(path).splitlines(), 1):
        if not line.strip():
            continue
        values = line.split("\\")
        if len(values) < needed:
            raise UserError(
                f"{path}, line {number}: expected at least {needed} fields separated by "
                f"backslashes, and found {len(values)}"
            )
        rows[number] = [values[position].strip() for position in fields.values()]
    if not rows:
        raise UserError(f"{path}: holds no lemma")
    table = pd.DataFrame.from_dict(rows, orient="index", columns=list(fields))
    _refuse(path, table, table["id"].duplicated(), "its number occurs twice")
    return table


def _refuse(path: Path, table: pd.DataFrame, wrong: pd.Series, cause: str) -> None:
    if wrong.any():
        line = wrong.idxmax()
        raise UserError(f"{path}, line {line} ({table.at[line, 'word']}): {cause}")
