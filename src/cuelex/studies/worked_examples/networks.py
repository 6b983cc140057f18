"""Three networks that are small enough to read."""

import pandas as pd

from cuelex.ndl import Events, equilibrium
from cuelex.ndl.plots import plot_network
from cuelex.report.findings import Findings
from cuelex.text.ngrams import ngrams

THREE_WORDS = ["qaid", "said", "hid"]
FIVE_WORDS = {"paid": 550, "pail": 50, "qaid": 1, "said": 9900, "sail": 50}
INFLECTED = {
    "walk": ["WALK"],
    "walked": ["WALK", "PAST"],
    "swim": ["SWIM"],
    "swam": ["SWIM", "PAST"],
}


def solve_networks(findings: Findings) -> None:
    _three_words(findings)
    _inflected_words(findings)
    _five_words(findings)


def _three_words(findings: Findings) -> None:
    lexomes = [word.upper() for word in THREE_WORDS]
    network = equilibrium(Events.from_words(THREE_WORDS, n=2, outcomes=lexomes))
    weights, own = network.to_frame(), ngrams("qaid", 2)
    findings.value("qaid_weights", weights.loc[own, "QAID"])
    findings.value("qaid_activation", weights.loc[own, "QAID"].sum())
    findings.value("qaid_against", weights.loc[["hi", "sa"], "QAID"])
    findings.value("said_weights", weights.loc[["sa", "ai"], "SAID"])
    findings.figure(
        "three_words",
        plot_network(network),
        "Baayen & Smolka's Figure 3: the equilibrium for qaid, said and hid. Solid blue "
        "connections support a lexome and dashed orange ones argue against it.",
    )
    findings.table("three_words", weights.rename_axis("cue"), "Its weights.", folded=True)


def _inflected_words(findings: Findings) -> None:
    events = Events.from_words(list(INFLECTED), n=2, outcomes=list(INFLECTED.values()))
    support = equilibrium(events).activations(events.cue_matrix)
    table = pd.DataFrame(support, pd.Index(INFLECTED, name="form"), events.outcomes)
    past = [table.loc[form, lexome] for form in ("walked", "swam") for lexome in INFLECTED[form]]
    findings.value("inflected_activations", past)
    findings.table(
        "inflected_words",
        table.round(10) + 0.0,
        "Baayen & Smolka's Table 3: an inflected form activates several lexomes, from bigrams "
        "alone and whether it is regular or not.",
    )


def _five_words(findings: Findings) -> None:
    pairs = [(ngrams(word, 2, boundary=""), [word.upper()]) for word in FIVE_WORDS]
    network = equilibrium(Events.from_lists(pairs), frequencies=list(FIVE_WORDS.values()))
    weights = network.to_frame()
    findings.value("five_word_weights", weights.loc[["qa", "ai", "id"], "QAID"])
    findings.value("five_word_activation", weights.loc[["qa", "ai", "id"], "QAID"].sum())
    findings.value("five_word_suppressed", weights.loc["qa", ["PAID", "SAID"]])
    findings.value("five_word_unaffected", weights.loc["qa", ["SAIL", "PAIL"]])
    counts = ", ".join(f"{word} {count:,}" for word, count in FIVE_WORDS.items())
    caption = f"Milin et al.'s Figure 3: the equilibrium with the frequencies {counts}."
    findings.figure("five_words", plot_network(network), caption)
    findings.table("five_words", weights.rename_axis("cue"), "Its weights.", folded=True)
