"""Have spaCy save two tiny random vector tables and its own look-ups in them. Needs spaCy."""

import json
from pathlib import Path

import numpy as np
from spacy.strings import StringStore
from spacy.vectors import Vectors

WORDS = ["a", "root", "kello", "eightlet", "yöpöydällä", "한국어", "sixteenletterxyz"]
here = Path(__file__).parent
data = np.random.default_rng(1).normal(size=(23, 4)).astype("float32")
tables = {
    "default": Vectors(strings=StringStore(), data=data[: len(WORDS)], keys=WORDS),
    "floret": Vectors(
        strings=StringStore(), data=data, mode="floret", minn=4, maxn=5, hash_count=2,
        hash_seed=2166136261,
    ),
}  # fmt: skip
for mode, table in tables.items():
    folder = here / f"spacy_{mode}"
    folder.mkdir(exist_ok=True)
    table.to_disk(folder, exclude=["strings"])
    answers = dict(zip(WORDS, table.get_batch(WORDS).tolist(), strict=True))
    (folder / "answers.json").write_text(json.dumps(answers) + "\n")
