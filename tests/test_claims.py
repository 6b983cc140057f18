import pytest

from cuelex.bundled import ROOT
from cuelex.claims import KINDS, holds, judge, read_claims


@pytest.mark.parametrize(
    ("rule", "published", "meets", "fails"),
    [
        ("within 0.02", "0.33", [0.35], [0.351]),
        ("within 10%", "−200", [-219], [-221]),
        ("within 0.01", "0.73, 0.18", [0.727, 0.18], [0.18, 0.727]),
        ("same sign", "-0.47", [-9], [0]),
        ("< 0.05", "", [0.01, 0.04], [0.01, 0.05]),
        ("> 0 and <= 1", "", [1], [0]),
        ("descending", "", [3, 2, 1], [3, 3, 1]),
        ("ascending", "", [1, 2], [2, 1]),
    ],
)
def test_rules(rule, published, meets, fails):
    assert holds(rule, published, meets)
    assert not holds(rule, published, fails)


def test_an_ordering_of_one_value_is_no_check():
    with pytest.raises(ValueError, match="no rule"):
        holds("ascending", "", [1])


@pytest.mark.parametrize(
    ("data", "obtained", "verdict"),
    [
        ("open", 1.0, "reproduced"),
        ("original", -1.0, "differs"),
        ("analogue", 1.0, "consistent"),
        ("analogue", -1.0, "inconsistent"),
        ("simulated", 1.0, "demo"),
        ("toy", -1.0, "demo"),
        ("open", float("nan"), "not run"),
        ("open", "needs the trials", "not run"),
    ],
)
def test_verdicts(data, obtained, verdict):
    claim = dict.fromkeys(["claim", "analysis", "source", "statement", "published"], "")
    assert judge(claim | {"rule": "> 0"}, data, obtained)["verdict"] == verdict


@pytest.mark.parametrize("path", sorted(ROOT.glob("data/claims/*.tsv")), ids=lambda path: path.stem)
def test_claims_files_are_well_formed(path):
    claims = read_claims(path)
    assert len({claim["claim"] for claim in claims}) == len(claims)
    for claim in claims:
        assert None not in claim, claim
        assert all(claim[column] for column in ("statement", "source", "rule")), claim
        assert claim.get("data") in (None, "", *KINDS)
