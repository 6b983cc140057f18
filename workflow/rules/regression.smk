# The models declared under `models`, each fitted once and saved under its name.

from cuelex.errors import UserError


def model_file(name):
    return out(f"models/{name}.gam")


def model_source(wildcards):
    """The model's input, or None if its table is a rule's output."""
    table = config["models"][wildcards.model]["table"]
    if table in config["inputs"] and not supplied(table):
        raise UserError(f"config, models.{wildcards.model}: supply inputs.{table}.path")
    return spec(table) if table in config["inputs"] else None


def model_table(wildcards):
    table = config["models"][wildcards.model]["table"]
    return given(table) if table in config["inputs"] else {"table": out(table)}


rule fit_model:
    input:
        unpack(model_table),
    output:
        model=model_file("{model}"),
        summary=out("models/{model}.txt"),
    log:
        out("logs/models/{model}.log"),
    wildcard_constraints:
        model="|".join(config["models"]) or "(?!)",
    threads: 1
    resources:
        mem_mb=4000,
    params:
        step(
            "pipeline.regression:fit_model",
            name=lambda w: w.model,
            declared=lambda w: config["models"][w.model],
            source=model_source,
        ),
    script:
        "../scripts/step.py"


rule models:
    input:
        [model_file(name) for name in config["models"]],
