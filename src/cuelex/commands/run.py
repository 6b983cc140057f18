"""`cuelex run`: the bundled workflow, in the working folder."""

import os
import sys
from pathlib import Path

from cuelex.bundled import ROOT

# Named as in a checkout, these are found in the installed package too.
BUNDLED_ARGUMENTS = {"config/toy.yaml", "workflow/profiles/slurm"}


def run(arguments: list[str]) -> None:
    arguments = [
        str(ROOT / word) if word in BUNDLED_ARGUMENTS and not Path(word).exists() else word
        for word in arguments
    ]
    command = [sys.executable, "-m", "snakemake", "--snakefile", str(ROOT / "Snakefile")]
    profile = ["--workflow-profile", str(ROOT / "workflow/profiles/default")]
    os.execv(sys.executable, [*command, *profile, *arguments])
