"""Vectors for words too rare for word2vec: the base's vector plus the pattern's centroid."""

import numpy as np
import pandas as pd

from cuelex.dlm import Lexicon, correlate_rows, score
from cuelex.report.findings import Findings
from cuelex.studies.mann.lexicon import Readings


def report_constructed(
    findings: Findings,
    readings: Readings,
    known: pd.Series,
    derived: pd.DataFrame,
    means: pd.DataFrame,
    grams: int,
) -> None:
    """`known` counts the lemmas read so far; `derived` gives each word's pattern and base."""
    vectors = readings.vectors
    usable = derived[derived["base"].isin(vectors.words) & derived["pattern"].isin(means.index)]
    rare = ~usable.index.isin(vectors.words)
    findings.heading("Beyond the paper: constructed vectors for rare words")
    if not rare.any() or rare.all():
        findings.note("This needs derived words with and without vectors, whose bases have one.")
        return
    parts = {
        "base": vectors.of(usable["base"]),
        "centroid": means.loc[usable["pattern"]].to_numpy(),
    }
    built = parts["base"] + parts["centroid"]
    observed = vectors.of(usable.index[~rare])
    fits = {
        name: correlate_rows(guess[~rare], observed)
        for name, guess in (parts | {"base + centroid": built}).items()
    }
    check = pd.DataFrame(fits).groupby(usable["pattern"][~rare].to_numpy())
    findings.table(
        "constructed_check",
        check.mean().assign(words=check.size()).rename_axis("pattern"),
        "How good the construction is: its mean correlation with the word2vec vector of words "
        "that have one, beside that of each part alone.",
    )
    findings.table(
        "constructed",
        compare_training(readings, known, derived, usable[rare], built[rare], means, grams),
        f"{rare.sum():,} rare words get a constructed vector, and those already read join the "
        "training words, or do not. Later words compete with all training and later words of both "
        "kinds. Constructed vectors share their centroid, so guessing it is the baseline.",
    )


def compare_training(
    readings: Readings,
    known: pd.Series,
    derived: pd.DataFrame,
    rare: pd.DataFrame,
    built: np.ndarray,
    means: pd.DataFrame,
    grams: int,
) -> pd.DataFrame:
    """Accuracy on later words, with and without the rare words among the training words."""
    of_known_patterns = derived.index[derived["pattern"].isin(means.index)]
    common = known.index.union(of_known_patterns).intersection(readings.vectors.words)
    words = common.append(rare.index)
    frequency = known.reindex(words, fill_value=0).to_numpy()
    meanings = np.vstack([readings.vectors.of(common), built])
    lexicon = Lexicon.from_words(words.str.lower().tolist(), meanings, grams, frequency)
    is_rare, later = words.isin(rare.index), np.flatnonzero(frequency == 0)
    guesses = {("centroid", "none"): means.loc[derived["pattern"][words[later]]].to_numpy()}
    for learning in ("frequency", "endstate"):
        for name, allowed in {"word2vec only": ~is_rare, "with rare words": True}.items():
            mapping = lexicon.comprehension(learning, (frequency > 0) & allowed)
            guesses[learning, name] = lexicon.C[later] @ mapping
    kinds, rows = np.where(is_rare[later], "constructed", "word2vec"), []
    for (learning, training), guess in guesses.items():
        for kind, scores in score(guess, meanings, later, forms=lexicon.words).groupby(kinds):
            rows.append(
                {"later_vectors": kind, "learning": learning, "training": training}
                | {f"at{k}": (scores["rank"] <= k).mean() for k in (1, 10, 100, 1000)}
                | {"correlation": scores["correlation"].mean(), "words": len(scores)}
            )
    table = pd.DataFrame(rows)
    return table.sort_values("later_vectors", kind="stable", ignore_index=True) if rows else table
