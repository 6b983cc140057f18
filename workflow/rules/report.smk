# Claims and report, and a target for each study.

from cuelex.io.files import sha256
from cuelex.pipeline.sources import problem
from cuelex.report.summary import missing_inputs

DEFAULT_STUDIES = plan.with_family(config["run"])


def named_studies():
    return plan.with_family(set(workflow.dag_settings.targets) & set(plan.analyses))


def wanted_studies():
    named = named_studies()
    alone = named and "all" not in workflow.dag_settings.targets
    return named if alone else plan.with_family(named + DEFAULT_STUDIES)


def reported_studies():
    """None, if this run's targets were single files or `fetch`."""
    targets = set(workflow.dag_settings.targets)
    return wanted_studies() if not targets or targets & {"all", *plan.analyses} else []


def earlier_studies(wildcards):
    """A run of one study keeps the results of the others in the report."""
    others = (study for study in plan.analyses if study not in wanted_studies())
    sections = {study: Path(out(f"{study}/section.html")) for study in others}
    return {study: sha256(path) for study, path in sections.items() if path.exists()}


def statuses_of(studies):
    return list(plan.statuses(name for study in studies for name in plan.needs(study)).values())


def target_files(wildcards):
    """Asking for the statuses too is what has a failed source tried again."""
    return [*rules.assemble_report.output, *statuses_of(wanted_studies())]


def source_problems(study):
    return {
        source: problem(checkpoints.fetch_source.get(source=source).output.status)
        for source in plan.statuses(plan.needs(study))
    }


def must_fail(study):
    strict = config["require_all"] or study in named_studies()
    return strict and any(source_problems(study).values())


def runnable_analyses(wildcards):
    problems = source_problems(wildcards.study)
    return [
        out(f"{wildcards.study}/{each['name']}")
        for each in plan.outline(wildcards.study)
        if not missing_inputs(each, problems) and not must_fail(wildcards.study)
    ]


rule summarise_study:
    input:
        statuses=lambda w: statuses_of([w.study]),
        folders=runnable_analyses,
        claims=lambda w: plan.claims(w.study),
    output:
        summary=out("{study}/summary.json"),
        section=out("{study}/section.html"),
    log:
        out("logs/{study}/summary.log"),
    wildcard_constraints:
        study="|".join(plan.analyses),
    localrule: True
    threads: 1
    resources:
        mem_mb=500,
    params:
        step(
            "report.summary:summarise_study",
            study=lambda w: w.study,
            description=lambda w: plan.description(w.study),
            outline=lambda w: plan.outline(w.study),
            strict=lambda w: must_fail(w.study),
        ),
    script:
        "../scripts/step.py"


rule assemble_report:
    input:
        lambda w: [out(f"{study}/summary.json") for study in wanted_studies()],
    output:
        report=out("report.html"),
        claims=out("claims.tsv"),
    log:
        out("logs/report.log"),
    localrule: True
    threads: 1
    resources:
        mem_mb=1000,
    params:
        step(
            "report.assemble:assemble_report",
            studies=lambda w: [
                s for s in plan.analyses if s in [*wanted_studies(), *earlier_studies(w)]
            ],
            earlier=earlier_studies,
            config=config,
        ),
    script:
        "../scripts/step.py"


# Fills the cache, for machines without a network.
rule fetch:
    input:
        statuses=statuses_of(DEFAULT_STUDIES),
    log:
        out("logs/fetch.log"),
    localrule: True
    threads: 1
    resources:
        mem_mb=500,
    params:
        step("report.summary:require_sources"),
    script:
        "../scripts/step.py"


for study_name in plan.analyses:

    rule:
        name:
            study_name
        input:
            target_files,
