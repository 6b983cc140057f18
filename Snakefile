# source → prepare → cue → train → measure → regress → claims → report

from pathlib import Path

from cuelex.pipeline.config import load_config
from cuelex.pipeline.lifecycle import Run, plain_errors
from cuelex.pipeline.plan import Plan

with plain_errors():
    config.update(load_config(config))
    plan = Plan(config)
    this_run = Run(config["results"])
    if workflow.is_main_process:
        this_run.prepare()

    include: "workflow/rules/common.smk"

    shared = ["learning", "regression"]
    found = {path.stem for path in Path(workflow.basedir).glob("workflow/rules/*.smk")}
    for name in [*shared, *sorted(found - {"common", "report", "own", *shared}), "own"]:
        if name in found:

            include: f"workflow/rules/{name}.smk"
    include: "workflow/rules/report.smk"


rule all:
    default_target: True
    input:
        target_files,


onstart:
    this_run.start()


onsuccess:
    this_run.succeed(reported_studies())


onerror:
    this_run.fail()
