"""GAMs on disk: the table to fit, and the fit as a zip of JSON and arrays or as an R script."""

import json
import zipfile
import zlib
from pathlib import Path

import numpy as np
import pandas as pd

from cuelex.errors import UserError
from cuelex.gam import Gam, parse_formula
from cuelex.io.files import atomic
from cuelex.io.inputs import Input
from cuelex.io.tables import read_table

FORMAT, VERSION = "cuelex-gam", 1
_DESCRIPTION = "model.json"


def read_model_table(
    source: Input | Path | str, formula: str, weights: str | None, ar_start: str | None
) -> pd.DataFrame:
    """The columns that a model needs. Series starts may be written as R writes them."""
    columns = [*parse_formula(formula).columns, *filter(None, (weights, ar_start))]
    frame = read_table(source, infer=columns)
    if (
        ar_start
        and (spelled := frame[ar_start].astype(str).str.upper()).isin(["TRUE", "FALSE"]).all()
    ):
        frame[ar_start] = spelled == "TRUE"
    return frame


def save_model(model: Gam, path: Path | str) -> None:
    """Write the model with the rows it was fitted to. The same model gives the same bytes."""
    state, arrays = model.to_state()
    description = {"format": FORMAT, "version": VERSION, "model": state, "arrays": list(arrays)}
    with atomic(Path(path)) as partial, zipfile.ZipFile(partial, "w") as archive:
        text = json.dumps(description, ensure_ascii=False)
        archive.writestr(zipfile.ZipInfo(_DESCRIPTION), text, zipfile.ZIP_DEFLATED)
        for number, array in enumerate(arrays.values()):
            with archive.open(zipfile.ZipInfo(f"{number}.npy"), "w", force_zip64=True) as member:
                np.lib.format.write_array(member, np.asarray(array), allow_pickle=False)


def load_model(path: Path | str) -> Gam:
    try:
        with zipfile.ZipFile(path) as archive:
            description = json.loads(archive.read(_DESCRIPTION))
            if (description["format"], description["version"]) != (FORMAT, VERSION):
                raise UserError(
                    f"{path}: this is {description['format']} version {description['version']}, "
                    f"and this cuelex reads {FORMAT} version {VERSION}; upgrade cuelex"
                )
            arrays = {
                name: np.lib.format.read_array(archive.open(f"{number}.npy"), allow_pickle=False)
                for number, name in enumerate(description["arrays"])
            }
        return Gam.from_state(description["model"], arrays)
    except UserError:
        raise
    except (zipfile.BadZipFile, zlib.error, KeyError, ValueError):
        raise UserError(f"{path}: damaged, or not a model saved by `cuelex gam --save`") from None


def export_mgcv(model: Gam, script: Path | str) -> Path:
    """Write an R script that fits the same model, and return the path of its data."""
    from cuelex.gam.mgcv import mgcv_script

    script = Path(script)
    data_path = script.with_name(f"{script.name}.data.csv")
    text, data = mgcv_script(model, data_path.name)
    with atomic(script) as partial_script, atomic(data_path) as partial_data:
        data.to_csv(partial_data, index=False, lineterminator="\n")
        partial_script.write_text(text, encoding="utf-8")
    return data_path
