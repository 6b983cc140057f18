# The studies declared under `studies`: users' own, and `example`.

from cuelex.errors import UserError
from cuelex.pipeline.networks import declared

OWN = config["studies"]
OWN_NAMES = "|".join(OWN) or "(?!)"
TAKEN_NAMES = ["all", "fetch", "logs", "sources", "corpora", "networks", "toy"]
WORD_MODELS = {"lexicon": ["frequencies", "vectors"], "surprisal": ["frequencies"]}


def word_models(study):
    return [learner for learner in WORD_MODELS if learner in OWN[study]]


def word_model_inputs(study, learner):
    return {key: OWN[study][learner][key] for key in WORD_MODELS[learner]}


def table_inputs(study):
    return [OWN[study]["rts"], *(each["table"] for each in OWN[study].get("join", []))]


for own_name, own in OWN.items():
    if own_name in {*plan.analyses, *(rule.name for rule in workflow.rules), *TAKEN_NAMES}:
        raise UserError(f"config, studies.{own_name}: the workflow uses this name; choose another")
    own_needs = table_inputs(own_name) + network_needs(*own.get("networks", []))
    for own_learner in word_models(own_name):
        own_needs += word_model_inputs(own_name, own_learner).values()
    for own_input in own_needs:
        declared(config, "inputs", own_input, f"studies.{own_name}")
    analysis(own_name, "table", "Trials and measures", own_needs)
    if own.get("models"):
        analysis(own_name, "models", "Models", own_needs)


def word_model_step(wildcards):
    study, learner = wildcards.own, wildcards.learner
    inputs = {key: spec(name) for key, name in word_model_inputs(study, learner).items()}
    settings = OWN[study][learner] | inputs | {"stimuli": spec(OWN[study]["rts"])}
    return step(f"studies.own.{learner}:measure", **settings)(wildcards)


wildcard_constraints:
    own=OWN_NAMES,


rule measure_own_words:
    input:
        lambda w: given(OWN[w.own]["rts"], *word_model_inputs(w.own, w.learner).values()),
    output:
        measures=out("{own}/{learner,lexicon|surprisal}.tsv"),
    log:
        out("logs/{own}/{learner}.log"),
    threads: 4
    resources:
        mem_mb=4000,
    params:
        word_model_step,
    script:
        "../scripts/step.py"


rule tabulate_own_trials:
    input:
        lambda w: given(*table_inputs(w.own)),
        measured=lambda w: [
            *(measures_file(name, OWN[w.own]["rts"]) for name in OWN[w.own].get("networks", [])),
            *(out(f"{w.own}/{learner}.tsv") for learner in word_models(w.own)),
        ],
    output:
        table=out("{own}/model_data.parquet"),
        findings=findings("{own}", "table"),
    log:
        out("logs/{own}/table.log"),
    threads: 1
    resources:
        mem_mb=2000,
    params:
        step(
            "studies.own.table:tabulate",
            study=lambda w: w.own,
            rts=lambda w: spec(OWN[w.own]["rts"]),
            joins=lambda w: [
                {"table": spec(each["table"]), "by": each.get("by", ["word"])}
                for each in OWN[w.own].get("join", [])
            ],
            trim=lambda w: OWN[w.own].get("trim", {}),
            learners=lambda w: OWN[w.own].get("networks", []) + word_models(w.own),
            models=lambda w: OWN[w.own].get("models", {}),
        ),
    script:
        "../scripts/step.py"


rule fit_own_model:
    input:
        table=out("{own}/model_data.parquet"),
    output:
        model=out("{own}/fits/{model}.gam"),
        summary=out("{own}/fits/{model}.txt"),
    log:
        out("logs/{own}/fits/{model}.log"),
    threads: 1
    resources:
        mem_mb=4000,
    params:
        step(
            "pipeline.regression:fit_model",
            name=lambda w: w.model,
            declared=lambda w: OWN[w.own]["models"][w.model],
            source=None,
        ),
    script:
        "../scripts/step.py"


rule report_own_models:
    input:
        table=out("{own}/model_data.parquet"),
        fits=lambda w: [out(f"{w.own}/fits/{name}.gam") for name in OWN[w.own]["models"]],
    output:
        findings=findings("{own}", "models"),
    log:
        out("logs/{own}/models.log"),
    threads: 1
    resources:
        mem_mb=4000,
    params:
        step(
            "studies.own.models:report_models",
            folds=lambda w: OWN[w.own].get("folds", 0),
            seed=lambda w: OWN[w.own].get("seed", 1),
        ),
    script:
        "../scripts/step.py"
