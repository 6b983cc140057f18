"""Tagging against HanTa's own sentence tagger. Needs the texts of `mann` in the cache."""

import argparse

from HanTa.HanoverTagger import HanoverTagger
from timing import print_table, time_call

from cuelex.bundled import ROOT
from cuelex.io.inputs import Input
from cuelex.io.registry import registry
from cuelex.io.wiktionary import read_pronunciations
from cuelex.studies.mann.texts import read_paragraphs, read_texts
from cuelex.text.sentences import split_sentences
from cuelex.text.spelling import modernise
from cuelex.text.tagging import Tagger

TABLE = ROOT / "data/sources/mann-texts.tsv"


def tagging(title):
    files = [
        Input(name, tuple(registry()[name].paths(None))) for name in ("mann-read", "mann-written")
    ]
    texts = read_texts(Input("texts", (TABLE,)), *files)
    tokens = split_sentences(read_paragraphs(next(texts[texts["title"] == title].itertuples())))
    lexicon = read_pronunciations()
    Tagger(lexicon).tag(split_sentences(["Ja."]))  # loads the compiled search
    ours, tagged = time_call(lambda: Tagger(lexicon).tag(tokens))
    # HanTa gets modern spelling and the quotation marks and dashes that it knows.
    signs = {"»": '"', "«": '"', "--": "-"}
    forms = tokens["form"].map(lambda form: signs.get(form) or modernise(form, lexicon))
    sentences = [words.tolist() for _, words in forms.groupby(tokens["sentence"])]
    peer = HanoverTagger("morphmodel_ger.pgz")
    theirs, tags = time_call(lambda: [tag for s in sentences for *_, tag in peer.tag_sent(s)])
    same = (tagged["tag"].astype(str) == tags).mean()
    row = [f"{title}, {len(tokens):,} tokens", f"{ours:.1f}", f"{theirs:.1f}"]
    header = ["Tagging", "cuelex (s)", "HanTa (s)", "Times faster", "Same tag"]
    print_table(header, [[*row, f"{theirs / ours:.1f}", f"{same:.1%}"]])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="tag a short work")
    tagging("Gladius Dei" if parser.parse_args().quick else "Buddenbrooks")
