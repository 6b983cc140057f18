import pandas as pd
import pytest

from cuelex.errors import UserError
from cuelex.stats.joins import join

TRIALS = pd.DataFrame({"word": ["a", "b", "c", "b", None], "rt": [1, 2, 3, 4, 5]})
NAMES = ("the trials", "the counts")


def test_a_join_reports_what_it_lost():
    counts = pd.DataFrame({"word": ["c", "a", None], "count": [7, 8, 9]})
    joined, loss = join(TRIALS, counts, "word", NAMES)
    assert joined.to_dict("list") == {"word": ["a", "c"], "rt": [1, 3], "count": [8, 7]}
    assert joined["count"].dtype == int
    assert "kept 2 of 5 rows" in str(loss)
    assert "b" in loss.lost_keys


@pytest.mark.parametrize(
    ("right", "message"),
    [
        ({"word": ["a", "a"], "count": [1, 2]}, "'a' occurs more than once"),
        ({"word": ["z"], "count": [1]}, "no word in common"),
        ({"word": ["a"], "rt": [1]}, "both have a column 'rt'"),
    ],
)
def test_a_doubtful_join_is_refused(right, message):
    with pytest.raises(UserError, match=message):
        join(TRIALS, pd.DataFrame(right), "word", NAMES)
