# source → prepare → cue → train → measure → regress → claims → report

from cuelex.pipeline.config import load_config
from cuelex.pipeline.lifecycle import Run, plain_errors
from cuelex.pipeline.plan import Plan

with plain_errors():
    config.update(load_config(config))
    plan = Plan(config)
    this_run = Run(config["results"])
    if workflow.is_main_process:
        this_run.prepare()

    # The report shows the studies in this order.
    include: "workflow/rules/common.smk"
    include: "workflow/rules/learning.smk"
    include: "workflow/rules/regression.smk"
    include: "workflow/rules/elp.smk"
    include: "workflow/rules/masked_priming.smk"
    include: "workflow/rules/german.smk"
    include: "workflow/rules/order.smk"
    include: "workflow/rules/worked_examples.smk"
    include: "workflow/rules/finnish.smk"
    include: "workflow/rules/morfessor.smk"
    include: "workflow/rules/malay.smk"
    include: "workflow/rules/compounds.smk"
    include: "workflow/rules/side_by_side.smk"
    include: "workflow/rules/mann.smk"
    include: "workflow/rules/own.smk"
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
