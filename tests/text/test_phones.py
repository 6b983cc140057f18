import random
import unicodedata

import pytest

from cuelex.errors import UserError
from cuelex.text.phones import count_syllables, segment


@pytest.mark.parametrize(
    ("ipa", "phones", "syllables"),
    [
        ("ˈaʊ̯fˌʃteːən", "aʊ̯ f ʃ t eː ə n", 3),
        ("fɛɐ̯ˈfyːʁən", "f ɛ ɐ̯ f yː ʁ ə n", 3),
        ("ˈp͡flant͡sn̩", "p͡f l a n t͡s n̩", 2),
        ("naˈt͡si̯oːn", "n a t͡s i̯ oː n", 2),
        ("/ˈga:.bəl/", "ɡ aː b ə l", 2),
        ("[pʰɪt͜ʃ]", "pʰ ɪ t͡ʃ", 1),
        ("ʁɛstoˈʁɑ̃ː", "ʁ ɛ s t o ʁ ɑ̃ː", 3),
        ("bəˈʔaxtn̩", "b ə ʔ a x t n̩", 3),
        ("ɪç", "ɪ ç", 1),
    ],
)
def test_ipa(ipa, phones, syllables):
    for form in ("NFC", "NFD"):
        assert segment(unicodedata.normalize(form, ipa)) == phones.split()
    assert count_syllables(ipa) == syllables


def test_disc_has_one_character_a_phone():
    assert segment("'Bf-Ste-@n", "disc") == list("BfSte@n")
    assert count_syllables("'Bf-Ste-@n", "disc") == 3
    assert segment("'+lan-=@", "disc") == list("+lan=@")


def test_random_words_split_into_the_phones_they_were_made_of():
    inventory = ["t", "s", "t͡s", "aː", "a", "aɪ̯", "ɪ", "ɐ̯", "n̩", "ç", "kʰ", "õ", "ʔ"]
    rng = random.Random(1)
    for _ in range(300):
        phones = rng.choices(inventory, k=rng.randint(1, 9))
        assert segment("".join(rng.choice(["", "", "ˈ", "."]) + p for p in phones)) == phones


@pytest.mark.parametrize(
    ("text", "notation", "cause"),
    [("'Ste-@n", "ipa", "'S' is no part"), ("ʃteːn", "disc", "not DISC"), ("a", "sampa", "choose")],
)
def test_the_wrong_notation_is_refused(text, notation, cause):
    with pytest.raises(UserError, match=cause):
        segment(text, notation)
