"""Writes events.tsv, which is generated, and pyndl 1.2.4's weights for it."""

import gzip
import tempfile
from pathlib import Path

import numpy as np
from pyndl import ndl

HERE = Path(__file__).parent
SETTINGS = {"equal": (0.1, (0.1, 0.1), 1.0), "unequal": (0.3, (0.2, 0.05), 2.0)}


def main() -> None:
    rng = np.random.default_rng(1)
    lines = ["cues\toutcomes\tfrequency"]
    for _ in range(300):
        cues = "_".join(f"ä{i % 36}" for i in rng.zipf(1.3, rng.integers(1, 7)))
        outcomes = "_".join(f"한{i % 35}" for i in rng.zipf(1.2, rng.integers(1, 3)))
        lines.append(f"{cues}\t{outcomes}\t{rng.integers(1, 5)}")
    text = ("\n".join(lines) + "\n").encode()
    (HERE / "events.tsv").write_bytes(text)
    with tempfile.TemporaryDirectory() as folder:
        zipped = Path(folder, "events.tab.gz")
        zipped.write_bytes(gzip.compress(text))
        for name, (alpha, betas, lam) in SETTINGS.items():
            weights = ndl.ndl(str(zipped), alpha, betas, lam, remove_duplicates=True)
            # The other attributes name the machine and the user.
            weights.attrs = {key: weights.attrs[key] for key in ("number_events", "alpha")}
            weights.to_netcdf(HERE / f"{name}.nc")


if __name__ == "__main__":
    main()
