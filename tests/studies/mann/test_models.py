import numpy as np
import pandas as pd
import pytest

from cuelex.dlm import centroids
from cuelex.io.vectors import Vectors
from cuelex.studies.mann.constructed import compare_training
from cuelex.studies.mann.generalisation import Split, by_pattern
from cuelex.studies.mann.lexicon import Readings
from cuelex.studies.mann.regression import eliminate, fit_counts, smooth


def test_elimination_keeps_the_planted_predictor_and_the_offset_gives_rates():
    rng = np.random.default_rng(1)
    rows = pd.DataFrame(rng.random((300, 3)), columns=["noise", "planted", "other"])
    rows["log_types_out"] = np.log(rng.integers(20, 200, 300))
    rows["new_types_out"] = rng.poisson(np.exp(rows["log_types_out"] - 4 + 2 * rows["planted"]))
    path = eliminate([smooth([name], rows, 3) for name in rows.columns[:3]], rows)
    assert path["terms"].iloc[-1] == "s(planted)"
    intercept = fit_counts(["s(planted)"], rows).coefficients["(Intercept)"]
    assert intercept == pytest.approx(-3, abs=0.1)


def test_a_basis_is_no_larger_than_the_distinct_values():
    rows = pd.DataFrame({"few": np.arange(40) % 4, "many": np.arange(40)})
    assert smooth(["many"], rows) == "s(many)"
    assert smooth(["many", "few"], rows) == "te(many, few, k=4)"


@pytest.fixture
def regular():
    """A language in which each derived word means exactly its base plus its suffix."""
    rng = np.random.default_rng(1)
    bases = ["".join(rng.choice(list("bdfgkmnpr"), 9)) for _ in range(60)]
    meaning = {word: rng.normal(size=40) for word in [*bases, "los", "tum"]}
    derived = pd.DataFrame(
        [(base + suffix, suffix, base) for base in bases for suffix in ("los", "tum")],
        columns=["lemma", "pattern", "base"],
    ).set_index("lemma")
    meaning |= {row.Index: meaning[row.base] + meaning[row.pattern] for row in derived.itertuples()}
    later = derived.index[::7]
    known = pd.Series(5, [*bases, *derived.index.difference(later)])
    return meaning, derived, known, later


def readings_of(meaning):
    vectors = Vectors(list(meaning), np.array(list(meaning.values())), [], np.array([]))
    return Readings(pd.DataFrame(), pd.DataFrame(), vectors)


def test_later_words_are_held_out_and_understood_only_if_they_are_regular(regular):
    meaning, derived, known, later = regular
    odd = meaning | {word: np.random.default_rng(n).normal(size=40) for n, word in enumerate(later)}
    results = []
    for meanings in (meaning, odd):
        split = Split.at(readings_of(meanings), known, derived["pattern"], 4)
        mapping = split.lexicon.comprehension("frequency", split.train)
        assert set(split.words["lemma"][~split.train]) == set(later)
        assert split.training_accuracy(mapping)["tokens"].sum() == 5 * (120 - len(later))
        results.append(by_pattern(split.later_scores(mapping), [3])["at3"])
    assert results[0].min() == 1
    assert results[1].max() < 0.3


def test_rare_words_in_training_teach_a_suffix_that_common_words_lack(regular):
    meaning, derived, known, _ = regular
    rare = derived[derived["pattern"] == "tum"]
    built = np.array([meaning.pop(word) for word in rare.index])
    means = centroids(np.array([meaning["los"], meaning["tum"]]), ["los", "tum"])
    table = compare_training(readings_of(meaning), known, derived, rare, built, means, 4)
    fit = table.set_index(["later_vectors", "learning", "training"])["correlation"].to_dict()
    assert fit["constructed", "frequency", "with rare words"] > 0.9
    assert fit["constructed", "frequency", "word2vec only"] < 0.8
