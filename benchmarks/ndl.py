"""Rescorla-Wagner learning against pyndl, file to file; and measures straight from a large corpus.

Events and text are simulated from wordfreq's German and English word frequencies.
"""

import argparse
import gzip
import multiprocessing
import sys
import tempfile
from pathlib import Path

from timing import print_table, time_command

CUELEX = [sys.executable, "-m", "cuelex"]
RATE = 0.001
PYNDL = f"""
import sys
from pyndl import ndl
events, output, threads = sys.argv[1:]
weights = ndl.ndl(events, alpha=0.1, betas=({RATE * 10}, {RATE * 10}), n_jobs=int(threads))
weights.to_netcdf(output)
"""


def write_event_files(files: dict[Path, int], n_outcomes: int) -> None:
    """Each file holds so many trigram-to-word events, among them every word."""
    import numpy as np

    from cuelex.io.wordlists import pseudo_counts
    from cuelex.text.ngrams import ngrams

    shares = pseudo_counts("de", 1, n_outcomes)
    lines = np.array([f"{'_'.join(ngrams(word))}\t{word}\n" for word in shares], dtype=object)
    p = np.array(list(shares.values()))
    for path, n_events in files.items():
        rng = np.random.default_rng(1)
        drawn = rng.choice(len(p), max(n_events - len(p), 0), p=p / p.sum())
        order = rng.permutation(np.concatenate([np.arange(len(p)), drawn]))
        with gzip.open(path, "wt", 6, encoding="utf-8") as file:
            file.write("cues\toutcomes\n" + "".join(lines[order]))


def write_text(corpus: Path, stimuli: Path, n_tokens: int, n_words: int) -> None:
    """Lines of 20 independently drawn words; the stimuli are among the 15,000 most frequent."""
    import numpy as np

    from cuelex.io.wordlists import pseudo_counts

    shares = pseudo_counts("en", 1)
    words, bounds = np.array(list(shares), dtype=object), np.cumsum(list(shares.values()))
    rng = np.random.default_rng(1)
    with corpus.open("w", encoding="utf-8") as file:
        for _ in range(n_tokens // 100_000):
            lines = words[bounds.searchsorted(rng.random((5000, 20)) * bounds[-1])]
            file.writelines(" ".join(line) + "\n" for line in lines.tolist())
    chosen = rng.choice(words[:15_000], n_words, replace=False)
    stimuli.write_text("\n".join(chosen) + "\n", encoding="utf-8")


def largest_difference(ours: Path, theirs: Path) -> tuple[float, tuple[int, ...]]:
    from cuelex.io.weights import read_weights

    a, b = read_weights(ours).to_frame(), read_weights(theirs).to_frame()
    return abs(a.to_numpy() - b.loc[a.index, a.columns].to_numpy()).max(), a.shape


def aside(function, *arguments):
    """Call in a process of its own: a command's peak memory would include that of this one."""
    with multiprocessing.Pool(1) as pool:
        return pool.apply(function, arguments)


def against_pyndl(folder: Path, n_events: int, n_outcomes: int, share: float, threads: int) -> None:
    whole, part, tiny = (folder / f"{name}.tab.gz" for name in ("whole", "part", "tiny"))
    n_part = max(round(share * n_events), n_outcomes)
    aside(write_event_files, {whole: n_events, part: n_part}, n_outcomes)
    aside(write_event_files, {tiny: 100}, 100)

    def train(events: Path, *options: str):
        output = ["-o", folder / "ours.nc", "--rate", RATE, "--threads", threads]
        return time_command([*CUELEX, "train", events, *output, *options])

    def pyndl(events: Path):
        return time_command([sys.executable, "-c", PYNDL, events, folder / "pyndl.nc", threads])

    for direction in ("forward", "backward"):  # numba compiles once an installation
        train(tiny, "--direction", direction)
    peer = pyndl(part)
    differences = []
    for direction in ("forward", "backward"):
        train(part, "--direction", direction)
        difference, shape = aside(largest_difference, folder / "ours.nc", folder / "pyndl.nc")
        differences.append(f"{difference:.1e} {direction}")
    ours = train(whole)

    rows = [[f"pyndl, {n_part:,} events", f"{peer.seconds:.1f}", f"{peer.peak_gb:.2f}", ""]]
    peer_seconds = peer.seconds
    if n_part < n_events:
        aside(write_event_files, {tiny: n_outcomes}, n_outcomes)
        fixed = pyndl(tiny).seconds  # start-up and writing do not grow with the events
        peer_seconds += (peer.seconds - fixed) * (n_events - n_part) / max(n_part - n_outcomes, 1)
        rows.append([f"pyndl, extrapolated to {n_events:,} events", f"{peer_seconds:.0f}", "", ""])
    ratio = f"{peer_seconds / ours.seconds:.0f}×" + (" (extrapolated)" if n_part < n_events else "")
    rows.append(
        [f"cuelex, {n_events:,} events", f"{ours.seconds:.1f}", f"{ours.peak_gb:.2f}", ratio]
    )
    matrix_gb = 8 * shape[0] * shape[1] / 1e9
    print(f"{shape[1]:,} outcomes × {shape[0]:,} cues ({matrix_gb:.2f} GB), {threads} threads\n")
    print_table(["Event file to weight file", "Seconds", "Peak GB", "Speed-up"], rows)
    print(f"\nLargest difference from pyndl's weights: {', '.join(differences)}.\n")


def measures(folder: Path, n_tokens: int, n_words: int, threads: int) -> None:
    corpus, stimuli = folder / "corpus.txt", folder / "words.txt"
    aside(write_text, corpus, stimuli, n_tokens, n_words)
    options = ["--corpus", corpus, "-o", folder / "measures.tsv", "--threads", threads]
    run = time_command([*CUELEX, "measures", stimuli, *options])
    task = f"{n_words:,} words from {n_tokens:,} tokens of simulated text, {threads} threads"
    header = ["G2L and L2L measures, text to table", "Seconds", "Peak GB"]
    print_table(header, [[task, f"{run.seconds:.0f}", f"{run.peak_gb:.2f}"]])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--quick", action="store_true", help="small sizes")
    add("--only", choices=["train", "measures"])
    add("--pyndl-share", type=float, default=1.0, help="run pyndl on this share, and extrapolate")
    add("--threads", type=int, default=2)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if args.only != "measures":
            size = (100_000, 2_000) if args.quick else (4_500_000, 18_404)
            against_pyndl(Path(folder), *size, args.pyndl_share, args.threads)
        if args.only != "train":
            size = (500_000, 100) if args.quick else (165_000_000, 2_000)
            measures(Path(folder), *size, args.threads)


if __name__ == "__main__":
    main()
