import pandas as pd
import pytest

from cuelex.errors import UserError
from cuelex.io.inputs import Input
from cuelex.io.wiktionary import wiktionary_path
from cuelex.studies.mann import corpus
from cuelex.studies.mann.description import list_coinages
from cuelex.studies.mann.embedding import split_clauses
from cuelex.studies.mann.patterns import find_patterns
from cuelex.studies.mann.reading import earliest_years, first_uses
from cuelex.text.tagging import Tagger

SUFFIXES = [{"suffix": name, "makes": "adjective"} for name in ("bar", "lich", "los", "sam")]
SUFFIXES += [{"suffix": name, "makes": "noun"} for name in ("tum", "nis", "sal")]


def add_text(writer, content):
    (writer / "neu.txt").write_text(content, encoding="utf-8")
    with (writer / "texts.tsv").open("a", encoding="utf-8") as table:
        table.write("read\tNeues Buch\t1890\t\tneu.txt\t\t\n")


def coinages(outputs, word_list):
    words, usage = (outputs["texts"].with_name(f"{name}.parquet") for name in ("words", "usage"))
    find_patterns(
        lemmas=outputs["lemmas"], word_list=word_list, suffixes=SUFFIXES, words=words, usage=usage
    )
    texts, words, usage = map(pd.read_parquet, (outputs["texts"], words, usage))
    first = first_uses(usage, texts, earliest_years(texts))
    return list_coinages(first, usage, words, texts, outputs["tokens"])


@pytest.mark.parametrize("public", [False, True], ids=["toy word list", "Wiktionary"])
def test_exactly_the_planted_coinages_come_back(writer, tag, tmp_path, public):
    word_list = Input("words", (wiktionary_path() if public else writer / "words.txt",), public)
    found = coinages(tag(tmp_path, word_list=word_list), word_list)
    planted = pd.read_csv(writer / "planted.tsv", sep="\t")
    assert sorted(found[planted.columns].to_numpy().tolist()) == sorted(planted.to_numpy().tolist())
    lines = (writer / "written.txt").read_text(encoding="utf-8").splitlines()
    for word in found.itertuples():
        assert word.sentence == next(line for line in lines if word.type in line)
        assert word.work == f"Werk {word.year - 1895}"


def test_adding_a_text_tags_only_that_text_and_equals_a_clean_run(
    writer, tag, tmp_path, monkeypatch
):
    tag(tmp_path / "grown")
    add_text(writer, "Das Bajazzothum war ihm eine Last.")
    sizes, original = [], Tagger.tag
    monkeypatch.setattr(Tagger, "tag", lambda self, t: sizes.append(len(t)) or original(self, t))
    grown = tag(tmp_path / "grown")
    assert sizes == [7]
    for name, path in tag(tmp_path / "clean").items():
        pd.testing.assert_frame_equal(pd.read_parquet(path), pd.read_parquet(grown[name]))
    assert "Bajazzotum" not in set(coinages(grown, Input("w", (writer / "words.txt",)))["type"])


def test_a_changed_word_list_tags_everything_again(writer, tag, tmp_path):
    tag(tmp_path)
    before = len(list((tmp_path / "tagged").iterdir()))
    with (writer / "words.txt").open("a", encoding="utf-8") as words:
        words.write("Thür\n")
    tag(tmp_path)
    assert len(list((tmp_path / "tagged").iterdir())) == 2 * before


def test_two_processes_tag_as_one_does(tag, tmp_path, monkeypatch):
    monkeypatch.setattr(corpus, "_WORTH_A_PROCESS", 1)
    one, two = tag(tmp_path / "one"), tag(tmp_path / "two", threads=2)
    assert one["tokens"].read_bytes() == two["tokens"].read_bytes()


def test_a_badly_scanned_text_is_not_embedded(writer, tag, tmp_path):
    add_text(writer, "Dcr Mami wnr fchr frcnndlich nnd wollte uicht lefen.")
    texts = pd.read_parquet(tag(tmp_path)["texts"]).query("role == 'read'")
    assert texts.loc[~texts["embedded"], "title"].tolist() == ["Neues Buch"]


def test_a_text_without_words_is_refused(writer, tag, tmp_path):
    add_text(writer, "* * *\n")
    with pytest.raises(UserError, match="'Neues Buch' holds no words"):
        tag(tmp_path)


def test_clauses_leave_out_names_foreign_words_and_punctuation():
    tagged = "Anna/NE sehen/VV ihn/PPER oft/ADV und/KON rufen/VV merci/FM !/$. | Otto/NE | so/ADV"
    rows = [
        (0, number, *token.split("/"))
        for number, sentence in enumerate(tagged.split("|"))
        for token in sentence.split()
    ]
    rows.append((1, 2, "neu", "ADV"))
    frame = pd.DataFrame(rows, columns=["text", "sentence", "lemma", "tag"])
    clauses = split_clauses(frame.astype({"lemma": "category"}), longest=2)
    assert clauses == [["sehen", "ihn", "oft"], ["und", "rufen"], ["so"], ["neu"]]
