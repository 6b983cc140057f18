"""Writes morfessor.json and model.txt: Morfessor 2.0.6's answers on the toy word list."""

import json
import math
import random
from pathlib import Path

import morfessor

from cuelex.bundled import ROOT
from cuelex.io.wordlists import read_wordlist

HERE = Path(__file__).parent
counts = read_wordlist(ROOT / "data/toy/morfessor/counts.txt")
DAMPENINGS = {"types": lambda c: 1, "log": lambda c: round(math.log2(c + 1)), "tokens": int}


def train(counts, dampening, weight=1.0):
    random.seed(0)
    model = morfessor.BaselineModel(corpusweight=weight)
    model.load_data([(count, word) for word, count in counts.items()], count_modifier=dampening)
    model.train_batch()
    return model


def describe(model, words):
    return {
        "cost": model.get_cost(),
        "segmentations": list(model.get_segmentations()),
        "viterbi": {s: {w: model.viterbi_segment(w, s) for w in words} for s in (1, 0.1)},
    }


few = dict(list(counts.items())[:60])
new = [*list(counts)[:120:10], "talossa", "xyz", "kinkin"]
given = {
    "tiny": describe(train({"talo": 1, "talot": 2, "autot": 1}, int), new),
    "weighted": describe(train(few, DAMPENINGS["log"], 0.5), new),
    "plain": describe(model := train(few, DAMPENINGS["types"]), new),
}
morfessor.MorfessorIO("utf-8").write_segmentation_file(
    str(HERE / "model.txt"), model.get_segmentations()
)
trained = {name: train(counts, dampening).get_cost() for name, dampening in DAMPENINGS.items()}
(HERE / "morfessor.json").write_text(json.dumps({"trained": trained, "given": given}) + "\n")
