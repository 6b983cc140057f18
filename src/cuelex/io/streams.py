"""Text files too large to read whole, plain or gzipped."""

import codecs
import gzip
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import TextIOWrapper
from pathlib import Path
from typing import IO

from cuelex.errors import UserError


@contextmanager
def open_bytes(path: Path) -> Iterator[IO[bytes]]:
    """Open a file, unzipping it if it is gzipped, whatever its name."""
    with path.open("rb") as raw:
        try:
            yield gzip.GzipFile(fileobj=raw) if raw.peek(2)[:2] == b"\x1f\x8b" else raw  # type: ignore[misc]
        except (EOFError, zlib.error, gzip.BadGzipFile) as error:
            raise UserError(f"{path}: the gzip file is cut short or damaged ({error})") from None


@contextmanager
def open_text(path: Path, encoding: str = "utf-8") -> Iterator[IO[str]]:
    try:
        codec = codecs.lookup(encoding).name
    except LookupError:
        raise UserError(f"{path}: there is no encoding called {encoding!r}") from None
    with open_bytes(path) as raw:
        if codec.startswith("utf-8") and b"\0" in raw.peek(1024):  # type: ignore[attr-defined]
            raise UserError(
                f"{path}: not {encoding} text, but binary data or UTF-16: save it as UTF-8 text, "
                "or give its encoding"
            )
        try:
            yield TextIOWrapper(raw, encoding="utf-8-sig" if codec == "utf-8" else codec)
        except UnicodeDecodeError as error:
            near = error.object[max(error.start - 20, 0) : error.end + 20]
            raise UserError(
                f"{path}: not {encoding} text near {near!r}: save it as UTF-8, or give its "
                "encoding, such as cp1252 or utf-16"
            ) from None
