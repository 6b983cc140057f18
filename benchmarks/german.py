"""The measures of the German network beside pyndl's, from a finished run of `german`."""

import argparse
import gzip
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
from pyndl import ndl as pyndl
from timing import print_table, time_call

from cuelex.pipeline.config import load_config
from cuelex.studies.german.network import Network
from cuelex.text.ngrams import ngrams

CORES = 2


def pyndl_preactivation(network, pairs, path):
    """The time to learn from an event file, and the pairs' pre-activations."""
    with gzip.open(path, "wt", encoding="utf-8") as file:
        file.write("cues\toutcomes\n")
        file.writelines(f"{'_'.join(cues)}\t{outcomes[0]}\n" for cues, outcomes in network.events)
    seconds, weights = time_call(lambda: pyndl.ndl(str(path), network.rate, (1, 1), n_jobs=CORES))
    table = weights.to_pandas().reindex(network.lexomes(pairs["target"]), fill_value=0.0)
    primes = network.lexomes(pairs["prime"])
    rows = zip(table.iterrows(), primes, strict=True)
    return seconds, [row.reindex(ngrams(prime.split())).sum() for (_, row), prime in rows]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path, help="the run's results folder")
    parser.add_argument("--peer-events", type=int, default=450_000)
    args = parser.parse_args()
    lexicon = pd.read_parquet(args.results / "german/lexicon.parquet")
    pairs = pd.read_parquet(args.results / "german/stimuli.parquet").query("chosen == 1")
    words, settings = [*pairs["prime"], *pairs["target"]], load_config({})["german"]["network"]
    whole, _ = time_call(lambda: Network.build(lexicon, words, settings).measure(pairs))
    network = Network.build(lexicon, words, settings)
    size = f"{len(network.events):,} events, {len(network.events.cues):,} cues"
    rows = [[f"From lexicon to the measures of {len(pairs)} pairs: {size}", f"{whole:.2f}", "", ""]]

    part = replace(network, events=network.events[: args.peer_events])
    seconds, ours = time_call(lambda: part.measure(pairs)["preactivation"])
    with tempfile.TemporaryDirectory() as scratch:
        peer_seconds, theirs = pyndl_preactivation(part, pairs, Path(scratch) / "events.tab.gz")
    error = np.abs(ours - theirs).max()
    task = f"The measures from {len(part.events):,} events (pyndl learns every outcome)"
    rows.append([task, f"{seconds:.2f}", f"{peer_seconds:.1f}", f"{error:.0e}"])
    print_table(["Task", "cuelex (s)", "pyndl (s)", "Largest difference"], rows)


if __name__ == "__main__":
    main()
