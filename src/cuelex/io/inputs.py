"""An outside file, or set of files, with what the config says about how to read it."""

from dataclasses import dataclass, field
from pathlib import Path

from cuelex.errors import UserError


@dataclass(frozen=True)
class Input:
    name: str
    paths: tuple[Path, ...]
    public: bool = False  # the default public set, in its own layout, not the documented one
    columns: dict[str, str] = field(default_factory=dict)  # our name -> the file's name
    format: str | None = None
    encoding: str = "utf-8-sig"  # of streamed text; tables need none
    missing: tuple[str, ...] = ()  # further marks of a missing number
    decimal: str | None = None
    sheet: str | None = None  # the worksheet of a workbook, or the object in an RData file

    @property
    def path(self) -> Path:
        if len(self.paths) != 1:
            raise UserError(f"inputs.{self.name}: expected one file, found {len(self.paths)}")
        return self.paths[0]

    def file(self, name: str) -> Path:
        """The one of several files that is called `name`."""
        for path in self.paths:
            if path.name == name:
                return path
        raise UserError(f"inputs.{self.name}: no file is called {name}")
