"""The two ways to a lexicon: from open sources, or from the user's CELEX."""

from pathlib import Path

import pandas as pd

from cuelex.errors import UserError
from cuelex.io.celex import read_celex
from cuelex.io.inputs import Input
from cuelex.io.tables import write_table
from cuelex.studies.german.lemmas import open_lemmas
from cuelex.studies.german.lexicon import restrict
from cuelex.studies.german.resources import read_counts, read_derivations, read_ipa, read_verbs


def write_open_lexicon(
    counts: Input,
    pronunciations: Input,
    verbs: Input,
    derivations: Input,
    lexicon: Path,
    max_morphemes: int,
    events: int,
    tagged_forms: int,
) -> None:
    """Lemmas with pseudo-counts, and every other form with a pronunciation, to serve as a prime."""
    from cuelex.ndl.frequencies import event_counts
    from cuelex.text.tagging import lemmatise

    spoken = read_ipa(pronunciations)
    lemmas = open_lemmas(
        read_counts(counts, "de"),
        spoken,
        read_verbs(verbs),
        read_derivations(derivations.path),
        lemmatise,
        tagged_forms,
    )
    forms = pd.DataFrame({"word": list(spoken), "pronunciation": list(spoken.values())})
    table = restrict(forms.merge(lemmas, how="left"), "ipa", max_morphemes)
    share = table["frequency"].fillna(0)
    if not (learned := share[table["eligible"]].sum()):
        raise UserError(f"{pronunciations.path}: no counted lemma has a pronunciation here")
    frequency = event_counts(share, total=round(events * share.sum() / learned))
    write_table(table.assign(frequency=frequency), lexicon)


def write_celex_lexicon(celex: Input, lexicon: Path, max_morphemes: int) -> None:
    write_table(restrict(read_celex(celex.paths), "disc", max_morphemes), lexicon)
