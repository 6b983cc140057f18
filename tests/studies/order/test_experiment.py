import pandas as pd
import pytest

from cuelex.bundled import ROOT
from cuelex.errors import UserError
from cuelex.io.inputs import Input
from cuelex.studies.order.experiment import read_choices


@pytest.mark.parametrize(
    ("column", "value", "cause"),
    [
        ("marking", "prefix", "'prefix' is none of postmarking, premarking"),
        ("position", "first", "no row has 'second'"),
        ("correct", 2, "0 or 1"),
        ("subject", None, "'subject' has an empty cell"),
    ],
)
def test_other_codings_are_refused(tmp_path, column, value, cause):
    trials = pd.read_csv(ROOT / "data/toy/order/choices.tsv", sep="\t")
    trials.assign(**{column: value}).to_csv(tmp_path / "choices.csv", index=False)
    with pytest.raises(UserError, match=cause):
        read_choices(Input("choices", (tmp_path / "choices.csv",)))


@pytest.mark.parametrize(
    ("claim", "planted"),
    [
        ("form_intercept", 1.6),
        ("form_premarking", -1.5),
        ("meaning_premarking", 1.5),
        ("noun_premarking", 1.2),
        ("noun_frequency", 0.06 * 29),
    ],
)
def test_the_toy_run_recovers_the_planted_effects(toy_claims, claim, planted):
    assert float(toy_claims["order"][claim]["obtained"]) == pytest.approx(planted, abs=0.5)


def test_stress_may_be_missing_outside_the_noun_test(tmp_path):
    trials = pd.read_csv(ROOT / "data/toy/order/choices.tsv", sep="\t")
    nouns = trials["task"] == "noun"
    saved = trials.assign(stress=trials["stress"].where(nouns))  # written as 1.0 and NA
    saved.to_csv(tmp_path / "choices.csv", index=False, na_rep="NA")
    stress = read_choices(Input("choices", (tmp_path / "choices.csv",)))["stress"]
    assert stress[nouns].tolist() == trials.loc[nouns, "stress"].astype(str).tolist()
    assert stress[~nouns].isna().all()
