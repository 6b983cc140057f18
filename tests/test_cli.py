import pytest

from cuelex.cli import main


@pytest.mark.parametrize(
    "command",
    [
        "train mine.txt -o ./mine.txt",
        "train alias.txt -o mine.txt",
        "measures words.txt --corpus other.txt mine.txt -o mine.txt",
        "gam mine.txt y~x --save mine.txt",
        "predict mine.txt new.csv -o mine.txt",
        "dlm words.csv --vectors mine.txt --mapping mine.txt",
        "segment mine.txt --save mine.txt",
        "segment words.txt --save mine.txt -o mine.txt",
        "surprisal words.txt --train mine.txt -o mine.txt",
    ],
)
def test_no_output_replaces_another_file_of_the_command(command, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.txt").write_text("mine")
    (tmp_path / "alias.txt").hardlink_to(tmp_path / "mine.txt")
    assert main(command.split()) == 2
    assert "mine.txt: the output would overwrite" in capsys.readouterr().err
    assert (tmp_path / "mine.txt").read_text() == "mine"
