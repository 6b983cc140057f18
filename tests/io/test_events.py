import gzip
import unicodedata

import pytest

from cuelex.errors import UserError
from cuelex.io.events import read_events, write_events

CLEAN = "Bär_käsi\t한국어\nnull_NA\t\nBär_käsi\t한국어\nBär_käsi\t한국어\ncues\tx_y\n"
PAIR = (["Bär", "käsi"], ["한국어"])
EVENTS = [PAIR, (["null", "NA"], []), PAIR, PAIR, (["cues"], ["x", "y"])]


def read(tmp_path, content, **options):
    path = tmp_path / "my events.tab"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_events(path, **options)


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        "cues\toutcomes\n" + CLEAN,
        "\ufeffCues\tOutcomes\tFrequency\r\n" + CLEAN.replace("\n", "\r\n"),
        "\n" + CLEAN.replace("\n", "\n\t\n").rstrip(),
        gzip.compress(CLEAN.encode()),
        unicodedata.normalize("NFD", CLEAN),
        '"Cues"\t"Outcomes"\n"' + CLEAN.replace("\t", '"\t"').replace("\n", '"\n"')[:-1],
        "Bär_Bär_käsi_\t한국어\t1\ngone\taway\t0\nnull_NA\t\t1.0\nBär_käsi\t한국어\t2\ncues\tx_y_x\n",
    ],
)
def test_ways_of_saving_the_same_events(tmp_path, content):
    events = read(tmp_path, content)
    assert list(events) == EVENTS
    assert events.cues == ["Bär", "käsi", "null", "NA", "cues"]
    assert set(events.cue_matrix.data) == set(events.outcome_matrix.data) == {1}


def test_lines_are_numbered_across_blocks(tmp_path, monkeypatch):
    monkeypatch.setattr("cuelex.io.events._BLOCK_CHARACTERS", 7)
    assert list(read(tmp_path, CLEAN * 3)) == EVENTS * 3
    with pytest.raises(UserError, match="line 17: the count"):
        read(tmp_path, CLEAN * 3 + "\na\tb\t-1\n")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("cues\toutcomes\na\tb\t-1\n", "line 2: the count must be a whole number"),
        ("a\tb\t1.5\n", "line 1: the count"),
        ("a\tb\t1.000\n", "line 1: the count"),
        ("a\tb\na,b\n", "line 2: expected cues, a tab"),
        ("a\tb\t1\t2\n", "line 1: expected"),
        ("a\tb\n\tb\n", "line 2: the event has no cue"),
        ("a\tb\t2\nc\td\t\n", "line 2: the count is missing"),
        ("Outcomes\tCues\na\tb\n", "line 1: a header must name"),
        ("Title\t\ncues\toutcomes\na\tb\n", "line 2: a header must be the first"),
        ("", "no events"),
        ("cues\toutcomes\n", "no events"),
        ("a\tb\t0\n", "every count is 0"),
        ("a\t\n", "no event has an outcome"),
        (CLEAN.encode("utf-16"), "not utf-8 text"),
        (gzip.compress(CLEAN.encode())[:-12], "cut short"),
    ],
)
def test_refusals_name_the_place_and_cause(tmp_path, content, cause):
    with pytest.raises(UserError, match=rf"my events\.tab.*{cause}"):
        read(tmp_path, content)


def test_another_encoding_can_be_named(tmp_path):
    assert list(read(tmp_path, CLEAN.encode("utf-16"), encoding="utf-16")) == EVENTS


@pytest.mark.parametrize("name", ["events.tsv", "events.tab.gz"])
def test_writing(tmp_path, name):
    write_events(EVENTS, tmp_path / name)
    with pytest.raises(UserError, match="separates"):
        write_events([(["a_b"], ["c"])], tmp_path / name)
    assert list(read_events(tmp_path / name)) == EVENTS
