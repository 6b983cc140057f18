"""`cuelex train`: Rescorla-Wagner weights from an event file, both in pyndl's formats."""

import argparse
import sys
from pathlib import Path

from cuelex.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("events", type=Path, metavar="EVENTS", help="lines of cues, tab, outcomes; plain or gzip")
    add("-o", "--output", type=Path, required=True, metavar="WEIGHTS.nc")
    add("--rate", type=float, help="the learning rate, α × β (default 0.01)")
    add("--alpha", type=float, help="α, instead of --rate (default 0.1)")
    add(
        "--betas",
        type=float,
        nargs=2,
        metavar=("B1", "B2"),
        help="for present and absent outcomes (default 0.1 0.1)",
    )
    add("--lambda", dest="lam", type=float, default=1.0, metavar="L", help="default: 1")
    add("--background", action="store_true", help="add a cue that is present in every event")
    add("--start", type=Path, metavar="WEIGHTS.nc", help="continue from these weights")
    add("--outcomes", type=Path, metavar="LIST", help="learn only these outcomes, one a line")
    add(
        "--direction",
        choices=["auto", "forward", "backward"],
        default="auto",
        help="default: the cheaper",
    )
    add("--threads", type=int, metavar="N", help="default: all cores")
    add("--encoding", default="utf-8", help="of the event file (default utf-8)")


def run(args: argparse.Namespace) -> None:
    from cuelex.io.events import read_events
    from cuelex.io.weights import read_weights, write_weights
    from cuelex.ndl.learning import learn
    from cuelex.ndl.rule import Rule

    if args.alpha is None and args.betas is None:
        rule = Rule(0.01 if args.rate is None else args.rate, lam=args.lam)
    elif args.rate is None:
        present, absent = args.betas or (0.1, 0.1)
        alpha = 0.1 if args.alpha is None else args.alpha
        rule = Rule(present, alpha=alpha, rate_absent=absent, lam=args.lam)
    else:
        raise UserError("--rate is α × β: give either it, or --alpha and --betas")

    events = read_events(args.events, args.encoding)
    start = read_weights(args.start) if args.start else None
    outcomes = None
    if args.outcomes:
        outcomes = _chosen(args.outcomes, {*events.outcomes, *(start.outcomes if start else ())})
    try:
        weights = learn(
            events.with_background() if args.background else events,
            rule,
            outcomes=outcomes,
            start=start,
            direction=args.direction,
            threads=args.threads,
            progress=True,
        )
    except UserError as error:
        raise UserError(f"{args.events}: {error}") from None
    write_weights(weights, args.output)
    size = f"{len(weights.outcomes):,} outcomes, {len(weights.cues):,} cues"
    print(f"{len(events):,} events, {size}", file=sys.stderr)


def _chosen(path: Path, known: set[str]) -> list[str]:
    from cuelex.io.wordlists import read_lines

    listed = list(dict.fromkeys(line for _, line in read_lines(path)))
    if known.isdisjoint(listed):
        raise UserError(f"{path}: none of these outcomes occurs in the events")
    if unknown := [name for name in listed if name not in known]:
        examples = ", ".join(unknown[:5])
        print(f"{len(unknown):,} listed outcomes never occur ({examples})", file=sys.stderr)
    return [name for name in listed if name in known]
