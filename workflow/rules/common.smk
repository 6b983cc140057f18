# The words that rules are written in, and the sources that they start from.

from cuelex.bundled import bundled
from cuelex.io.registry import registry

out, step, spec, supplied, analysis = plan.out, plan.step, plan.spec, plan.supplied, plan.analysis


def given(*names):
    """What a rule that reads these inputs waits for."""
    # Verifying the cache again changes no result: a set's checksums are part of its spec.
    return plan.files(names) + [ancient(status) for status in plan.statuses(names).values()]


def findings(study, name):
    return directory(out(f"{study}/{name}"))


checkpoint fetch_source:
    output:
        status=out("sources/{source,[a-z0-9-]+}.json"),
    log:
        out("logs/sources/{source}.log"),
    localrule: True
    threads: 1
    resources:
        mem_mb=500,
    params:
        step(
            "pipeline.sources:fetch_source",
            name=lambda w: w.source,
            downloads=lambda w: registry()[w.source].downloads,
        ),
    script:
        "../scripts/step.py"
