"""Time a run of the workflow, and each of its jobs. The arguments go to `cuelex run`.

Start it in an empty folder, with a filled cache.
"""

import subprocess
import sys
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

import psutil
from timing import print_table

SAMPLE_SECONDS = 0.25
WHOLE = "whole run"


def log_of(process: psutil.Process) -> str | None:
    """A job holds its log open, which names it."""
    logs = (Path(file.path) for file in process.open_files() if "/logs/" in file.path)
    return next((str(log).split("/logs/")[-1].removesuffix(".log") for log in logs), None)


def main() -> None:
    start = time.perf_counter()
    command = [sys.executable, "-m", "cuelex", "run", *sys.argv[1:]]
    run = psutil.Popen(command, stdout=subprocess.DEVNULL)
    jobs, first, last, peaks = {}, {}, {}, Counter()
    while run.poll() is None:
        memory = Counter()
        with suppress(psutil.Error):
            for process in [run, *run.children(recursive=True)]:
                jobs[process] = jobs.get(process) or log_of(process)
                for name in filter(None, [WHOLE, jobs[process]]):
                    memory[name] += process.memory_info().rss
        for name in memory:
            last[name] = time.perf_counter() - start
            first.setdefault(name, last[name])
        peaks |= memory
        time.sleep(SAMPLE_SECONDS)
    rows = sorted(((last[name] - first[name], name) for name in peaks), reverse=True)
    print_table(
        ["Job", "Seconds", "Peak GB"],
        [(name, f"{seconds:.0f}", f"{peaks[name] / 1e9:.2f}") for seconds, name in rows],
    )
    sys.exit(run.returncode)


if __name__ == "__main__":
    main()
