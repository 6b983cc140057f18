import shutil

import pytest

from cuelex.bundled import ROOT
from cuelex.io.inputs import Input
from cuelex.studies.mann.corpus import tag_texts


@pytest.fixture
def writer(tmp_path):
    """A copy of the toy writer's files, which a test may change."""
    return shutil.copytree(ROOT / "data/toy/mann", tmp_path / "a writer")


@pytest.fixture
def tag(writer):
    def run(results, **settings):
        files = (writer,)
        outputs = {name: results / f"{name}.parquet" for name in ("texts", "tokens", "lemmas")}
        defaults = {"word_list": Input("words", (writer / "words.txt",)), "most_unlisted": 0.6}
        tag_texts(
            table=Input("mann_texts", (writer / "texts.tsv",)),
            read=Input("mann_read", files),
            written=Input("mann_written", files),
            store=str(results / "tagged"),
            **outputs | defaults | settings,
        )
        return outputs

    return run
