import pytest

from cuelex.bundled import ROOT
from cuelex.io.segmentations import read_gold_segmentations
from cuelex.io.wordlists import read_wordlist


@pytest.fixture(scope="session")
def toy_counts():
    return read_wordlist(ROOT / "data/toy/morfessor/counts.txt")


@pytest.fixture(scope="session")
def toy_gold():
    return read_gold_segmentations(ROOT / "data/toy/morfessor/gold.txt")
