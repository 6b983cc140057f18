import pandas as pd
import pytest

from cuelex.bundled import ROOT
from cuelex.io.inputs import Input
from cuelex.pipeline.config import load_config
from cuelex.report.findings import Findings
from cuelex.studies.german.preactivation import simulate_priming
from cuelex.studies.german.prepare import write_celex_lexicon
from cuelex.studies.german.similarity import compare_meanings
from cuelex.studies.german.stimuli import take_stimuli


@pytest.fixture(scope="session")
def toy():
    return lambda *names: Input("toy", tuple(ROOT / "data/toy/german" / name for name in names))


@pytest.fixture(scope="session")
def settings():
    return load_config({"toy": True})["german"]


@pytest.fixture
def findings(tmp_path):
    return Findings(tmp_path / "findings")


@pytest.fixture(scope="session")
def lexicon_file(toy, tmp_path_factory):
    path = tmp_path_factory.mktemp("german") / "lexicon.parquet"
    write_celex_lexicon(toy("gpl.cd", "gml.cd"), path, max_morphemes=2)
    return path


@pytest.fixture(scope="session")
def lexicon(lexicon_file):
    return pd.read_parquet(lexicon_file)


@pytest.fixture(scope="session")
def predictors(toy, settings, lexicon_file):
    """The measures of the pairs in the toy trials, as when a user supplies only a trial file."""
    folder = lexicon_file.parent
    stimuli, measures, path = (folder / f"{name}.parquet" for name in "smp")
    findings = Findings(folder / "findings")
    findings.figure = lambda *arguments: None
    take_stimuli(findings, lexicon_file, toy("trials.tsv"), stimuli)
    used = {key: settings[key] for key in ("network", "offsets", "orders", "example")}
    simulate_priming(findings, lexicon_file, stimuli, measures, **used)
    compare_meanings(findings, measures, toy("vectors.txt"), path, substitutes={})
    return path
