import numpy as np
import pandas as pd
import pytest

from cuelex.io.inputs import Input
from cuelex.studies.german.item_tests import condition_model, wilcoxon_tests
from cuelex.studies.german.lexicon import restrict
from cuelex.studies.german.network import Network, with_logs
from cuelex.studies.german.preactivation import cue_weights, morphological_contrasts
from cuelex.studies.german.similarity import cosines

WORDS = {"stossen": "Stos@n", "anstossen": "anStos@n", "Stossen": "Stos@n", "gross": "gros"}


def triphones(disc):
    padded = f"#{disc}#"
    return [padded[i : i + 3] for i in range(len(disc))]


@pytest.fixture(scope="module")
def network():
    table = pd.DataFrame({"word": list(WORDS), "pronunciation": list(WORDS.values())})
    table = table.assign(frequency=[200, 40, 10, 300], morphemes=1, compound=False)
    return Network.build(restrict(table, "disc", 2), [], {"cue_size": 3, "rate": 0.01, "seed": 1})


def test_measures_equal_the_learning_rule_written_out(network):
    forms = list(WORDS.values())
    weights = {cue: 0.0 for form in forms for cue in triphones(form)}
    for form in np.array(forms)[network.events.order]:
        error = (form == "Stos@n") - sum(weights[cue] for cue in triphones(form))
        for cue in triphones(form):
            weights[cue] += 0.01 * error
    pairs = pd.DataFrame({"prime": ["anstoßen", "groß", "fehlt"], "target": "stoßen"})
    measured = network.measure(pairs)
    expected = [sum(weights[cue] for cue in triphones(form)) for form in forms]
    np.testing.assert_allclose(measured["preactivation"], [expected[1], expected[3], np.nan])
    np.testing.assert_allclose(measured["activation"], expected[0])
    assert measured["frequency"].tolist() == [210] * 3


def test_the_cues_of_figure_6_are_the_papers(network):
    table = cue_weights(network, "anstoßen", "stoßen").rename(lambda cue: cue.replace(".", ""))
    shared = table["in_prime"] & table["in_target"]
    assert set(table.index[~shared]) == {"#an", "anS", "nSt", "#St"}
    assert set(table.index[table["place"] == "central"]) == {"Sto", "tos"}
    assert set(table.index[table["place"] == "boundary"]) == {"anS", "nSt", "os@", "s@n"}


@pytest.mark.parametrize(("lowest", "offset"), [(-0.139, 0.14), (-0.14, 0.15), (-0.384, 0.39)])
def test_an_offset_is_raised_only_if_too_small_and_never_silently(findings, lowest, offset):
    measures = pd.DataFrame({"preactivation": [lowest, 0], "frequency": 1})
    logged = with_logs(findings, measures, {"preactivation": 0.14})
    assert logged["log_preactivation"][1] == pytest.approx(np.log(offset))
    assert len(findings.blocks) == (offset != 0.14)


def pairs_with(**groups):
    rows = [(name, value) for name, values in groups.items() for value in values]
    return pd.DataFrame(rows, columns=["condition", "x"])


def test_wilcoxon_tests_are_exact_corrected_and_read_with_their_direction():
    pairs = pairs_with(
        unrelated=range(5), transparent=[10, 12, 14, 17, 18], opaque=[11, 13, 15, 16, 19]
    )
    apart = 3 * 2 / 252  # three tests; two of the 252 ways to split ten ranks are this extreme
    assert morphological_contrasts(wilcoxon_tests(pairs, "x")) == pytest.approx((1, apart))
    assert morphological_contrasts(wilcoxon_tests(pairs.assign(x=-pairs["x"]), "x")) == (1, 1)


def test_the_linear_model_is_against_the_reference():
    table = condition_model(
        pairs_with(unrelated=[0, 2], synonym=[3, 5], form=[9, 11]), "x", "synonym"
    )
    expected = {"(Intercept)": 4, "unrelated": -3, "form": 6}
    assert table["estimate"].to_dict() == pytest.approx(expected)
    assert table.loc["form", "se"] == pytest.approx(np.sqrt(2))


def test_cosines_with_a_substitute_and_a_missing_word(tmp_path):
    (tmp_path / "v.txt").write_text("3 2\na 3 4\nb 1 0\nnull 0 2\n")
    pairs = pd.DataFrame({"prime": ["b", "c", "d"], "target": "a"})
    found = cosines(pairs, Input("v", (tmp_path / "v.txt",)), {"c": ["c", "null"]})
    np.testing.assert_allclose(found, [0.6, 0.8, np.nan])
