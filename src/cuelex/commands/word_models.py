"""What `cuelex segment` and `cuelex surprisal` share: the options for a model, and getting it."""

import argparse
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from cuelex import lm
from cuelex.errors import UserError
from cuelex.io.segmentations import read_morph_model

# Each setting's default, and the models whose training it affects.
_TRAINING = {
    "dampening": ("types", {"ngram", "baseline", "catmap"}),
    "order": (9, {"ngram"}),
    "seed": (0, {"baseline", "catmap"}),
    "corpus_weight": (1.0, {"baseline"}),
    "threshold": (None, {"catmap"}),
}


def add_model_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--dampening",
        choices=lm.DAMPENINGS,
        help="weigh a word by 1 (types, the default), log2(1 + count) or its count",
    )
    add("--seed", type=int, metavar="N", help="for the order of the search (default 0)")
    add(
        "--corpus-weight",
        type=float,
        metavar="W",
        help="baseline: above 1 (the default) gives longer morphs",
    )
    add(
        "--threshold",
        type=float,
        metavar="B",
        help="catmap: the perplexity that marks an affix (default: by the list's size)",
    )
    add(
        "--smoothing",
        type=float,
        metavar="S",
        help="for new words' morphs (default 1; 0 allows only known morphs)",
    )
    output = parser.add_mutually_exclusive_group()
    output.add_argument("-o", "--output", type=Path, metavar="TABLE", help="write the table here")
    output.add_argument("--json", action="store_true", help="print the results as JSON")


def obtain_model(
    args: argparse.Namespace, default: str, counts: Callable[[], Mapping[str, float]]
) -> tuple[Any, dict[str, Any]]:
    """The model that is loaded or trained, and its settings. One without effect is refused."""
    kind = args.model or default
    settings: dict[str, Any] = {}
    for name, (value, kinds) in _TRAINING.items():
        given = getattr(args, name, None)
        if kind in kinds and not args.load:
            settings[name] = value if given is None else given
        elif given is not None:
            subject = "a loaded model" if args.load else f"the {kind} model"
            raise UserError(f"--{name.replace('_', '-')} does not apply to {subject}")
    if args.load:
        model = read_morph_model(args.load)
        kind = "baseline" if isinstance(model, lm.Baseline) else "catmap"
        if args.model not in (None, kind):
            raise UserError(f"{args.load}: holds a {kind} model, not a {args.model} model")
    elif kind == "ngram":
        if args.smoothing is not None:
            raise UserError("--smoothing does not apply to the ngram model")
        return lm.LetterModel(counts(), **settings), {"model": kind, **settings}
    else:
        model = (lm.Baseline if kind == "baseline" else lm.CategoriesMAP).train(
            counts(), **settings
        )
    if isinstance(model, lm.CategoriesMAP):
        settings["threshold"] = model.lexicon.threshold
    smoothing = 1.0 if args.smoothing is None else args.smoothing
    return model, {"model": kind, **settings, "smoothing": smoothing}
