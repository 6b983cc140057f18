"""A command's table goes to a file or to standard output, and its summary to standard error."""

import sys
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import pandas as pd


def emit(
    table: "pd.DataFrame", output: Path | None, summary: Mapping[str, Any] | None = None
) -> None:
    from cuelex.io.tables import guard_formulas, write_table

    if output:
        write_table(table, output)
    else:
        text = guard_formulas(table).to_csv(sep="\t", index=False, lineterminator="\n")
        sys.stdout.flush()
        sys.stdout.buffer.write(text.encode())
    if summary:
        shown = {name: round(x, 3) if isinstance(x, float) else x for name, x in summary.items()}
        parts = (f"{name.replace('_', ' ')} {x}" for name, x in shown.items())
        print(", ".join(parts), file=sys.stderr)
