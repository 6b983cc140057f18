import numpy as np
import pandas as pd
import pytest

from cuelex import dlm
from cuelex.errors import UserError


@pytest.mark.parametrize("learning", ["endstate", "frequency"])
def test_f_and_g_equal_a_dense_solve(lexicon, learning):
    C, S = lexicon.C.toarray(), lexicon.S
    weights = lexicon.frequency / 500 if learning == "frequency" else np.ones(len(S))
    for X, Y, found in (
        (C, S, lexicon.comprehension(learning)),
        (S, C, lexicon.production(learning)),
    ):
        expected = np.linalg.solve(X.T * weights @ X + 0.02 * np.eye(X.shape[1]), X.T * weights @ Y)
        np.testing.assert_allclose(found, expected, rtol=0, atol=1e-8)


def test_slow_incremental_learning_nears_frequency_informed_predictions(lexicon):
    limit = lexicon.C @ lexicon.comprehension("frequency", ridge=0)
    gaps = [
        np.abs(lexicon.C @ lexicon.comprehension("incremental", epochs=epochs) - limit).mean()
        for epochs in (1, 200)
    ]
    assert gaps[1] < 0.05 < gaps[0]


def test_unseen_cues_are_counted_and_add_nothing():
    lexicon = dlm.Lexicon.from_words(["cat", "cats", "dog"], np.eye(3) + 0.1)
    train = np.array([True, False, False])
    F = lexicon.comprehension(train=train)
    assert lexicon.unseen_cues(train).tolist() == [0, 2, 3]
    assert not F[~lexicon.seen_cues(train)].any()
    assert lexicon.understand(F)["best"].tolist() == [0, 0, -1]
    with pytest.raises(UserError, match="frequencies"):
        lexicon.comprehension("frequency")


def test_semantic_support_sums_a_words_own_predicted_cues(lexicon):
    G = lexicon.production()
    expected = (lexicon.S @ G * lexicon.C.toarray()).sum(axis=1)
    np.testing.assert_allclose(lexicon.semantic_support(G), expected)
    np.testing.assert_allclose(lexicon.semantic_support(lambda S: S @ G), expected)


def test_an_endings_cue_is_closest_to_its_centroid(lexicon):
    endings = np.array([word[-3:] for word in lexicon.words])
    means, F = dlm.centroids(lexicon.S, endings), lexicon.comprehension()
    np.testing.assert_allclose(means.loc["ksi"], lexicon.S[endings == "ksi"].mean(axis=0))
    best = dlm.rank_cues(F, lexicon.cues, means).query("label == 'ksi' and rank == 1").iloc[0]
    assert best["cue"] in ("ksi", "si#")
    assert best["r"] == pytest.approx(
        means.loc["ksi"].corr(pd.Series(F[lexicon.cues.index(best["cue"])]))
    )


def test_caoss_recovers_the_matrices_that_made_the_compounds():
    rng = np.random.default_rng(1)
    (left, right), truth = rng.normal(size=(2, 50, 6)), rng.normal(size=(2, 6, 6))
    found = dlm.caoss(left, right, left @ truth[0] + right @ truth[1])
    np.testing.assert_allclose(found, truth, atol=1e-10)


def test_the_null_follows_spelling_alone():
    r = np.corrcoef(dlm.ngram_null(["airfield", "airfields", "runway"], 2000))
    assert r[0, 1] == pytest.approx(22 / np.sqrt(26 * 30), abs=0.03)  # shared over own n-grams
    assert abs(r[0, 2]) < 0.08
