"""What one analysis found, as a folder of open files that the claims and the report read."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from cuelex.io.tables import write_table

if TYPE_CHECKING:
    from matplotlib.figure import Figure

SHOWN_ROWS = 60


class Findings:
    """Tables, figures and notes appear in the report in the order in which they are added."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder
        self.values: dict[str, Any] = {}
        self.reasons: dict[str, str] = {}
        self.blocks: list[dict[str, Any]] = []

    def value(self, name: str, value: Any) -> None:
        """A number, or a sequence of them for an ordering, that a claim may be judged on."""
        self.values[name] = np.asarray(value, dtype=float).tolist()

    def not_run(self, name: str, reason: str) -> None:
        """Say why the value `name` cannot be had from these data."""
        self.reasons[name] = reason

    def heading(self, text: str) -> None:
        self.blocks.append({"kind": "heading", "text": text})

    def note(self, text: object) -> None:
        self.blocks.append({"kind": "note", "text": str(text)})

    def table(
        self,
        name: str,
        frame: pd.DataFrame,
        caption: str,
        *,
        rows: int = SHOWN_ROWS,
        folded: bool = False,
    ) -> None:
        """Save the whole table; the report shows its first `rows`, behind a click if `folded`."""
        if frame.index.names != [None] or not pd.api.types.is_integer_dtype(frame.index):
            frame = frame.reset_index(names=[name or "" for name in frame.index.names])
        write_table(frame, self._add("table", f"{name}.tsv", caption, folded))
        shown = frame.head(rows).to_dict(orient="split", index=False)
        self.blocks[-1] |= {"columns": shown["columns"], "rows": shown["data"], "total": len(frame)}

    def figure(self, name: str, figure: "Figure", caption: str, *, folded: bool = False) -> None:
        path = self._add("figure", f"{name}.png", caption, folded)
        figure.savefig(path, dpi=130, metadata={"Software": None})
        self.blocks[-1]["width"] = round(figure.get_figwidth() * 96)

    def save(self) -> None:
        content = {"values": self.values, "reasons": self.reasons, "blocks": self.blocks}
        text = json.dumps(content, ensure_ascii=False, indent=1, default=_plain)
        (self.folder / "findings.json").write_text(text, encoding="utf-8")

    def _add(self, kind: str, file: str, caption: str, folded: bool) -> Path:
        if any(block.get("file") == file for block in self.blocks):
            raise ValueError(f"two findings are called {file}")
        self.blocks.append({"kind": kind, "file": file, "caption": caption, "folded": folded})
        return self.folder / file


def _plain(value: object) -> object:
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    return None if value is pd.NA else str(value)
