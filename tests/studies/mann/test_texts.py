import pytest

from cuelex.errors import UserError
from cuelex.io.inputs import Input
from cuelex.studies.mann.texts import has_undated_readings, read_paragraphs, read_texts

HEADER = "role,title,published,file,year_read,first_line,last_line,encoding\n"
WRITTEN = "written,W,1900,a.txt,,,,\n"
GUTENBERG = """The licence.
*** START OF THIS PROJECT GUTENBERG EBOOK EIN
BUCH ***

Produced by a team



  [ Anmerkungen zur Transkription:

  Vorn. ]



Erster
Absatz.

Zweiter Absatz, der um einiges länger ist als der erste, damit die Mitte des Buchs vor dem Ende
liegt, und nicht schon in den Anmerkungen, die ihm vorausgehen.



Anmerkungen zur Transkription



Hinten.
*** END OF THIS PROJECT GUTENBERG EBOOK EIN BUCH ***
More licence.
"""


def texts(folder, rows, content=b"Eins\nzwei\n\ndrei\nvier"):
    (folder / "a.txt").write_bytes(content)
    (folder / "texts.csv").write_text(HEADER + rows, encoding="utf-8")
    files = Input("files", (folder / "a.txt",))
    return read_texts(Input("table", (folder / "texts.csv",)), files, files)


def paragraphs(folder, row, *content):
    text = next(texts(folder, f"{row}\n{WRITTEN}", *content).itertuples())
    return [" ".join(block.split()) for block in read_paragraphs(text) if block.strip()]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_gutenbergs_matter_goes_however_the_file_is_saved(tmp_path, encoding, newline):
    content = GUTENBERG.replace("\n", newline).encode(encoding)
    first, second = paragraphs(tmp_path, "Read,R,1890,a.txt,,,,", content)
    assert first == "Erster Absatz."
    assert second.startswith("Zweiter Absatz, der um einiges länger")


def test_a_range_of_lines_includes_both_ends(tmp_path):
    assert paragraphs(tmp_path, "read,R,1890,a.txt,,2,4,") == ["zwei", "drei"]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("heard,R,1890,a.txt,,,,", "row 1: the role must be"),
        ("read,R,,a.txt,,,,", "row 1: 'published' is empty"),
        ("read,R,1890.5,a.txt,,,,", "row 1: 'published' must be a whole number"),
        ("read,R,1890,a.txt,1880,,,", "row 1: read in 1880, before it was published"),
        ("read,R,1890,b.txt,,,,", "row 1: inputs.files has no files called b.txt"),
        ("read,R,1890,a.txt,,2,9,", "has 5 lines, so not lines 2 to 9"),
        ("read,R,1890,a.txt,,,,klingon", "cannot be read in the encoding 'klingon'"),
        ("written,W,1900,a.txt,,,,", "row 2: a.txt is listed twice"),
        ("written,V,1900,a.txt,,1,2,", "no text has the role 'read'"),
    ],
)
def test_a_bad_row_is_refused_with_its_cause(tmp_path, row, message):
    with pytest.raises(UserError, match=message):
        paragraphs(tmp_path, row)


@pytest.mark.parametrize(("year", "undated"), [("", True), ("1895", False)])
def test_only_readings_need_a_year(tmp_path, year, undated):
    texts(tmp_path, f"read,R,1890,a.txt,{year},,,\n{WRITTEN}")
    assert has_undated_readings(Input("table", (tmp_path / "texts.csv",))) == undated
