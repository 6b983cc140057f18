"""Reading running text as passages: plain text, TEI and CRD3 transcripts, each perhaps gzipped."""

import json
from collections.abc import Iterable, Iterator
from itertools import chain, groupby
from pathlib import Path

from cuelex.errors import UserError
from cuelex.io.streams import open_bytes, open_text
from cuelex.text.corpus import Corpus

FORMATS = ("text", "paragraphs", "tei", "crd3")
_FORMAT_OF_SUFFIX = {".xml": "tei", ".tei": "tei", ".json": "crd3"}

_TEI_BLOCKS = ("p", "ab", "head", "lg", "sp", "div", "item", "cell", "stage", "trailer", "u")
_TEI_SPACES = ("l", "lb", "cb", "gap", "space", "label", "s", "w")
_TEI_NOT_TEXT = ("note", "speaker", "castList", "fw", "figDesc", "desc")
_TEI_UNCHOSEN = ("sic", "orig", "abbr")
_SEPARATOR = "\ue000"  # a private-use character


def read_corpus(
    paths: Iterable[Path], format: str | None = None, encoding: str = "utf-8", lower: bool = True
) -> Corpus:
    paths = list(paths)
    corpus = Corpus.from_passages(read_files(paths, format, encoding), lower)
    if not corpus.words:
        raise UserError(f"{', '.join(map(str, paths[:3]))}: the corpus holds no words")
    return corpus


def write_corpus(corpus: Corpus, path: Path) -> None:
    from cuelex.io.netcdf import write_arrays

    write_arrays(path, {"words": corpus.words, "tokens": corpus.tokens})


def load_corpus(path: Path) -> Corpus:
    from cuelex.io.netcdf import read_arrays

    arrays = read_arrays(path)
    return Corpus(arrays["words"].tolist(), arrays["tokens"])


def read_files(
    paths: Iterable[Path], format: str | None = None, encoding: str = "utf-8"
) -> Iterator[str]:
    """The passages of the files, and of all files under any folders among them."""
    for file in dict.fromkeys(chain.from_iterable(map(_files, paths))):
        yield from read_passages(file, format, encoding)


def read_passages(path: Path, format: str | None = None, encoding: str = "utf-8") -> Iterator[str]:
    """A file's lines (`text`), blocks between blank lines (`paragraphs`), paragraphs or turns.

    With no format given, .xml and .tei are `tei`, .json is `crd3`, and the rest is `text`.
    """
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    match format or _FORMAT_OF_SUFFIX.get(suffix, "text"):
        case "text":
            return _lines(path, encoding)
        case "paragraphs":
            blocks = groupby(_lines(path, encoding), key=str.isspace)
            return ("".join(lines) for blank, lines in blocks if not blank)
        case "tei":
            return _tei(path)
        case "crd3":
            return _crd3(path, encoding)
    raise UserError(f"{path}: no corpus format is called {format!r}: use {', '.join(FORMATS)}")


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    return sorted(
        file
        for file in path.rglob("*")
        if file.is_file() and not any(part[0] == "." for part in file.relative_to(path).parts)
    )


def _lines(path: Path, encoding: str) -> Iterator[str]:
    with open_text(path, encoding) as stream:
        yield from stream


def _crd3(path: Path, encoding: str) -> Iterator[str]:
    with open_text(path, encoding) as stream:
        try:
            turns = [" ".join(turn["UTTERANCES"]) for turn in json.load(stream)["TURNS"]]
        except json.JSONDecodeError as error:
            raise UserError(f"{path}: line {error.lineno}: not JSON: {error.msg}") from None
        except (KeyError, TypeError):
            raise UserError(f"{path}: not a CRD3 transcript: no TURNS with UTTERANCES") from None
    return iter(turns)


def _tei(path: Path) -> Iterator[str]:
    """The blocks of each <body>, without notes, speakers' names and readings that were emended."""
    from lxml import etree

    parser = etree.XMLParser(
        resolve_entities="internal", remove_comments=True, remove_pis=True, collect_ids=False
    )
    with open_bytes(path) as stream:
        try:
            root = etree.fromstring(stream.read(), parser)
        except etree.XMLSyntaxError as error:
            raise UserError(f"{path}: not well-formed XML: {error.msg}") from None
    bodies = [b for b in root.iter("{*}body") if next(b.iterancestors("{*}body"), None) is None]
    if not bodies:
        raise UserError(f"{path}: not a TEI text: it has no <body>")
    for body in bodies:
        etree.strip_elements(body, *_any_namespace(_TEI_NOT_TEXT), with_tail=False)
        for choice in list(body.iter("{*}choice")):
            etree.strip_elements(choice, *_any_namespace(_TEI_UNCHOSEN), with_tail=False)
        for tags, gap in ((_TEI_SPACES, " "), (_TEI_BLOCKS, _SEPARATOR)):
            for element in body.iter(*_any_namespace(tags)):
                if element.get("break") != "no":
                    element.text = gap + (element.text or "")
                    element.tail = gap + (element.tail or "")
        text = etree.tostring(body, method="text", encoding="unicode", with_tail=False)
        yield from filter(None, map(str.strip, text.split(_SEPARATOR)))


def _any_namespace(tags: Iterable[str]) -> list[str]:
    return ["{*}" + tag for tag in tags]
