import pytest
from HanTa.HanoverTagger import HanoverTagger

from cuelex.text.sentences import split_sentences
from cuelex.text.tagging import Tagger, lemmatise

TEXT = [
    "Die Frau, die das Essen kochte, sagte, dass wir heute früh essen. Ich liebe die liebe Tante.",
    "Wer das weiß, der streicht den Zaun weiß. Anna beglich in Hamburg ihre alten Schulden.",
    "Sein Zauberertum war ihm eine Last, und er wollte nicht länger wolkenlos glücklich sein!",
    "Ja",
]


@pytest.fixture(scope="module")
def tagger():
    return Tagger({"Tür", "mutlos", "hässlich"})


def test_tags_equal_those_of_hantas_own_search(tagger):
    oracle = HanoverTagger("morphmodel_ger.pgz")
    for _, sentence in tagger.tag(split_sentences(TEXT)).groupby("sentence"):
        assert sentence["tag"].tolist() == oracle.tag_sent(sentence["form"].tolist(), taglevel=0)


def test_lemmas_are_modern(tagger):
    tagged = tagger.tag(split_sentences(["Die Muthlosen sahen die häßliche Thür."]))
    assert tagged["lemma"].tolist()[2:] == ["sehen", "der", "hässlich", "Tür", "."]


def test_a_text_is_tagged_alike_whatever_came_before(tagger):
    tagger.tag(split_sentences(TEXT))
    again = tagger.tag(split_sentences(TEXT[1:2]))
    assert again.equals(Tagger({"Tür", "mutlos", "hässlich"}).tag(split_sentences(TEXT[1:2])))


def test_any_signs_get_a_tag(tagger):
    tagged = tagger.tag(split_sentences([f"한국어 § ½ İ 12345 {'x' * 500} <b>"]))
    assert len(tagged) == 9
    assert tagged["tag"][5] == "XY"
    assert tagged["lemma"].str.len().min() > 0


def test_a_word_out_of_context():
    assert lemmatise("häusern") == ("Haus", "NN")
