import gzip

import pytest

from cuelex.errors import UserError
from cuelex.io.wordlists import pseudo_counts, read_wordlist, write_wordlist

CLEAN = {"käsi": 12, "null": 2.5, "1984": 1}


@pytest.mark.parametrize(
    ("name", "raw"),
    [
        ("a.txt", "# made by hand\n10 käsi\n2.5 null\n\n1984\n2 käsi\n0 gone\n".encode()),
        ("a.txt", "käsi\t12\r\nnull\t2.5\r\n1984\t1\r\n".encode("utf-16")),
        ("a.txt", "  12 ka\u0308si\n 2.5 null\n   1 1984".encode("utf-8-sig")),
        ("a.txt", "12 käsi\n2.5 null\n1 1984\n".encode("cp1252")),
        ("a.txt.gz", gzip.compress("12 käsi\n2.5 null\n1 1984\n".encode())),
    ],
)
def test_lists_as_people_save_them(tmp_path, name, raw):
    (tmp_path / name).write_bytes(raw)
    assert read_wordlist(tmp_path / name) == CLEAN


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1 a\n-1 b\n", "line 2: a count must be zero or more"),
        ("1 a\nb 2\n", "line 2: expected `word` or `count word`"),
        ("the cat sat\n", "line 1: expected"),
        ("# nothing\n", "holds no word"),
    ],
)
def test_bad_lists_are_refused_with_their_place(tmp_path, text, message):
    (tmp_path / "a.txt").write_text(text)
    with pytest.raises(UserError, match=message):
        read_wordlist(tmp_path / "a.txt")


def test_a_list_may_start_with_the_word_word(tmp_path):
    (tmp_path / "a.txt").write_text("word\nwords\n")
    assert read_wordlist(tmp_path / "a.txt") == {"word": 1, "words": 1}


def test_round_trip(tmp_path):
    write_wordlist(CLEAN, tmp_path / "a.txt")
    assert read_wordlist(tmp_path / "a.txt") == CLEAN


def test_pseudo_counts_scale_wordfreqs_proportions():
    import wordfreq

    counts = pseudo_counts("ms", tokens=1e6, types=50)
    assert len(counts) == 50
    assert list(counts.values()) == sorted(counts.values(), reverse=True)
    for word, count in counts.items():
        assert count == pytest.approx(1e6 * wordfreq.word_frequency(word, "ms"), rel=0.01)
    with pytest.raises(UserError, match="no language 'xx'"):
        pseudo_counts("xx", 1e6)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.tsv", "Word\tFrequency\nkäsi\t12\nnull\t2.5\n1984\t1\n"),
        ("a.txt", "My counts\n\nfrequency\tword\n12\tkäsi\n2.5\tnull\n1\t1984\n"),
        ("a.csv", "word;frequency\nkäsi;12\nnull;2,5\n1984;1\n"),
    ],
)
def test_tables_give_what_lists_give(tmp_path, name, text):
    (tmp_path / name).write_text(text, encoding="utf-8")
    assert read_wordlist(tmp_path / name) == CLEAN


def test_counts_under_another_name_are_not_ignored(tmp_path):
    (tmp_path / "a.csv").write_text("word,n\ncat,3\n")
    with pytest.raises(UserError, match="no column 'frequency'; is it called 'n'"):
        read_wordlist(tmp_path / "a.csv")
    assert read_wordlist(tmp_path / "a.csv", {"frequency": "n"}) == {"cat": 3}
