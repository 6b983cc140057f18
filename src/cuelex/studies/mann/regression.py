"""Vocabulary growth, and the GAM of new types a year. Both rest on the years of reading."""

from pathlib import Path

import numpy as np
import pandas as pd

from cuelex.errors import UserError
from cuelex.gam import Gam, gam
from cuelex.io.vectors import load_vectors
from cuelex.pipeline.regression import report_model
from cuelex.report.findings import Findings
from cuelex.studies.mann import figures
from cuelex.studies.mann.predictors import regression_rows, yearly_table
from cuelex.studies.mann.printed import PRODUCTIVE, UNPRODUCTIVE
from cuelex.studies.mann.reading import draws, undated

NEO, TENSOR = "s(p_neo)", "te(centroid_distance,log_known_types_out)"
PREDICTORS = (
    "log_types_in",
    "log_all_types_in",
    "log_tokens_in",
    "hapaxes_in",
    "log_new_types_in",
    "p_narrow",
    "p_neo",
    "recycle_rate",
    "year",
)
CLAIMED = ("p_neo_p", "p_neo_effect", "tensor_p", "distance_effect")
_PAIR = ["centroid_distance", "log_known_types_out"]
_FULL_SIZE = 1 + 9 * len(PREDICTORS) + 24  # coefficients with mgcv's default bases
_ROWS_PER_COEFFICIENT = 10  # the usual rule of thumb


def regress(
    findings: Findings, *, texts: Path, usage: Path, vectors: Path, dates: dict[str, int]
) -> None:
    frame, used = pd.read_parquet(texts), pd.read_parquet(usage)
    embedded = load_vectors(vectors, used["type"].unique())
    tables = [yearly_table(used, frame, years, embedded) for years in draws(frame, dates)]
    if drawn := undated(frame).sum():
        findings.note(
            f"The years in which {drawn} texts were read are simulated: each is drawn between "
            f"{dates['first']}, or its publication, and {dates['last']}. Tables and figures show "
            f"the first of {len(tables)} draws; claims are judged on the median of all."
        )
    _report_growth(findings, tables)
    findings.heading("New types a year")
    samples = [regression_rows(table) for table in tables]
    findings.table(
        "rows",
        samples[0],
        "Each year and pattern with words written, and its predictors.",
        rows=len(samples[0]),
        folded=True,
    )
    samples = [rows.dropna(subset=[*PREDICTORS, *_PAIR]) for rows in samples]
    _report_papers_model(findings, samples)
    _report_selection(findings, samples[0])


def _report_growth(findings: Findings, tables: list[pd.DataFrame]) -> None:
    findings.heading("Vocabulary growth")
    findings.figure(
        "figure9",
        figures.growth_curves(tables),
        "Types read so far, and of those, types written so far (Figure 9). Bands span all draws.",
    )
    late = pd.concat(map(late_growth, tables)).groupby("pattern")
    spread = late.agg(["median", "min", "max"])
    spread.columns = [f"{name}_{statistic}" for name, statistic in spread.columns]
    findings.table(
        "growth",
        spread,
        "In the later half of the years: the share of a pattern's types first read then, and "
        "P_neo, the new types among the types read in a year. Median and range over draws.",
    )
    share = spread["late_share_median"].reindex(PRODUCTIVE + UNPRODUCTIVE)
    gap = share[PRODUCTIVE].min(skipna=False) - share[UNPRODUCTIVE].max(skipna=False)
    findings.value("unproductive_level_off", gap)


def late_growth(table: pd.DataFrame) -> pd.DataFrame:
    late = table[table["year"] > table["year"].median()].groupby("pattern")
    new = late["new_types_in"].sum()
    return pd.DataFrame(
        {"late_share": new / late["all_types_in"].max(), "p_neo": new / late["types_in"].sum()}
    )


def smooth(columns: list[str], rows: pd.DataFrame, largest: int = 10) -> str:
    """A term with mgcv's default basis, or with as large a one as the distinct values allow."""
    kind, default = ("s", 10) if len(columns) == 1 else ("te", 5)
    size = max(3, min(default, largest, rows[columns].nunique().min()))
    return f"{kind}({', '.join(columns)}{'' if size == default else f', k={size}'})"


def fit_counts(terms: list[str], rows: pd.DataFrame) -> Gam:
    if not rows["new_types_out"].any():
        raise UserError("no row has a new type")
    formula = " + ".join(["new_types_out ~ offset(log_types_out)", *terms])
    return gam(formula, rows, family="poisson", select=True)


def _report_papers_model(findings: Findings, samples: list[pd.DataFrame]) -> None:
    models, failures = {}, []
    for draw, rows in enumerate(samples, 1):
        try:
            models[draw] = fit_counts([smooth(["p_neo"], rows), smooth(_PAIR, rows)], rows)
        except UserError as error:
            failures.append(f"draw {draw}, with {len(rows)} rows: {error}")
    if failures:
        findings.note(f"{len(failures)} of {len(samples)} draws give no model; {failures[0]}.")
    if not models:
        for name in CLAIMED:
            findings.not_run(name, f"the model cannot be fitted ({failures[0]})")
        return
    model = next(iter(models.values()))
    findings.note(
        "The paper names no family; we take Poisson, with the log of the types written as offset, "
        "and a penalty that can remove a term. Known and new types add up to nearly all the types "
        "written, so part of the tensor's effect is arithmetic."
    )
    for label in (NEO, TENSOR):
        span = model.terms[label].span
        if model.n < _ROWS_PER_COEFFICIENT * (span.stop - span.start):
            findings.note(
                f"{model.n} rows are too few for the {span.stop - span.start} coefficients of "
                f"{label}: its shape rests on the penalty, and its p-value is a rough guide."
            )
    report_model(findings, "table10", model, "Table 10 and Figure 10", diagnostics=False)
    spread = pd.DataFrame([{"draw": draw} | _summarise(each) for draw, each in models.items()])
    for name in CLAIMED:
        findings.value(name, spread[name].median())
    if len(samples) > 1:
        significant = (spread[["p_neo_p", "tensor_p"]] < 0.05).sum()
        findings.table(
            "spread",
            spread.drop(columns="draw").agg(["min", "median", "max"]).rename_axis("over draws"),
            f"The model over {len(spread)} draws. P_neo is significant at 0.05 in "
            f"{significant['p_neo_p']}, the tensor in {significant['tensor_p']}. An effect is the "
            "change in log rate from a predictor's lower to its upper quartile.",
        )
        findings.table("draws", spread, "The model in each draw.", folded=True)


def _summarise(model: Gam) -> dict[str, float]:
    smooths = model.smooth_table()
    return {
        "rows": model.n,
        "intercept": model.coefficients["(Intercept)"],
        "p_neo_edf": smooths.loc[NEO, "edf"],
        "p_neo_p": smooths.loc[NEO, "p"],
        "p_neo_effect": _effect(model, "p_neo"),
        "tensor_edf": smooths.loc[TENSOR, "edf"],
        "tensor_p": smooths.loc[TENSOR, "p"],
        "distance_effect": _effect(model, "centroid_distance"),
        "r2_adj": model.r2_adj,
    }


def _effect(model: Gam, column: str) -> float:
    """Averaged over the rows, and rounded so that a term that was removed has no sign."""
    low, high = (
        model.predict(model.data.assign(**{column: value}))["fit"].mean()
        for value in model.data[column].quantile([0.25, 0.75])
    )
    return round(high - low, 3) + 0.0


def _report_selection(findings: Findings, rows: pd.DataFrame) -> None:
    findings.heading("Choosing among the predictors")
    if len(rows) < _FULL_SIZE:
        findings.note(
            f"With default bases the full model has {_FULL_SIZE} coefficients, and {len(rows)} "
            "rows are too few for it: each smooth gets k=3."
        )
    largest = 3 if len(rows) < _FULL_SIZE else 10
    terms = [smooth(columns, rows, largest) for columns in [*([p] for p in PREDICTORS), _PAIR]]
    try:
        path = eliminate(terms, rows)
    except UserError as error:
        findings.note(f"The full model cannot be fitted: {error}.")
        return
    findings.table(
        "selection",
        path.assign(lowest_aic=path["aic"] == path["aic"].min()),
        "From the full model, the least significant term is dropped until all have p < 0.05.",
    )


def eliminate(terms: list[str], rows: pd.DataFrame) -> pd.DataFrame:
    """Backward elimination: a row for each model on the way."""
    terms, path = list(terms), []
    while terms:
        model = fit_counts(terms, rows)
        p = model.smooth_table()["p"]
        weakest = int(np.argmax(p.round(6)))
        path.append(
            {
                "terms": " + ".join(p.index),
                "edf": model.edf,
                "aic": model.aic,
                "r2_adj": model.r2_adj,
                "weakest": p.index[weakest],
                "p": p.iloc[weakest],
            }
        )
        if p.iloc[weakest] < 0.05:
            break
        del terms[weakest]
    return pd.DataFrame(path)
