"""Tagging against HanTa's own sentence tagger, and the whole Mann study. Needs the real texts.

`--quick` tags a short work and leaves out the study.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
import yaml
from HanTa.HanoverTagger import HanoverTagger
from timing import print_table, time_call

from cuelex.bundled import ROOT
from cuelex.io.inputs import Input
from cuelex.io.registry import registry
from cuelex.io.tables import read_table, write_table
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


def run(folder, target):
    """Wall time, and the peak memory of all the workflow's processes together."""
    command = [
        sys.executable,
        "-m",
        "cuelex",
        "run",
        target,
        "--cores",
        "2",
        "--configfile",
        "c.yaml",
    ]
    start, peak = time.perf_counter(), 0
    process = psutil.Popen(
        command, cwd=folder, stderr=subprocess.DEVNULL, stdout=subprocess.DEVNULL
    )
    while process.poll() is None:
        with suppress(psutil.NoSuchProcess):
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(each.memory_info().rss for each in family))
        time.sleep(0.5)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    tagged = (folder / "results/logs/mann/tagging.log").read_text(encoding="utf-8").strip()
    return [f"{time.perf_counter() - start:.0f}", f"{peak / 1e9:.1f}", tagged]


def study():
    texts = read_table(TABLE)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        config = {"inputs": {"mann_texts": {"path": "texts.tsv"}}}
        (folder / "c.yaml").write_text(yaml.safe_dump(config), encoding="utf-8")
        write_table(texts[:-1], folder / "texts.tsv")
        rows = [["The study, less its last text", *run(folder, "mann")]]
        write_table(texts, folder / "texts.tsv")
        rows.append(["Tagging with that text added", *run(folder, "results/mann/tokens.parquet")])
    print_table(["On 2 cores", "Seconds", "Peak GB", "Log"], rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true")
    quick = parser.parse_args().quick
    tagging("Gladius Dei" if quick else "Buddenbrooks")
    if not quick:
        print()
        study()
