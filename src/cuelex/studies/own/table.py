"""The table that a study's models are fitted to: trials, their measures and further tables."""

from pathlib import Path
from typing import Any

import pandas as pd

from cuelex.errors import UserError
from cuelex.gam import parse_formula
from cuelex.io.inputs import Input
from cuelex.io.stimuli import read_stimuli, with_measures
from cuelex.io.tables import read_table, write_table
from cuelex.ndl.design import combine
from cuelex.report.findings import Findings
from cuelex.stats.joins import join
from cuelex.stats.trials import trim_trials

_LABELS = ["word", "target", "prime", "subject"]
_TRUTH = {"true": 1, "yes": 1, "false": 0, "no": 0}


def tabulate(
    study: str,
    rts: Input,
    joins: list[dict[str, Any]],
    trim: dict[str, Any],
    learners: list[str],
    models: dict[str, dict[str, Any]],
    table: Path,
    findings: Findings,
    measured: list[Path] | None = None,
) -> None:
    wanted = _columns_by_model(study, models)
    used = list(dict.fromkeys(column for columns in wanted.values() for column in columns))
    trials = _read_trials(rts, used)
    if trim.get("keep_errors") and "correct" in trials:
        trials = trials.rename(columns={"correct": "_correct"})
    limits = {key: trim.get(key) for key in ("shortest", "longest")}
    trials, steps = trim_trials(trials, **limits, source=str(rts.paths[0]))
    trials = trials.rename(columns={"_correct": "correct"})
    findings.table("trimming", steps, "What each step of the trimming removed.")

    trials = _add_measures(trials, dict(zip(learners, measured or [], strict=True)), rts, findings)
    for each in joins:
        keys, source = each["by"], each["table"]
        further = _read(source, keys, [name for name in used if name not in trials], keys)
        trials = trials.astype({key: "str" for key in keys if key in trials})
        if absent := [key for key in keys if key not in trials]:
            raise UserError(f"{rts.paths[0]}: no column '{absent[0]}' to join {source.name} by")
        trials, loss = join(trials, further, keys, ("the trials", str(source.paths[0])))
        findings.note(loss)

    for model, columns in wanted.items():
        if absent := [name for name in columns if name not in trials]:
            raise UserError(
                f"config, studies.{study}.models.{model}: no column '{absent[0]}'; "
                f"the columns are {', '.join(trials)}"
            )
    findings.table("data", trials, "The trimmed trials with their measures.", rows=8)
    write_table(_complete(trials, used, study, findings), table)


def _columns_by_model(study: str, models: dict[str, dict[str, Any]]) -> dict[str, list[str]]:
    columns = {}
    for name, model in models.items():
        try:
            extra = [model[key] for key in ("weights", "ar_start") if key in model]
            columns[name] = [*parse_formula(model["formula"]).columns, *extra]
        except UserError as error:
            raise UserError(f"config, studies.{study}.models.{name}: {error}") from None
    return columns


def _read(
    source: Input, labels: list[str], used: list[str], required: list[str], **columns: Any
) -> pd.DataFrame:
    optional = {*labels, *used} - {*required}
    return read_table(source, text=labels, infer=used, optional=optional, others=True, **columns)


def _read_trials(rts: Input, used: list[str]) -> pd.DataFrame:
    trials = _read(rts, _LABELS, [*used, "correct"], ["rt"], numbers=["rt"])
    trials["word"] = read_stimuli(rts)[1]["word"]
    if "correct" in trials and not pd.api.types.is_numeric_dtype(trials["correct"]):
        trials["correct"] = [_TRUTH.get(str(cell).lower(), cell) for cell in trials["correct"]]
    return trials


def _add_measures(
    trials: pd.DataFrame, measured: dict[str, Path], rts: Input, findings: Findings
) -> pd.DataFrame:
    by_learner = {}
    for name, path in measured.items():
        measures = read_table(path, text=["word", "prime"], optional=["prime"], others=True)
        keys = [key for key in ("word", "prime") if key in measures]
        by_learner[name] = trials[keys].merge(measures, "left", keys).drop(columns=keys)
    measures = combine(trials["word"], by_learner)
    if len(measures.columns):
        by_word = measures[~trials["word"].duplicated()].astype(float)
        overview = by_word.describe().loc[["count", "mean", "std", "min", "max"]].T
        overview = overview.rename(columns={"count": "words", "std": "sd"}).rename_axis("measure")
        findings.table("measures", overview, f"The measures of the {len(by_word):,} words.")
    return with_measures(trials, measures, rts.paths[0])


def _complete(
    trials: pd.DataFrame, used: list[str], study: str, findings: Findings
) -> pd.DataFrame:
    """Every model gets the same rows, so that they can be compared."""
    lacking = trials[used].isna()
    lost = lacking.any(axis=1)
    if lost.all():
        raise UserError(
            f"studies.{study}: every row lacks one of {', '.join(lacking.columns[lacking.any()])}"
        )
    if lost.any():
        left_out = trials.loc[lost, ["word"]].assign(
            lacks=lacking[lost].dot(lacking.columns + ", ").str.rstrip(", ")
        )
        caption = (
            f"{lost.sum():,} of {len(trials):,} rows lack a value that some model uses, and are "
            "left out of all models. A word that is not in the corpus has no activation or prior."
        )
        findings.table(
            "left_out", left_out.value_counts().reset_index(name="rows"), caption, rows=10
        )
    return trials[~lost]
