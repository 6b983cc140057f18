"""Time a run of the workflow, and each of its jobs. The arguments go to `cuelex run`.

Start it in an empty folder, with a filled cache.
"""

import subprocess
import sys
import time
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

import psutil
from timing import print_table

SAMPLE_SECONDS = 0.25


def log_of(process: psutil.Process) -> str | None:
    """A job holds its log open, which names it."""
    logs = (Path(file.path) for file in process.open_files() if "/logs/" in file.path)
    return next((str(log).split("/logs/")[-1].removesuffix(".log") for log in logs), None)


def main() -> None:
    start = time.perf_counter()
    run = psutil.Popen(
        [sys.executable, "-m", "cuelex", "run", *sys.argv[1:]], stdout=subprocess.DEVNULL
    )
    names, seconds, peaks, peak = {}, defaultdict(float), defaultdict(int), 0
    while run.poll() is None:
        total = 0
        with suppress(psutil.Error):
            for process in [run, *run.children(recursive=True)]:
                memory = process.memory_info().rss
                total += memory
                if name := names.get(process) or log_of(process):
                    names[process] = name
                    seconds[name] += SAMPLE_SECONDS
                    peaks[name] = max(peaks[name], memory)
        peak = max(peak, total)
        time.sleep(SAMPLE_SECONDS)
    rows = [("whole run", time.perf_counter() - start, peak)]
    rows += [(name, seconds[name], peaks[name]) for name in sorted(seconds, key=seconds.get)[::-1]]
    print_table(
        ["Job", "Seconds", "Peak GB"], [(n, f"{s:.0f}", f"{m / 1e9:.2f}") for n, s, m in rows]
    )
    sys.exit(run.returncode)


if __name__ == "__main__":
    main()
