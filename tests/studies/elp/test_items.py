import numpy as np
import pandas as pd
import pytest
from sklearn.decomposition import PCA

from cuelex.bundled import ROOT
from cuelex.errors import UserError
from cuelex.io.inputs import Input
from cuelex.studies.elp.items import CONSISTENCY, first_component, read_items


def test_the_public_layout_counts_a_noun_and_verb_once(tmp_path):
    rng = np.random.default_rng(1)
    filler = "MeanBigramFrequency Ncount FamilySize WrittenSpokenFrequencyRatio WrittenFrequency"
    columns = [*filler.split(), "InflectionalEntropy", "NumberComplexSynsets", *CONSISTENCY]
    words = pd.DataFrame(rng.normal(size=(3, len(columns))), columns=columns).assign(
        Word=["null", "blick", "dax"], NounFrequency=[9, 0, 1], VerbFrequency=[4, 7, 3]
    )
    listed = words.iloc[[0, 0, 1, 1, 2]].assign(WordCategory=list("NVNVN"), Voice="voiced")
    ages = pd.DataFrame({"AgeSubject": ["old", "young"], "RTlexdec": np.log([800, 500])})
    listed.merge(ages, how="cross").to_parquet(tmp_path / "english.parquet")
    table = read_items(Input("rts", (tmp_path / "english.parquet",), public=True))
    young = table[table["age"] == "young"].set_index("word")
    assert young["category"].to_dict() == {"null": "noun", "blick": "verb", "dax": "noun"}
    assert young["noun_verb_ratio"].tolist() == pytest.approx(np.log([2, 1 / 8, 1 / 2]))
    assert table["inverse_rt"].tolist() == pytest.approx([-1.25, -2] * 3)


@pytest.mark.parametrize("sign", [1, -1])
def test_the_component_is_that_of_pca_and_rises_with_the_named_column(sign):
    rng = np.random.default_rng(1)
    columns = pd.DataFrame(rng.normal(size=(50, 3)) @ rng.normal(size=(3, 3)), columns=list("abc"))
    columns["a"] *= sign
    scores = first_component(columns, towards="a")
    expected = PCA(1).fit_transform((columns - columns.mean()) / columns.std())[:, 0]
    assert np.abs(scores.to_numpy()) == pytest.approx(np.abs(expected))
    assert scores.corr(columns["a"]) > 0


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda t: t.assign(rt=t["rt"] / 1000), "seconds"),
        (lambda t: t.assign(age="adult"), "'adult' is not old or young"),
        (lambda t: pd.concat([t, t.head(1)]), "more than one row for old readers"),
        (lambda t: t.drop(columns="pc1"), "no column 'pc1'"),
    ],
)
def test_a_users_mistakes_are_named(tmp_path, change, cause):
    table = pd.read_csv(ROOT / "data/toy/elp/rts.tsv", sep="\t", keep_default_na=False)
    change(table).to_csv(tmp_path / "rts.csv", index=False)
    with pytest.raises(UserError, match=cause):
        read_items(Input("rts", (tmp_path / "rts.csv",)))
