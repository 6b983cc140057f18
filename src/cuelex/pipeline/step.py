"""Running one job: a library function called with the rule's inputs, outputs and settings."""

import inspect
import os
import sys
import traceback
from contextlib import ExitStack, redirect_stderr, redirect_stdout
from importlib import import_module
from pathlib import Path
from typing import Any

from cuelex.errors import UserError, describe
from cuelex.io.files import atomic
from cuelex.pipeline.inputs import is_spec, to_input

ERRORS = "logs/errors.log"  # under the results folder; the workflow's output ends with its lines


def run_step(job: Any) -> None:
    """`job` is the object that Snakemake hands to a script."""
    os.environ["NUMBA_NUM_THREADS"] = str(job.threads)
    path = Path(job.log[0])
    try:
        with (
            path.open("w", encoding="utf-8", buffering=1) as log,
            redirect_stdout(log),
            redirect_stderr(log),
        ):
            try:
                _call(job)
            except Exception:
                traceback.print_exc()
                raise
    except Exception as error:
        if not isinstance(error, UserError | OSError):
            error = UserError(f"{job.rule} failed with {error!r}; see {path}")
        print(describe(error), file=sys.stderr)
        with (Path(job.config["results"]) / ERRORS).open("a", encoding="utf-8") as errors:
            print(describe(error), file=errors)
        sys.exit(2)


def _call(job: Any) -> None:
    step = job.params[0]
    module, name = step["function"].split(":")
    function = getattr(import_module(f"cuelex.{module}"), name)
    arguments = _with_inputs(step["settings"])
    for key, files in job.input.items():
        arguments[key] = Path(files) if isinstance(files, str) else list(map(Path, files))
    if "threads" in inspect.signature(function).parameters:
        arguments["threads"] = job.threads
    with ExitStack() as outputs:
        for key, files in job.output.items():
            if isinstance(files, str):
                arguments[key] = outputs.enter_context(atomic(Path(files)))
            else:
                arguments[key] = [outputs.enter_context(atomic(Path(file))) for file in files]
        if "findings" in job.output.keys():  # noqa: SIM118 (a list with names)
            from cuelex.report.findings import Findings

            arguments["findings"] = Findings(arguments["findings"])
            function(**arguments)
            arguments["findings"].save()
        else:
            function(**arguments)


def _with_inputs(value: Any) -> Any:
    if is_spec(value):
        return to_input(value)
    if isinstance(value, dict):
        return {key: _with_inputs(item) for key, item in value.items()}
    return [_with_inputs(item) for item in value] if isinstance(value, list) else value
