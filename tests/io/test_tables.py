import gzip
import unicodedata

import numpy as np
import openpyxl
import pandas as pd
import pytest
import rdata

from cuelex.errors import UserError
from cuelex.io.inputs import Input
from cuelex.io.tables import read_table, write_table

CLEAN = "word,rt\nBär,612.5\nnull,1480.25\nNA,\ntrue,533\n"
EXPECTED = pd.DataFrame(
    {"word": ["Bär", "null", "NA", "true"], "rt": [612.5, 1480.25, np.nan, 533]}
)
GERMAN = CLEAN.replace(",", ";").replace(".", ",")

SAVED = {
    "clean": CLEAN.encode(),
    "tabs": CLEAN.replace(",", "\t").encode(),
    "stripped tab": CLEAN.replace(",", "\t").replace("\t\n", "\n").encode(),
    "semicolons": GERMAN.encode(),
    "sep line": ("sep=;\n" + GERMAN).encode(),
    "bom": CLEAN.encode("utf-8-sig"),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "utf-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "windows": GERMAN.encode("cp1252"),
    "title": ("Experiment 1, all words\n\n" + CLEAN).encode(),
    "blank rows": CLEAN.replace("\nnull", "\n\n,\nnull").encode(),
    "header case": CLEAN.replace("word,rt", " Word, RT").encode(),
    "decomposed": unicodedata.normalize("NFD", CLEAN).encode(),
    "thousands": CLEAN.replace("1480.25", '"1,480.25"').encode(),
    "german thousands": GERMAN.replace("1480", "1.480").encode(),
    "R": b'"word" "rt"\n"1" "B\xc3\xa4r" 612.5\n"2" "null" 1480.25\n"3" "NA" NA\n"4" "true" 533\n',
}


def read(path):
    return read_table(path, text=["word"], numbers=["rt"])


@pytest.mark.parametrize("form", SAVED)
def test_text_as_people_save_it(tmp_path, form):
    path = tmp_path / "my words.csv"
    path.write_bytes(SAVED[form])
    pd.testing.assert_frame_equal(read(path), EXPECTED)


@pytest.mark.parametrize("form", ["clean", "semicolons", "utf-16", "blank rows"])
def test_types_are_inferred_when_no_column_is_named(tmp_path, form):
    (tmp_path / "t.txt").write_bytes(b"A title\n" * (form != "utf-16") + SAVED[form])
    pd.testing.assert_frame_equal(read_table(tmp_path / "t.txt"), EXPECTED)


@pytest.mark.parametrize("name", ["t.tsv", "t.csv", "t.csv.gz", "t.xlsx", "t.parquet"])
def test_what_is_written_reads_back(tmp_path, name):
    words = ["=1+1", "-bar", "'=x", "@a", "#N/A", 'a"b', '"', "한국어", "-", "007", "a,b;c"]
    frame = pd.DataFrame({"word": words, "rt": np.linspace(-1, 1 / 3, len(words))})
    write_table(frame, tmp_path / name)
    pd.testing.assert_frame_equal(read(tmp_path / name), frame)
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_words_are_not_formulas_in_a_spreadsheet(tmp_path):
    frame = pd.DataFrame({"word": ["=1+1", "-2+3"], "n": [-1, 2]})
    write_table(frame, tmp_path / "t.tsv")
    write_table(frame, tmp_path / "t.xlsx")
    assert (tmp_path / "t.tsv").read_text() == "word\tn\n'=1+1\t-1\n'-2+3\t2\n"
    cell = openpyxl.load_workbook(tmp_path / "t.xlsx").active["A2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")


def test_workbook_with_notes_a_title_and_a_truth_value(tmp_path):
    workbook = openpyxl.Workbook()
    workbook.active.append(["Read me first"])
    sheet = workbook.create_sheet("data")
    rows = [["Bär", 612.5], ["null", 1480.25], [], ["NA"], [True, 533]]
    for row in [["Experiment 1"], [], ["Word", "RT"], *rows]:
        sheet.append(row)
    workbook.save(tmp_path / "t.xlsx")
    pd.testing.assert_frame_equal(read(tmp_path / "t.xlsx"), EXPECTED)


def test_rdata_with_several_frames_needs_a_choice(tmp_path):
    path = tmp_path / "t.RData"
    frame = EXPECTED.astype({"word": object})
    frame.columns = frame.columns.astype(object)
    rdata.write_rda(path, {"items": frame, "other": frame.head(1)})
    with pytest.raises(UserError, match="several data frames"):
        read(path)
    pd.testing.assert_frame_equal(read(Input("x", (path,), sheet="items")), EXPECTED)


def test_an_input_maps_columns_and_stacks_files(tmp_path):
    paths = (tmp_path / "a.csv", tmp_path / "b.csv.gz")
    paths[0].write_text("Item,Latency\na,#\n")
    paths[1].write_bytes(gzip.compress(b'Latency,Item\n"1,500",b\n'))
    columns = {"word": "item", "rt": "latency"}
    table = read(Input("x", paths, columns=columns, missing=("#",), decimal="."))
    assert table.fillna(0).to_numpy().tolist() == [["a", 0], ["b", 1500]]


def test_unescaped_quotation_marks_lose_no_row(tmp_path):
    (tmp_path / "t.tsv").write_text('word\trt\n"so\t500\nit\t600\ngoes"\t700\n')
    assert read(tmp_path / "t.tsv")["word"].tolist() == ['"so', "it", 'goes"']


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        ("word,rt\n", "no rows below the header"),
        ("word,time\na,1\n", "no column 'rt'; the columns are word, time"),
        ("word,rt\na,500\nb,fast\n", "line 3, column 'rt': 'fast' is not a number"),
        ("word,rt\na,500\nb,inf\n", "line 3, column 'rt': 'inf' is not a number"),
        ("word;rt\na;1,500\n", "line 2, column 'rt': the comma in '1,500' could mark"),
        ("word;rt\na;1,5\nb;2.5\n", "line 3, column 'rt': '2.5' has another decimal mark"),
        ("word,rt\na,612,5\nb,500,25\n", "line 2: 3 cells, but the header has 2"),
        ("word,rt\na,1\nb\nc,2\n", "line 3: 1 cells"),
        ('word,rt\na,1\n"b,2\nc,3\n', "line 3: unbalanced quotation mark"),
        ("word,rt\na,1\nb,2\nTotal,3\n", "line 4: this row holds totals"),
        ("word;rt\na;7\nb;1.200\n", "line 3, column 'rt': the point in '1.200' could mark"),
        ("word\trt\na\t612\nb\t1.204\n", "the point in '1.204' could mark"),
        ("word,RT,Rt\na,1,2\n", "2 columns are called 'rt'"),
    ],
)
def test_a_bad_table_names_place_and_cause(tmp_path, content, message):
    (tmp_path / "t.csv").write_text(content)
    with pytest.raises(UserError, match=message):
        read(tmp_path / "t.csv")


def test_a_slip_among_numbers_does_not_make_a_factor(tmp_path):
    (tmp_path / "t.csv").write_text("x,y\n" + "".join(f"{i},a\n" for i in range(9)) + "1O,b\n")
    with pytest.raises(UserError, match="line 11, column 'x'"):
        read_table(tmp_path / "t.csv", infer=["x", "y"])
