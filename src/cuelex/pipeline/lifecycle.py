"""The start and the end of a run, in Snakemake's main process."""

import atexit
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from cuelex.errors import UserError, describe
from cuelex.pipeline.sources import clear_outdated
from cuelex.pipeline.step import ERRORS

_ALL_BUT_FULL = 10_000_000  # bytes


@contextmanager
def plain_errors() -> Iterator[None]:
    """End with the one line of a user's error, where Snakemake would print a traceback."""
    try:
        yield
    except (UserError, OSError) as error:
        print(describe(error), file=sys.stderr)
        sys.exit(2)


class Run:
    """Holds the results folder. Unlike Snakemake's lock, this one ends when a run is killed."""

    def __init__(self, results: str) -> None:
        self.results = Path(results)
        self.lock = FileLock(self.results / ".lock", timeout=0, thread_local=False)

    def prepare(self) -> None:
        if self.results.is_dir():
            try:
                with self.lock:
                    clear_outdated(self.results / "sources")
            except Timeout:
                pass  # a dry run may look on; a real one is refused in `start`

    def start(self) -> None:
        with plain_errors():
            self.results.mkdir(parents=True, exist_ok=True)
            try:
                self.lock.acquire()
            except Timeout:
                raise UserError(f"{self.results}: another run is writing here") from None
            (self.results / ERRORS).unlink(missing_ok=True)
            for leftover in list(self.results.rglob(".partial-*")):
                shutil.rmtree(leftover, ignore_errors=True)

    def succeed(self, studies: list[str]) -> None:
        from cuelex.report.closing import closing_summary

        self._end_with(closing_summary(self.results, studies))

    def fail(self) -> None:
        errors = self.results / ERRORS
        lines = errors.read_text(encoding="utf-8").splitlines() if errors.exists() else []
        # A full disk also keeps a job from saying so.
        if not lines and shutil.disk_usage(self.results).free < _ALL_BUT_FULL:
            lines = [describe(UserError(f"{self.results}: the disk is full"))]
        self._end_with(list(dict.fromkeys(lines)))

    def _end_with(self, lines: list[str]) -> None:
        if lines:
            # At exit, so that they follow Snakemake's last words.
            atexit.register(print, *lines, sep="\n", file=sys.stderr)
