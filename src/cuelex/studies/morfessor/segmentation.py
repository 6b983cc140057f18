"""The Finnish models' sizes, and their morph boundaries against a gold standard."""

from pathlib import Path

import pandas as pd

from cuelex import lm
from cuelex.io.inputs import Input
from cuelex.io.segmentations import SEPARATOR, read_gold_segmentations
from cuelex.report.findings import Findings
from cuelex.studies.morfessor.corpora import MORPH_MODELS, Sample
from cuelex.studies.morfessor.predictors import PAPER_ORDERS


def evaluate(gold: Input, corpus: Path, smoothing: float, findings: Findings) -> None:
    sample, standard = Sample.of(corpus), read_gold_segmentations(gold.path)
    folded = [word.casefold() for word in standard]
    analyses = {"word": list(standard), "gold": [SEPARATOR.join(a[0]) for a in standard.values()]}
    rows = {}
    for kind, title in MORPH_MODELS.items():
        for dampening in lm.DAMPENINGS:
            model = sample.model(kind, dampening)
            proposed = model.segment(folded, smoothing)
            score = lm.boundary_score(dict(zip(standard, proposed, strict=True)), standard)
            size = {"morphs": len(model.morphs), "parameters": model.n_parameters}
            rows[kind, dampening] = {"model": title, "trained on": dampening, **size, **vars(score)}
            if dampening == "log":
                analyses[title] = list(map(SEPARATOR.join, proposed))
    sizes = {order: lm.LetterModel(sample.counts, order).n_parameters for order in PAPER_ORDERS}

    findings.value("fewer_parameters", sizes[9] / rows["catmap", "log"]["parameters"])
    leads = [rows["catmap", d]["f_score"] - rows["baseline", d]["f_score"] for d in lm.DAMPENINGS]
    findings.value("catmap_finds_morphemes", leads)
    seen = sum(word in sample.counts for word in folded)
    findings.table(
        "boundaries",
        pd.DataFrame(rows.values()),
        f"Morph models of {len(sample.counts):,} words, and their boundaries in {len(standard):,} "
        f"gold words, of which {seen:,} are training words",
    )
    findings.table(
        "letter_models",
        pd.DataFrame(sizes.items(), columns=["order", "parameters"]),
        "The letter models' numbers of n-gram probabilities",
    )
    findings.table(
        "analyses", pd.DataFrame(analyses), "The segmentations on log counts", rows=20, folded=True
    )
