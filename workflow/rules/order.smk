# Hoppe et al. (2020): markers before or after the noun.

analysis("order", "classes", "Simulation 1: noun classes", needs=["order_language"])
analysis("order", "nouns", "Simulation 2: the nouns' meanings", needs=["order_language"])
analysis("order", "experiment", "The learning experiment", needs=["order_choices"])

ORDER_LEARNING = {key: config["order"][key] for key in ("rate", "runs", "seed")}


rule simulate_order_classes:
    input:
        given("order_language"),
    output:
        findings=findings("order", "classes"),
    log:
        out("logs/order/classes.log"),
    threads: 1
    resources:
        mem_mb=500,
    params:
        step(
            "studies.order.classes:simulate",
            language=spec("order_language"),
            **ORDER_LEARNING,
            **config["order"]["classes"],
        ),
    script:
        "../scripts/step.py"


rule simulate_order_nouns:
    input:
        given("order_language"),
    output:
        findings=findings("order", "nouns"),
    log:
        out("logs/order/nouns.log"),
    threads: 1
    resources:
        mem_mb=500,
    params:
        step(
            "studies.order.nouns:simulate",
            language=spec("order_language"),
            **ORDER_LEARNING,
            **config["order"]["nouns"],
        ),
    script:
        "../scripts/step.py"


rule analyse_order_experiment:
    input:
        given("order_choices"),
    output:
        findings=findings("order", "experiment"),
    log:
        out("logs/order/experiment.log"),
    threads: 1
    resources:
        mem_mb=600,
    params:
        step(
            "studies.order.experiment:analyse",
            choices=spec("order_choices"),
            models=config["order"]["models"],
        ),
    script:
        "../scripts/step.py"
