"""`cuelex dlm`: fit and score a discriminative lexicon model on a table of words."""

import argparse
import json
import math
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cuelex.errors import UserError

if TYPE_CHECKING:
    import numpy as np
    import pandas as pd

    from cuelex.dlm import Lexicon

NEIGHBOURS = 8  # JudiLingMeasures' default for density


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "words",
        type=Path,
        metavar="WORDS",
        help="a table with columns word and (optional) frequency",
    )
    add(
        "--vectors",
        type=Path,
        required=True,
        metavar="FILE",
        help="word2vec, fastText or GloVe file, or a spaCy or transformer model",
    )
    add("--grams", type=int, default=3, metavar="N", help="letters in a cue (default 3)")
    add("--learning", choices=["endstate", "frequency", "incremental", "deep"], default="endstate")
    add("--production", action="store_true", help="score meaning → form, not form → meaning")
    add("--ridge", type=float, help="for endstate and frequency learning (default 0.02)")
    add("--rate", type=float, help="for incremental (default 0.01) and deep (0.003) learning")
    add("--epochs", type=int, help="for incremental (default 1) and deep (at most 100) learning")
    held_out = parser.add_mutually_exclusive_group()
    held_out.add_argument(
        "--split", choices=["random", "careful", "frequency"], help="hold words out (default: none)"
    )
    held_out.add_argument("--test", type=Path, metavar="TABLE", help="hold out this table's words")
    held_out.add_argument(
        "--test-frequency",
        type=float,
        metavar="F",
        help="hold out the words of frequency F or less",
    )
    add("--test-share", type=float, metavar="P", help="share to hold out (default 0.1)")
    add(
        "--features",
        nargs="+",
        default=[],
        metavar="COLUMN",
        help="columns whose values a careful split keeps in training",
    )
    add("--seed", type=int, default=1)
    add("-o", "--output", type=Path, metavar="TABLE", help="write the measures of each word")
    add("--mapping", type=Path, metavar="TABLE", help="write F (or G transposed), one row a cue")
    add("--json", action="store_true", help="print the results as JSON")


def run(args: argparse.Namespace) -> None:
    from cuelex import dlm
    from cuelex.io.vectors import load_vectors

    options = _options(args)
    table = _read_words(args)
    vectors = load_vectors(args.vectors, table["word"])
    table = table[vectors.found].reset_index(drop=True)
    frequency = table.get("frequency")
    lexicon = dlm.Lexicon.from_words(vectors.words, vectors.matrix, args.grams, frequency)
    test = _held_out(args, table, lexicon)

    learn = lexicon.production if args.production else lexicon.comprehension
    judge = lexicon.produce if args.production else lexicon.understand
    mapping = learn(args.learning, ~test, **options)
    scores = judge(mapping, neighbours=NEIGHBOURS if args.output else 0)
    unseen = lexicon.unseen_cues(~test)

    results: dict[str, Any] = {
        "settings": {
            "direction": "production" if args.production else "comprehension",
            "grams": args.grams,
            "learning": args.learning,
            **options,
        },
        "cues": int(lexicon.seen_cues(~test).sum()),
        "dimensions": lexicon.S.shape[1],
        "missing": list(dict.fromkeys(vectors.missing)),
    }
    for name, rows in (("train", ~test), ("test", test)):
        if rows.any():
            shares = dlm.accuracy(scores[rows], None if frequency is None else frequency[rows])
            results[name] = {"words": int(rows.sum())}
            results[name] |= {key: None if math.isnan(x) else x for key, x in shares.items()}
    if test.any():
        results["test"]["with_unseen_cues"] = int((unseen > 0).sum())

    if args.output:
        G = mapping if args.production else lexicon.production(args.learning, ~test, **options)
        _write_measures(args.output, lexicon, scores, test, unseen, lexicon.semantic_support(G))
    if args.mapping and not callable(mapping):
        _write_mapping(args.mapping, lexicon.cues, mapping.T if args.production else mapping)
    print(json.dumps(results, indent=1) if args.json else _summary(results))


def _options(args: argparse.Namespace) -> dict[str, Any]:
    """The learner's settings. One that would have no effect is refused."""
    from cuelex.dlm import RIDGE

    solved = args.learning in ("endstate", "frequency")
    unused = ["rate", "epochs"] if solved else ["ridge"]
    for name in unused + ["mapping"] * (args.learning == "deep"):
        if getattr(args, name) is not None:
            raise UserError(f"--{name} does not apply to {args.learning} learning")
    if args.features and args.split != "careful":
        raise UserError("--features applies only to --split careful")
    if args.test_share is not None and (args.test or args.test_frequency is not None):
        raise UserError("--test-share applies only to --split")
    if args.seed < 0:
        raise UserError(f"--seed must be zero or more, not {args.seed}")
    if solved:
        return {"ridge": RIDGE if args.ridge is None else args.ridge}
    return {
        name: vars(args)[name]
        for name in ("rate", "epochs", "seed")
        if vars(args)[name] is not None
    }


def _read_words(args: argparse.Namespace) -> "pd.DataFrame":
    import pandas as pd

    from cuelex.io.lexicons import read_words

    by_frequency = "frequency" in (args.learning, args.split) or args.test_frequency is not None
    table = read_words(args.words, args.features, need_frequency=by_frequency)
    if args.test is None:
        return table
    test = read_words(args.test, need_frequency=False)
    listed = table["word"].isin(test["word"])
    new = test[~test["word"].isin(table["word"])].reindex(columns=table.columns, fill_value=0.0)
    return pd.concat([table.assign(test=listed), new.assign(test=True)], ignore_index=True)


def _held_out(args: argparse.Namespace, table: "pd.DataFrame", lexicon: "Lexicon") -> "np.ndarray":
    import numpy as np

    from cuelex.dlm import splits

    share = 0.1 if args.test_share is None else args.test_share
    if args.test:
        test = table["test"].to_numpy(dtype=bool)
    elif args.split == "frequency" or args.test_frequency is not None:
        test = splits.frequency_split(
            table["frequency"], share, at_most=args.test_frequency, seed=args.seed
        )
    elif args.split == "careful":
        features = [table[name] for name in args.features]
        test = splits.careful_split(lexicon.C, share, features=features, seed=args.seed)
        if 0 < test.sum() < (wanted := splits.quota(len(table), share)):
            print(
                f"cuelex: only {test.sum():,} of {wanted:,} words can be held out", file=sys.stderr
            )
    elif args.split or args.test_share is not None:
        test = splits.random_split(len(table), share, seed=args.seed)
    else:
        return np.zeros(len(table), dtype=bool)
    if test.all() or not test.any():
        raise UserError(
            f"{args.words}: of the {len(table):,} words with a vector, "
            f"this split holds out {'all' if test.any() else 'none'}"
        )
    return test


def _write_measures(
    path: Path,
    lexicon: "Lexicon",
    scores: "pd.DataFrame",
    test: "np.ndarray",
    unseen: "np.ndarray",
    support: "np.ndarray",
) -> None:
    import numpy as np
    import pandas as pd

    from cuelex.io.tables import write_table

    columns = {
        "word": lexicon.words,
        "set": np.where(test, "test", "train"),
        "unseen_cues": unseen,
        "target_correlation": scores["correlation"],
        "rank": scores["rank"].astype("Int64"),
        "best": [lexicon.words[row] if row >= 0 else None for row in scores["best"]],
        "density": scores["density"],
        "l1_norm": scores["norm"],
        "semantic_support": support,
    }
    write_table(pd.DataFrame(columns), path)


def _write_mapping(path: Path, cues: list[str], rows: "np.ndarray") -> None:
    import pandas as pd

    from cuelex.io.tables import write_table

    frame = pd.DataFrame(rows, index=pd.Index(cues, name="cue"))
    write_table(frame.rename(columns=lambda at: f"S{at + 1}").reset_index(), path)


def _summary(results: dict[str, Any]) -> str:
    keys = {"at1": "types @1", "at10": "types @10", "tokens_at1": "tokens @1"}
    lines = [
        ", ".join(f"{name} {value}" for name, value in results["settings"].items()),
        f"{results['cues']:,} cues, {results['dimensions']} dimensions",
        f"{'words':>14}" + "".join(f"{title:>11}" for title in keys.values()),
    ]
    for name in ("train", "test"):
        if part := results.get(name):
            cells = ["-" if part[key] is None else f"{part[key]:.4f}" for key in keys]
            lines.append(f"{name:5}{part['words']:9,}" + "".join(f"{cell:>11}" for cell in cells))
    if "test" in results:
        lines.append(f"Held-out words with unseen cues: {results['test']['with_unseen_cues']:,}")
    if missing := results["missing"]:
        more = ", … (--json lists all)" if len(missing) > 20 else ""
        lines.append(
            f"Left out, with no vector ({len(missing):,}): {', '.join(missing[:20])}{more}"
        )
    return "\n".join(lines)
