import numpy as np
import pandas as pd
import pytest
import yaml

from cuelex.bundled import ROOT
from cuelex.cli import main
from cuelex.errors import UserError
from cuelex.io.tables import read_table
from cuelex.pipeline.networks import resolve_network

TOY = ROOT / "data/toy/english"


def test_sharded_jobs_give_the_single_jobs_table_and_the_commands(workflow, tmp_path):
    (tmp_path / "pairs.csv").write_text("prime,target\ncorner,cat\nblick,dog\nsaw,the\nsaw,the\n")
    config = {
        "toy": True,
        "inputs": {"pairs": {"path": "pairs.csv"}},
        "networks": {"english_l2l": {"shards": 2}},
        "measures": {"mine": {"words": "pairs", "networks": ["english_g2l", "english_l2l"]}},
    }
    (tmp_path / "mine.yaml").write_text(yaml.safe_dump(config))
    finished = workflow(tmp_path, "measures", "--configfile", "mine.yaml")
    assert finished.returncode == 0, finished.stdout[-3000:]
    assert finished.stdout.count("(Rule: learn_shard)") == 2
    direct = tmp_path / "direct.tsv"
    main(["measures", f"{tmp_path}/pairs.csv", "--corpus", f"{TOY}/corpus.txt", "-o", str(direct)])
    (staged,) = tmp_path.glob("results/**/measures/mine.tsv")
    pd.testing.assert_frame_equal(*map(read_table, (staged, direct)), check_exact=True)
    assert np.isfinite(read_table(staged)["semantic_typicality"]).all()


def resolve(**networks):
    config = {"networks": networks, "corpora": {"c": {"inputs": ["i"]}}, "inputs": {"i": {}}}
    return resolve_network(config, "a")


def test_a_network_can_be_like_another():
    settings = resolve(
        a={"like": "b", "frequencies": "i"}, b={"kind": "g2l", "corpus": "c", "seed": 4}
    )
    assert settings.items() >= {"kind": "g2l", "frequencies": "i", "seed": 4}.items()
    assert "corpus" not in settings


@pytest.mark.parametrize(
    ("network", "cause"),
    [
        ({"like": "a"}, "back to itself"),
        ({"like": "b"}, "'b' is not among the networks"),
        ({"corpus": "c"}, "kind"),
        ({"kind": "g2l"}, "either"),
        ({"kind": "g2l", "corpus": "d"}, "'d' is not among the corpora"),
        ({"kind": "l2l", "frequencies": "i"}, "running text"),
        ({"kind": "g2l", "corpus": "c", "tokens": 5}, "`tokens` needs `frequencies`"),
    ],
)
def test_impossible_networks(network, cause):
    with pytest.raises(UserError, match=cause):
        resolve(a=network)
