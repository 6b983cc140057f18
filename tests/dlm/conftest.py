from itertools import product

import numpy as np
import pytest

from cuelex.dlm import Lexicon


@pytest.fixture(scope="session")
def lexicon():
    """Regular inflection: each meaning is a stem's plus an ending's, plus noise."""
    rng = np.random.default_rng(0)
    stems = sorted({"".join(rng.choice(list("ptkmnslaeiou"), 5)) for _ in range(40)})
    endings = ["ssa", "lla", "ksi", "sta", "lle", "tta"]
    parts = {part: rng.normal(size=30) for part in stems + endings}
    pairs = list(product(stems, endings))
    meanings = [parts[stem] + parts[end] + rng.normal(0, 0.5, 30) for stem, end in pairs]
    frequency = 500 // rng.permutation(np.arange(1, len(pairs) + 1))
    return Lexicon.from_words(["".join(pair) for pair in pairs], meanings, 3, frequency)
