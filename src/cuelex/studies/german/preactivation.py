"""The simulation of priming (section 3.4): Figures 4 and 6, and the spread over event orders."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from cuelex.io.tables import write_table
from cuelex.report.findings import Findings
from cuelex.stats.correlations import correlate
from cuelex.studies.german.conditions import CONDITIONS, MORPHOLOGICAL, by_condition
from cuelex.studies.german.figures import plot_conditions, plot_cue_weights
from cuelex.studies.german.item_tests import condition_model, wilcoxon_tests
from cuelex.studies.german.network import Network, with_logs
from cuelex.text.ngrams import ngrams

SIMULATIONS = {
    "tokens": ("preactivation", "Prime to target, by tokens"),
    "types": ("preactivation_types", "Prime to target, by types"),
    "reversed": ("preactivation_reversed", "Target to prime, by tokens"),
}
_INFINITIVE_ENDINGS = (["ə", "n"], ["@", "n"], ["n̩"], ["n"])


def simulate_priming(
    findings: Findings,
    lexicon: Path,
    stimuli: Path,
    measures: Path,
    network: Mapping[str, Any],
    offsets: Mapping[str, float],
    orders: int,
    example: Mapping[str, str],
) -> None:
    everything = pd.read_parquet(stimuli)
    pairs = everything[everything["chosen"] == 1].drop(columns="chosen")
    words = [*pairs["prime"], *pairs["target"]]
    trained = Network.build(pd.read_parquet(lexicon), words, network)
    prime, target = pairs["prime"], pairs["target"]
    pairs = trained.measure(pairs).assign(
        preactivation_types=trained.reordered(network["seed"], "uniform").support(prime, target),
        preactivation_reversed=trained.support(target, prime),
    )
    write_table(pairs, measures)

    findings.figure(
        "figure4",
        plot_conditions(pairs, dict(SIMULATIONS.values()), "pre-activation"),
        "Figure 4, first three panels. Pre-activation by prime type; each dot is a pair.",
    )
    columns = [column for column, _ in SIMULATIONS.values()]
    groups = pairs.groupby("condition")
    means = groups[[*columns, "activation"]].mean().reindex(CONDITIONS)
    means.insert(0, "n", groups["preactivation"].count())
    findings.table("means", means, "Mean pre-activation and target activation.")
    for name, (column, title) in SIMULATIONS.items():
        _report_tests(findings, name, wilcoxon_tests(pairs, column), title)
    findings.value("form_preactivation", means.loc[["unrelated", "form", "opaque"], columns[0]])
    if not everything["chosen"].all():
        rated = trained.measure(everything.dropna(subset="rating"))
        findings.table(
            "all_rated",
            rated.groupby("condition")[["preactivation", "rating", "frequency"]]
            .mean()
            .join(rated.groupby("condition")["preactivation"].count().rename("n")),
            "Means over all rated pairs, before any matching; frequency is the target's.",
        )
    _report_simulated_times(findings, pairs, offsets["preactivation"])
    _report_orders(findings, trained, pairs, range(network["seed"], network["seed"] + orders))
    _report_example(findings, trained, example["prime"], example["target"])
    targets = pairs.drop_duplicates("target")
    agreement = correlate(targets["activation"], targets["frequency"], "spearman")
    findings.value("activation_frequency", agreement.r)
    findings.note(
        f"Target activation and frequency have a rank correlation of {agreement.r:.2f} over "
        f"{agreement.n} targets."
    )


def morphological_contrasts(tests: pd.DataFrame) -> tuple[float, float]:
    """Corrected p for transparent against opaque, and the largest for either above another type.

    The second is 1 if any other type has the higher mean.
    """
    first, second = (tests[side].isin(MORPHOLOGICAL) for side in ("first", "second"))
    higher = np.where(first, tests["difference"] > 0, tests["difference"] < 0)
    p = tests["p_bonferroni"]
    return p[first & second].max(), p.where(higher, 1.0)[first != second].max()


def _report_tests(findings: Findings, name: str, tests: pd.DataFrame, title: str) -> None:
    findings.table(f"wilcoxon_{name}", tests, f"{title}: Wilcoxon tests.", folded=name != "tokens")
    between, above = morphological_contrasts(tests)
    findings.value(f"{name}_transparency", between)
    findings.value(f"{name}_morphology", above)


def _report_simulated_times(findings: Findings, pairs: pd.DataFrame, offset: float) -> None:
    times = -with_logs(findings, pairs, {"preactivation": offset})["log_preactivation"]
    table = condition_model(pairs.assign(time=times), "time", "unrelated")
    findings.table(
        "simulated_rt",
        table,
        "A linear model of the simulated reaction time, log(1 / (pre-activation + offset)).",
    )
    faster = table["p"].where(table["estimate"] < 0, 1.0)
    findings.value("simulated_rt_morphology", faster.reindex(MORPHOLOGICAL).max())
    findings.value("simulated_rt_controls", table["p"].reindex(["synonym", "form"]).min())


def _report_orders(findings: Findings, trained: Network, pairs: pd.DataFrame, seeds: range) -> None:
    rows = []
    for seed in seeds:
        rerun = pairs.assign(value=trained.reordered(seed).support(pairs["prime"], pairs["target"]))
        between, above = morphological_contrasts(wilcoxon_tests(rerun, "value"))
        means = {name: values.mean() for name, values in by_condition(rerun, "value").items()}
        rows.append({"seed": seed, **means, "p_transparency": between, "p_morphology": above})
    table = pd.DataFrame(rows).set_index("seed")
    findings.table(
        "order_spread",
        table.agg(["mean", "std", "min", "max"]),
        f"Mean pre-activation by tokens over {len(seeds)} orders of the events, with the corrected "
        "p for transparent against opaque, and the largest for either against another type.",
    )
    findings.table("orders", table, "The same for each order.", folded=True)


def cue_weights(trained: Network, prime: str, target: str) -> pd.DataFrame:
    """The cues of both words, where each occurs, and their weights to both lexomes.

    `place` is `central` for a cue inside the stem, and `boundary` for one that crosses from the
    stem into the prefix or the ending.
    """
    lexomes = trained.lexomes(pd.Series([prime, target])).tolist()
    complex_verb, base = (lexome.split() for lexome in lexomes)
    ending = next((e for e in _INFINITIVE_ENDINGS if base[-len(e) :] == e), [])
    size, stem = trained.cue_size, base[: len(base) - len(ending)]
    in_prime, in_target = ngrams(complex_verb, size), ngrams(base, size)
    prefix = complex_verb[: -len(base)]
    around = [*["#", *prefix][1 - size :], *stem, *[*ending, "#"][: size - 1]]
    central, touching = ngrams(stem, size, boundary=""), ngrams(around, size, boundary="")
    cues = pd.Index(dict.fromkeys([*in_prime, *in_target]).keys(), name="cue")
    weights = trained.weights(lexomes).to_frame().reindex(cues, fill_value=0.0)
    return pd.DataFrame(
        {
            "in_prime": cues.isin(in_prime),
            "in_target": cues.isin(in_target),
            "place": np.select(
                [cues.isin(central), cues.isin(touching)], ["central", "boundary"], ""
            ),
            "to_target": weights[lexomes[1]],
            "to_prime": weights[lexomes[0]],
        },
        index=cues,
    )


def _report_example(findings: Findings, trained: Network, prime: str, target: str) -> None:
    claims = ["boundary_target", "boundary_prime", "prefix_cue"]
    lexomes = trained.lexomes(pd.Series([prime, target]))
    if not lexomes.isin(trained.events.outcomes).all() or not lexomes[0].endswith(f" {lexomes[1]}"):
        for name in claims:
            findings.not_run(name, f"the network lacks {target} or its derivative {prime}")
        return
    table = cue_weights(trained, prime, target)
    findings.figure(
        "figure6",
        plot_cue_weights(table, prime, target),
        f"Figure 6. Weights from the cues of {prime} and {target} to each of the two lexomes. "
        "The panels have their own scales.",
    )
    findings.table("cue_weights", table, "The weights of Figure 6.", folded=True)
    boundary, central = (table[table["place"] == place] for place in ("boundary", "central"))
    for word in ("target", "prime"):
        strongest = boundary[f"to_{word}"].max() - central[f"to_{word}"].max()
        findings.value(f"boundary_{word}", strongest)
    last_prefix_cue = table[~table["in_target"]].iloc[-1]
    findings.value("prefix_cue", [last_prefix_cue["to_target"], 0, last_prefix_cue["to_prime"]])
