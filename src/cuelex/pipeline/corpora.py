"""The corpus stage: each declared corpus is tokenised once."""

from itertools import chain
from pathlib import Path

from cuelex.errors import UserError
from cuelex.io.corpora import read_files, write_corpus
from cuelex.io.inputs import Input
from cuelex.text.corpus import Corpus


def tokenise_corpus(name: str, texts: list[Input], lowercase: bool, tokens: Path) -> None:
    passages = chain.from_iterable(read_files(t.paths, t.format, t.encoding) for t in texts)
    corpus = Corpus.from_passages(passages, lowercase)
    if not corpus.words:
        raise UserError(f"corpora.{name}: its files hold no words")
    print(f"{corpus.counts().sum():,} tokens of {len(corpus.words):,} words")
    write_corpus(corpus, tokens)
