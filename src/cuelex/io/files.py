"""Reading a text file whole, and writing any file so that it is complete or absent."""

import hashlib
import shutil
import tempfile
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


def decode(raw: bytes) -> str:
    """UTF-8, UTF-16 or Windows-1252 bytes as NFC text."""
    import ftfy

    text, _ = ftfy.guess_bytes(raw)
    return unicodedata.normalize("NFC", text.removeprefix("\ufeff"))


def read_text(path: Path) -> str:
    return decode(path.read_bytes())


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@contextmanager
def atomic(path: Path) -> Iterator[Path]:
    """Yield a path of the same name to write a file or folder to; it becomes `path` on success."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = Path(tempfile.mkdtemp(prefix=".partial-", dir=path.parent))
    try:
        yield scratch / path.name
        (scratch / path.name).replace(path)
    except OSError as error:
        if error.filename is None or str(error.filename).startswith(str(scratch)):
            error.filename = str(path)
        raise
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
