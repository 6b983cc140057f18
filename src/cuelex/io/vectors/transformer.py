"""A transformer's input embeddings, averaged over the pieces into which it cuts a word."""

from pathlib import Path

import numpy as np

from cuelex.errors import UserError
from cuelex.io.vectors.pieces import average

TABLE = "word_embeddings.weight"


def read(path: Path, words: list[str]) -> dict[str, np.ndarray]:
    from safetensors import SafetensorError, safe_open
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_str(path.with_name("tokenizer.json").read_text(encoding="utf-8"))
    tokenizer.no_padding()
    special = {id_ for id_, token in tokenizer.get_added_tokens_decoder().items() if token.special}
    encoded = {word: tokenizer.encode(word, add_special_tokens=False).ids for word in words}
    try:
        with safe_open(path, framework="numpy") as model:
            names = [name for name in model.keys() if name.endswith(TABLE)]  # noqa: SIM118
            if not names:
                raise UserError(f"{path}: has no tensor named …{TABLE}")
            table = model.get_tensor(names[0])
    except SafetensorError as error:
        raise UserError(f"{path}: {error}") from error
    known = {word: ids for word, ids in encoded.items() if special.isdisjoint(ids)}
    return average(known, lambda rows: table[rows])
