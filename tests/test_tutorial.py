import doctest
from pathlib import Path

PAGE = Path(__file__).parents[1] / "docs/tutorial.md"


def test_the_tutorial_gives_the_results_that_it_shows(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failed, attempted = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert not failed
    assert attempted == PAGE.read_text(encoding="utf-8").count(">>> ")
    assert {path.name for path in tmp_path.iterdir()} == {"network.png", "trace.png"}
