"""The words of the cross-validated comparison, chosen before any model is trained."""

from pathlib import Path

from cuelex.io.inputs import Input
from cuelex.io.tables import write_table
from cuelex.studies.morfessor.responses import from_items


def choose_words(items: Input, most: int | None, seed: int, words: Path) -> None:
    """A random sample, since the network's measures take time in proportion to the words."""
    table = from_items(items, None, {}).words[["word"]].sort_values("word")
    write_table(table.sample(frac=1, random_state=seed)[:most].sort_values("word"), words)
