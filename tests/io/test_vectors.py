import gzip
import json
import shutil
import unicodedata
from pathlib import Path

import numpy as np
import pytest

from cuelex.errors import UserError
from cuelex.io.vectors import load_vectors, write_vectors

REFERENCE = Path(__file__).parent / "reference"
WORDS = ["null", "Bär", "한국어", "12"]
MATRIX = np.random.default_rng(0).normal(size=(4, 6)).astype("float32")
LINES = "".join(f"{w} {' '.join(map(str, v))}\n" for w, v in zip(WORDS, MATRIX, strict=True))


@pytest.mark.parametrize("name", ["v.vec", "v.bin"])
def test_gensim_and_we_read_each_other(tmp_path, name):
    from gensim.models import KeyedVectors

    path, binary = tmp_path / name, name.endswith(".bin")
    write_vectors(WORDS, MATRIX, path)
    theirs = KeyedVectors.load_word2vec_format(path, binary=binary)
    np.testing.assert_array_equal(theirs[WORDS], MATRIX)
    theirs.save_word2vec_format(str(path), binary=binary)
    vectors = load_vectors(path, ["12", "absent", "Bär", "12"])
    assert (vectors.words, vectors.missing) == (["12", "Bär", "12"], ["absent"])
    assert vectors.found.tolist() == [True, False, True, True]
    np.testing.assert_allclose(vectors.matrix, MATRIX[[3, 1, 3]], rtol=1e-6)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("glove.txt", LINES.encode()),
        ("spaced.txt", ("4 6\nnull and void 1 2 3 4 5 6\n" + LINES).encode()),
        ("windows.vec", ("4 6\n" + LINES + "\n").replace("\n", " \r\n").encode("utf-8-sig")),
        ("tabs.tsv", LINES.replace(" ", "\t").encode()),
        ("decomposed.vec", unicodedata.normalize("NFD", LINES).encode()),
        ("packed.vec.gz", gzip.compress(LINES.encode(), mtime=0)),
    ],
)
def test_text_as_people_save_it(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    np.testing.assert_allclose(load_vectors(tmp_path / name, WORDS).of(WORDS), MATRIX, rtol=1e-6)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (("9 6\n" + LINES).encode(), "cut short"),
        (b"1 3\nnull 1 2\n", "line 2: 2 numbers"),
        (b"null 1,5 2,5\n", "decimal points"),
        (b"null nan 2\n", "'null' holds missing"),
        (LINES.encode("utf-16"), "UTF-8"),
        ("Bär 1 2\n".encode("cp1252"), "UTF-8"),
        (b"a 1 2\rnull 1 2\r", "carriage return"),
        (b"other 1 2\n", "none of the 4 words"),
        (b"2 6\nnull " + np.arange(6, dtype="<f4").tobytes(), "cut short"),
    ],
)
def test_faults_are_named(tmp_path, content, message):
    (tmp_path / "v").write_bytes(content)
    with pytest.raises(UserError, match=message):
        load_vectors(tmp_path / "v", WORDS)


def test_a_zero_vector_counts_as_missing(tmp_path):
    (tmp_path / "v").write_text("a 0 0\nb 1 2\n")
    assert load_vectors(tmp_path / "v", ["a", "b"]).missing == ["a"]


def test_fasttext_binary_equals_gensim_also_for_unknown_words(tmp_path):
    from gensim.models.fasttext import FastText, save_facebook_model

    model = FastText([WORDS] * 3, vector_size=8, min_count=1, bucket=50, epochs=1, workers=1)
    save_facebook_model(model, str(tmp_path / "m.bin"))
    (tmp_path / "m.bin.gz").write_bytes(gzip.compress((tmp_path / "m.bin").read_bytes()))
    words = [*WORDS, "Bärchen"]
    for name in ("m.bin", "m.bin.gz"):
        found = load_vectors(tmp_path / name, words).matrix
        np.testing.assert_allclose(found, model.wv[words], atol=1e-7)


@pytest.mark.parametrize("mode", ["default", "floret"])
def test_spacy_folder_and_wheel_equal_spacy(tmp_path, mode):
    folder = REFERENCE / f"spacy_{mode}"
    answers = json.loads((folder / "answers.json").read_text())
    wheel = Path(shutil.make_archive(tmp_path / "m", "zip", folder)).rename(tmp_path / "m.whl")
    for source in (folder, wheel, [wheel]):
        found = load_vectors(source, answers).matrix
        np.testing.assert_allclose(found, list(answers.values()), atol=1e-6)


def test_a_transformer_gives_the_mean_of_the_pieces(tmp_path):
    from safetensors.numpy import save_file
    from tokenizers import Tokenizer, models

    pieces = {"[UNK]": 0, "air": 1, "##field": 2}
    tokenizer = Tokenizer(models.WordPiece(pieces, unk_token="[UNK]"))
    tokenizer.add_special_tokens(["[UNK]"])
    tokenizer.save(str(tmp_path / "tokenizer.json"))
    save_file({"embeddings.word_embeddings.weight": MATRIX}, tmp_path / "model.safetensors")
    vectors = load_vectors(tmp_path, ["airfield", "sea"])
    assert vectors.missing == ["sea"]
    np.testing.assert_allclose(vectors.matrix[0], MATRIX[1:3].mean(axis=0), atol=1e-6)
