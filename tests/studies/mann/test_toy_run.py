import pandas as pd

from cuelex.bundled import ROOT


def test_the_workflow_lists_the_planted_coinages(toy_results):
    found = pd.read_csv(toy_results / "mann/description/coinages.tsv", sep="\t")
    planted = pd.read_csv(ROOT / "data/toy/mann/planted.tsv", sep="\t")
    assert dict(found[["type", "year"]].to_numpy()) == dict(planted[["type", "year"]].to_numpy())


def test_the_printed_tables_give_the_printed_correlations(toy_claims):
    names = ["printed_types", "printed_training", "printed_later_at1000"]
    assert all(toy_claims["mann"][name]["holds"] for name in names)
