"""The network's measures against real German reaction times, averaged by item."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pandas as pd

from cuelex.gam import gam
from cuelex.io.inputs import Input
from cuelex.io.tables import read_table
from cuelex.pipeline.regression import report_comparison, report_model
from cuelex.report.figures import new_figure
from cuelex.report.findings import Findings
from cuelex.stats.correlations import BootstrapCorrelations, correlate
from cuelex.stats.joins import join
from cuelex.stats.trials import transform_rts
from cuelex.studies.german.conditions import place, require_filled
from cuelex.studies.german.lexicon import look_up
from cuelex.studies.german.network import Network, with_logs
from cuelex.studies.german.similarity import cosines

Settings = Mapping[str, Any]


def analyse_unprimed(
    findings: Findings, times: Input, lexicon: Path, network: Settings, offsets: Settings
) -> None:
    """Target activation against frequency, as predictors of lexical decision."""
    table = _read(times, ["word"], ["rt"])
    trained = Network.build(pd.read_parquet(lexicon), [], network)
    words = table["word"]
    measures = pd.DataFrame({"word": words, "activation": trained.support(words, words)}).assign(
        frequency=trained.frequency(words)
    )
    items, loss = join(table, measures.dropna(), "word", (place(times), "the network's lexomes"))
    findings.note(loss)
    items = with_logs(findings, items, {"activation": offsets["activation"]}).assign(
        inverse_rt=transform_rts(items["rt"], source=place(times)), letters=items["word"].str.len()
    )
    predictors = ["log_activation", "log_frequency"]
    correlations = BootstrapCorrelations(items[predictors], items["inverse_rt"]).table()
    findings.table("correlations", correlations, "Correlations with −1000/RT, with 95% intervals.")
    agreement = correlate(items["log_activation"], items["log_frequency"])
    findings.note(f"The two predictors correlate at r = {agreement.r:.2f}.")
    _scatter(findings, items, predictors, "inverse_rt", "−1000/RT", "Each dot is a word.")
    models = {
        name.removeprefix("log_"): gam(f"inverse_rt ~ s({name}) + letters", items, method="ML")
        for name in reversed(predictors)
    }
    comparison = report_comparison(
        findings, "frequency_or_activation", models, "A smooth of either predictor, with length."
    )
    findings.value("activation", correlations["high"].iloc[0])
    findings.value("activation_gain", comparison.score_difference)


def analyse_primed(
    findings: Findings,
    times: Input,
    vectors: Input,
    lexicon: Path,
    network: Settings,
    offsets: Settings,
) -> None:
    """Each target's priming, by how its related and unrelated prime differ on the two measures."""
    sides = ["related", "unrelated"]
    table = _read(times, ["target", *sides], [f"rt_{side}" for side in sides])
    pairs = pd.concat(
        pd.DataFrame({"prime": table[side], "target": table["target"], "rt": table[f"rt_{side}"]})
        for side in sides
    ).reset_index(drop=True)
    entries = pd.read_parquet(lexicon)
    pairs = Network.build(entries, [], network).measure(pairs)
    pairs = with_logs(findings, pairs, {"preactivation": offsets["preactivation"]})
    # The public file is in lower case, and the vectors know nouns by their capital.
    listed = look_up(entries, [*pairs["prime"], *pairs["target"]])["word"]
    spellings = {w: [w.capitalize(), w] for w, entry in listed.items() if entry[0].isupper()}
    values = pd.DataFrame(
        {
            "inverse_rt": transform_rts(pairs["rt"], source=place(times)),
            "cosine": cosines(pairs, vectors, spellings),
            "log_preactivation": pairs["log_preactivation"],
        }
    )
    differences = values.iloc[: len(table)] - values.iloc[len(table) :].to_numpy()
    differences = differences.dropna()
    findings.note(
        f"{len(differences):,} of {len(table):,} targets are lexomes of the network, with vectors "
        "and with two primes that have a pronunciation and a vector. Every variable below is the "
        "related pair's value minus the unrelated pair's, so the target's own properties cancel."
    )
    predictors = ["cosine", "log_preactivation"]
    model = gam(f"inverse_rt ~ {' + '.join(predictors)}", differences)
    caption = "Priming by cosine similarity and pre-activation."
    report_model(findings, "priming", model, caption, plots=False, diagnostics=False)
    caption = "Each dot is a target: its related pair minus its unrelated pair."
    _scatter(findings, differences, predictors, "inverse_rt", "−1000/RT", caption)
    for name in predictors:
        findings.value(name, model.parametric_table().loc[name, "statistic"])


def _read(source: Input, text: list[str], numbers: list[str]) -> pd.DataFrame:
    table = read_table(source, text=text, numbers=numbers)
    require_filled(table, text, source)
    return table


def _scatter(
    findings: Findings, items: pd.DataFrame, xs: list[str], y: str, label: str, caption: str
) -> None:
    figure, panels = new_figure(1, len(xs), sharey=True)
    for axes, x in zip(panels, xs, strict=True):
        axes.plot(items[x], items[y], ".", ms=3, alpha=0.5)
        axes.set_xlabel(x.replace("_", " "))
    panels[0].set_ylabel(label)
    findings.figure("items", figure, caption)
