import gzip
import json

import pytest

from cuelex.errors import UserError
from cuelex.io.corpora import load_corpus, read_corpus, read_passages, write_corpus

TEI = """<?xml version="1.0" encoding="ISO-8859-1"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><p>header</p></teiHeader>
<text><front><p>preface</p></front><body><div><head>One</head>
<p>A <hi>B</hi>är<note>footnote</note> ran<lb/>a<lb break="no"/>way<!-- comment -->
<choice><sic>teh</sic><corr>the</corr></choice></p>
<sp><speaker>ANNA</speaker><lg><l>first</l><l>second</l></lg></sp></div></body></text></TEI>"""


def passages(path, content, *options):
    path.write_bytes(content)
    return [" ".join(passage.split()) for passage in read_passages(path, *options)]


def test_tei_gives_the_blocks_of_the_body(tmp_path):
    zipped = gzip.compress(TEI.encode("latin-1"))
    assert passages(tmp_path / "a.XML.gz", zipped) == ["One", "A Bär ran away the", "first second"]


def test_crd3_gives_turns(tmp_path):
    turns = [{"NAMES": ["X"], "UTTERANCES": ["so we", "go"]}, {"UTTERANCES": ["Yes."]}]
    content = json.dumps({"METADATA": "blurb", "TURNS": turns}).encode()
    assert passages(tmp_path / "a.json", content) == ["so we go", "Yes."]


def test_lines_and_paragraphs(tmp_path):
    content = "\ufeffa b\r\nc\r\n \r\nd".encode()
    assert passages(tmp_path / "a.txt", content) == ["a b", "c", "", "d"]
    assert passages(tmp_path / "a.txt", content, "paragraphs") == ["a b c", "d"]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.xml", b"<TEI><body>", "not well-formed"),
        ("a.xml", b"<TEI/>", "no <body>"),
        ("a.json", b"{", "line 1: not JSON"),
        ("a.json", b"[]", "not a CRD3"),
        ("a.txt", "Bär".encode("cp1252"), "not utf-8"),
        ("a.txt", "text".encode("utf-16-le"), "binary data"),
        ("a.txt", b"12 ...\n", "no words"),
        ("a.txt", b"", "no words"),
    ],
)
def test_refusals(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(UserError, match=f"{name}.*{cause}"):
        read_corpus([tmp_path / name])


def test_a_folder_is_read_without_its_hidden_files_and_can_be_stored(tmp_path):
    for name, text in {"a.txt": "b b", "b.txt": "b ä", ".DS_Store": "junk"}.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    write_corpus(read_corpus([tmp_path, tmp_path / "a.txt"]), tmp_path / "corpus.nc")
    corpus = load_corpus(tmp_path / "corpus.nc")
    assert (corpus.words, corpus.tokens.tolist()) == (["b", "ä"], [0, 0, -1, 0, 1, -1])
