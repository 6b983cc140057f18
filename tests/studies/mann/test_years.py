"""The counts by year, against plain sets on random histories."""

from collections import Counter

import numpy as np
import pandas as pd
import pytest

from cuelex.io.vectors import Vectors
from cuelex.studies.mann.description import coinages_by_amount, pattern_sizes
from cuelex.studies.mann.predictors import yearly_table
from cuelex.studies.mann.reading import draws, earliest_years, first_uses

DATES = {"first": 1889, "last": 1895, "draws": 200, "seed": 1}


@pytest.fixture(params=range(3))
def history(request):
    rng = np.random.default_rng(request.param)
    texts = pd.DataFrame(
        {
            "role": ["read"] * 12 + ["written"] * 6,
            "published": rng.integers(1889, 1897, 18),
            "year_read": np.nan,
            "tokens": rng.integers(100, 900, 18),
        }
    )
    tokens = pd.DataFrame({"text": rng.integers(18, size=300), "type": rng.zipf(1.3, 300) % 60})
    usage = tokens.astype({"type": str}).value_counts().reset_index(name="tokens")
    return texts, usage.assign(pattern="los")


def counted(texts, usage, role, when):
    chosen = usage[usage["text"].isin(texts.index[(texts["role"] == role) & when])]
    return Counter(chosen["type"].repeat(chosen["tokens"]))


def test_each_predictor_is_what_its_definition_says(history):
    texts, usage = history
    years, words = texts["published"], [str(n) for n in range(0, 60, 2)]
    vectors = Vectors(words, np.random.default_rng(0).normal(size=(30, 4)), [], np.ones(30, bool))
    coined, reused = set(), set()
    for row in yearly_table(usage, texts, years, vectors).itertuples():
        read, before = (
            counted(texts, usage, "read", w) for w in (years == row.year, years < row.year)
        )
        known, written = {*read, *before}, set(counted(texts, usage, "written", years == row.year))
        new = written - known - coined
        coined |= new
        reused |= written & known
        assert (row.types_in, row.tokens_in, row.all_types_in) == (
            len(read),
            read.total(),
            len(known),
        )
        assert (row.types_out, row.known_types_out) == (len(written), len(written & known))
        assert row.new_types_out == len(new)
        if read:
            assert row.p_neo == len(read.keys() - before) / len(read)
            assert row.p_narrow == list(read.values()).count(1) / read.total()
            assert row.recycle_rate == len(reused) / len(known)
            centroid = vectors.of(known & set(words)).mean(axis=0)
            distances = [np.linalg.norm(v - centroid) for v in vectors.of(read.keys() & words)]
            assert row.centroid_distance == pytest.approx(np.mean(distances))
    first = first_uses(usage, texts, years)
    assert set(first.loc[first["new"], "type"]) == coined
    assert pattern_sizes(usage, texts, first).loc["los", "new_types"] == len(coined)


def test_reading_more_leaves_fewer_new_types_down_to_those_listed(history):
    texts, usage = history
    curves = coinages_by_amount(usage, texts, DATES | {"draws": 5})
    new = first_uses(usage, texts, earliest_years(texts))["new"].sum()
    assert curves["median"].is_monotonic_decreasing
    assert curves.iloc[-1].tolist() == [texts["tokens"][:12].sum(), new, new, new]


def test_draws_cover_the_possible_years_and_keep_given_ones():
    texts = pd.DataFrame(
        {
            "role": ["read", "read", "read", "read", "written"],
            "published": [1800, 1893, 1920, 1800, 1890],
            "year_read": [np.nan, np.nan, np.nan, 1885, np.nan],
        }
    )
    years = np.array(draws(texts, DATES))
    possible = [set(range(1889, 1896)), {1893, 1894, 1895}, {1920}, {1885}, {1890}]
    assert [set(column) for column in years.T] == possible
    assert np.array_equal(years, draws(texts, DATES))
    assert not np.array_equal(years, draws(texts, DATES | {"seed": 2}))
    assert len(draws(texts[3:], DATES)) == 1
