import math
from collections import Counter, defaultdict

import numpy as np
import pytest

from cuelex.errors import UserError
from cuelex.lm import DAMPENINGS, LetterModel
from cuelex.lm.ngrams import END, UNKNOWN


class PlainKneserNey:
    """Chen & Goodman's modified Kneser-Ney in dictionaries, with ^ and $ around each word."""

    def __init__(self, weights, order):
        self.order, self.alphabet = order, set("".join(weights))
        raw = Counter()
        for word, weight in weights.items():
            text = f"^{word}$"
            for end in range(2, len(text) + 1):
                for start in range(max(0, end - order), end):
                    raw[text[start:end]] += weight
        counts = Counter({g: c for g, c in raw.items() if len(g) == order or g[0] == "^"})
        for gram, count in raw.items():
            if len(gram) > 1:
                counts[gram[1:]] += min(count, 1)
        self.followers = defaultdict(dict)
        for gram, count in counts.items():
            self.followers[gram[:-1]][gram[-1]] = count
        self.discounts = [
            self.estimate([c for g, c in counts.items() if len(g) == n + 1]) for n in range(order)
        ]
        self.size = len(counts)

    @staticmethod
    def estimate(counts):
        n1, n2, n3, n4 = (sum(max(0, 1 - abs(c - k)) for c in counts) for k in (1, 2, 3, 4))
        if min(n1, n2, n3, n4) > 0:
            y = n1 / (n1 + 2 * n2)
            discounts = [1 - 2 * y * n2 / n1, 2 - 3 * y * n3 / n2, 3 - 4 * y * n4 / n3]
            if min(discounts) > 0:
                return discounts
        return [0.5, 1, 1.5]

    def discount(self, count, context):
        steps = enumerate(self.discounts[len(context)], 1)
        return sum(d * max(0, 1 - abs(min(count, 3) - k)) for k, d in steps)

    def p(self, letter, context):
        context = context[max(0, len(context) - self.order + 1) :]
        lower = self.p(letter, context[1:]) if context else 1 / (len(self.alphabet) + 2)
        if not (seen := self.followers.get(context)):
            return lower
        count = seen.get(letter, 0)
        spare = sum(self.discount(c, context) for c in seen.values())
        return (count - self.discount(count, context) + spare * lower) / sum(seen.values())

    def surprisal(self, word):
        text = f"^{word}$"
        return -sum(math.log(self.p(text[i], text[:i])) for i in range(1, len(text)))


def random_counts(seed, n=80):
    rng = np.random.default_rng(seed)
    words = ("".join(rng.choice(list("aäb한"), rng.integers(1, 8))) for _ in range(n))
    return {word: rng.lognormal(0, 1.2) for word in words}


@pytest.mark.parametrize("dampening", DAMPENINGS)
@pytest.mark.parametrize("order", [1, 2, 4, 12])
def test_every_context_sums_to_one_and_equals_the_plain_reference(order, dampening):
    counts = random_counts(order)
    weigh = {"types": lambda c: 1, "log": lambda c: math.log2(1 + c), "tokens": float}[dampening]
    plain = PlainKneserNey({word: weigh(count) for word, count in counts.items()}, order)
    model = LetterModel(counts, order, dampening)
    others = [*random_counts(99, 20), "x", "axb", "b" * 30]
    for beginning in {word[:i] for word in [*counts, *others] for i in range(len(word) + 1)}:
        distribution = model.distribution(beginning)
        assert sum(distribution.values()) == pytest.approx(1, abs=1e-12)
        expected = [
            plain.p({END: "$", UNKNOWN: "?"}.get(x, x), "^" + beginning) for x in distribution
        ]
        np.testing.assert_allclose(list(distribution.values()), expected, rtol=1e-10)
    words = [*counts, *others]
    assert model.surprisal(words) == pytest.approx(list(map(plain.surprisal, words)), abs=1e-9)
    assert model.n_parameters == plain.size


def test_discounts_are_estimated_where_the_counts_allow(toy_counts):
    discounts = LetterModel(toy_counts, 5).discounts
    assert discounts == pytest.approx(
        np.array(PlainKneserNey(dict.fromkeys(toy_counts, 1), 5).discounts)
    )
    assert discounts[2].tolist() != [0.5, 1, 1.5]


def test_a_unigram_model_worked_by_hand():
    # a, b and the end are seen 2, 1 and 1 times; discounts 1, 0.5 and 0.5 leave half to share
    expected = {"a": 1 / 4 + 1 / 8, "b": 1 / 8 + 1 / 8, END: 1 / 8 + 1 / 8, UNKNOWN: 1 / 8}
    assert LetterModel(["aab"], 1).distribution("") == pytest.approx(expected)


def test_no_words_have_no_surprisal():
    assert len(LetterModel(["a"]).surprisal([])) == 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((["a"], 0), "order"),
        (([],), "no word"),
        (("word",), "not one string"),
        (({"a": -1},), "count of 'a'"),
        (({"a": math.nan},), "count of 'a'"),
        ((["a", ""],), "0 letters"),
        ((["a" * 501],), "501 letters"),
        ((["a"], 2, "sqrt"), "dampening"),
    ],
)
def test_bad_arguments(arguments, message):
    with pytest.raises(UserError, match=message):
        LetterModel(*arguments)
