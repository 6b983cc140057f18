import numpy as np

from cuelex.text.sentences import clause_starts, join_sentence, split_sentences


def sentences(*paragraphs):
    return [join_sentence(rows) for _, rows in split_sentences(paragraphs).groupby("sentence")]


def test_sentences_end_at_stops_and_paragraphs_but_not_at_abbreviations():
    assert sentences("»Kommst du?« fragte Dr. Grau am 3. Mai. »Nein.« Er\nging", "Ende") == [
        "»Kommst du?« fragte Dr. Grau am 3. Mai.",
        "»Nein.«",
        "Er ging",
        "Ende",
    ]


def test_emphasis_marks_go_and_words_keep_hyphens_and_apostrophes():
    tokens = split_sentences(["Ich hab's =ganz= _kindlich-froh_ -- ja ..."])
    assert tokens["form"].tolist() == ["Ich", "hab's", "ganz", "kindlich-froh", "--", "ja", "..."]


def test_no_text_gives_no_tokens():
    assert split_sentences(["", " \n"]).empty


def test_a_clause_ends_at_the_first_break_after_enough_words():
    text = "W w , w w w und w , w w , w . W , w"
    tokens = np.array(text.split())
    words = ~np.isin(tokens, [",", "."])
    starts = clause_starts(tokens == "W", ~words | (tokens == "und"), words, 4)
    assert np.flatnonzero(starts).tolist() == [0, 6, 11, 14]
