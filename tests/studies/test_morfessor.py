import numpy as np
import pandas as pd
import pytest

from cuelex.errors import UserError
from cuelex.io.inputs import Input
from cuelex.io.tables import read_table
from cuelex.studies.morfessor import responses
from cuelex.studies.morfessor.corpora import thin


@pytest.fixture
def trials():
    rng = np.random.default_rng(0)
    rows = [
        (s, f"w{i}", 500 + 200 * s + 5 * i + rng.integers(40), 1)
        for s in range(3)
        for i in range(30)
    ]
    return pd.DataFrame(rows, columns=["subject", "word", "rt", "correct"]).assign(
        lexicality="word"
    )


def prepare(trials, folder):
    trials.to_csv(folder / "trials.csv", index=False)
    return responses.from_trials(Input("trials", (folder / "trials.csv",)))


def test_times_are_prepared_as_the_paper_says(trials, tmp_path):
    trials.loc[3, "rt"] = 1050  # an outlier for this reader, but not for the slowest
    trials.loc[40, ["rt", "correct"]] = 9000, 0
    trials.loc[70, ["rt", "lexicality"]] = 9000, "nonword"
    result = prepare(trials, tmp_path)

    logs = np.log(trials["rt"].to_numpy(float))
    logs[[3, 40, 70]] = np.nan
    centred = logs.reshape(3, 30) - np.nanmean(logs.reshape(3, 30), axis=1, keepdims=True)
    means = result.words.set_index("word")["log_rt"][trials["word"][:30]]
    assert means.tolist() == pytest.approx(np.nanmean(centred, axis=0))
    expected = pd.Series(centred[0]).corr(pd.DataFrame(centred[1:]).mean())
    assert result.readers["r"][0] == pytest.approx(expected)
    assert result.trimming["removed"].sum() == 3


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ({"rt": 0.6}, "seconds"),
        ({"frequency": -1.5}, "not logged"),
        ({"frequency": range(90)}, "several values"),
        ({"structure": "derived"}, "expected inflected or monomorphemic"),
    ],
)
def test_doubtful_trials_are_refused(trials, tmp_path, columns, message):
    with pytest.raises(UserError, match=message):
        prepare(trials.assign(**columns), tmp_path)


def test_parses_give_bases_families_and_structure():
    parses = pd.DataFrame(
        [
            ("Boat", "{^boat^}", "NN"),
            ("boats", "{^boat^}>s>", "NN|VB"),
            ("boaters", "{^boat^}>er>>s>", "NN"),
            ("boathouse", "{^boat^}{^house^}", "NN"),
            ("unkind", "<un<{^kind^}", "JJ"),
        ],
        columns=["word", "parse", "pos"],
    )
    table = responses.describe_parses(parses, {"boat": 5, "boats": 2, "boaters": 1}).fillna("")
    assert table.to_numpy().tolist() == [
        ["boat", 7, 2, 1, "monomorphemic"],
        ["boats", 7, 2, 2, "inflected"],
        ["boaters", 1, 2, 3, ""],
        ["boathouse", 0, 0, 2, ""],
        ["unkind", 0, 0, 2, ""],
    ]


def test_bigram_frequency_counts_tokens():
    assert responses.bigram_frequencies(["abc", "a"], {"abab": 3, "bc": 2}) == [(6 + 2) / 2, 0]


def test_thinning_keeps_the_share_of_fractional_counts():
    kept = thin({str(i): 1.5 for i in range(20_000)}, 0.1, np.random.default_rng(0))
    assert sum(kept.values()) == pytest.approx(3000, rel=0.05) and min(kept.values()) == 1


def test_toy_table_1_follows_from_the_scores(toy_results, toy_claims):
    scores = read_table(toy_results / "morfessor/scores/experiment.tsv")
    expected = [scores["log_rt"].corr(scores[f"catmap_{d}"]) for d in ("types", "log", "tokens")]
    obtained = toy_claims["morfessor"]["r_catmap"]["obtained"].split(",")
    assert list(map(float, obtained)) == pytest.approx(expected, abs=1e-3)
    assert toy_claims["morfessor"]["experiment_ngram_beats_frequency"]["verdict"] == "demo"
    assert toy_claims["morfessor"]["experiment_inflected_more_segmented"]["holds"]
