import json
import os
import subprocess
import sys

import pytest


def run_workflow(folder, *arguments, **environment):
    """`cuelex run` in `folder`, offline and with an empty cache unless told otherwise."""
    defaults = {"CUELEX_CACHE": str(folder / "cache"), "CUELEX_OFFLINE": "1"}
    return subprocess.run(
        [sys.executable, "-m", "cuelex", "run", *arguments],
        cwd=folder,
        env=os.environ | defaults | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


@pytest.fixture(scope="session")
def workflow():
    return run_workflow


@pytest.fixture(scope="session")
def toy_results(tmp_path_factory):
    """The results of the toy run. CUELEX_TOY_STUDY narrows it to one study, for quick work."""
    folder = tmp_path_factory.mktemp("toy")
    studies = os.environ.get("CUELEX_TOY_STUDY", "").split()
    finished = run_workflow(folder, *studies, "--configfile", "config/toy.yaml")
    assert finished.returncode == 0, finished.stdout[-5000:]
    return folder / "results/toy"


@pytest.fixture(scope="session")
def toy_claims(toy_results):
    summaries = (json.loads(path.read_bytes()) for path in toy_results.glob("*/summary.json"))
    return {s["study"]: {claim["id"]: claim for claim in s["claims"]} for s in summaries}
