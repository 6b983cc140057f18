# Milin et al. (2017), sections 4 and 5.

PRIMING = config["masked_priming"]
PRIMING_ITEMS = ["priming_trials", "priming_lexicon"]
PRIMING_NEEDS = PRIMING_ITEMS + network_needs(*PRIMING["networks"])
PRIMING_MEASURES = [measures_file(name, "masked_priming/targets") for name in PRIMING["networks"]]

analysis("masked_priming", "items", "Items and their principal components", needs=PRIMING_ITEMS)
analysis("masked_priming", "experiment_1", "Experiment 1: unrelated baseline", needs=PRIMING_NEEDS)
analysis(
    "masked_priming",
    "similarity",
    "Experiment 1: semantic similarity",
    needs=[*PRIMING_NEEDS, "priming_vectors"],
)
analysis(
    "masked_priming",
    "experiment_2",
    "Experiment 2: identity baseline",
    needs=[*PRIMING_NEEDS, "priming_identity_trials"],
)


rule analyse_priming_items:
    input:
        given(*PRIMING_ITEMS, "priming_identity_trials"),
        printed=bundled("data/printed/milin-2017-table-7.tsv"),
    output:
        findings=findings("masked_priming", "items"),
        targets=out("masked_priming/targets.tsv"),
    log:
        out("logs/masked_priming/items.log"),
    threads: 1
    resources:
        mem_mb=1000,
    params:
        step(
            "studies.masked_priming.lexical:analyse_items",
            trials=spec("priming_trials"),
            identity_trials=spec("priming_identity_trials"),
            lexicon=spec("priming_lexicon"),
        ),
    script:
        "../scripts/step.py"


rule fit_priming_experiment_1:
    input:
        given("priming_trials"),
        targets=out("masked_priming/targets.tsv"),
        measures=PRIMING_MEASURES,
    output:
        findings=findings("masked_priming", "experiment_1"),
        analysed=out("masked_priming/trials.parquet"),
    log:
        out("logs/masked_priming/experiment_1.log"),
    threads: 1
    resources:
        mem_mb=2000,
    params:
        step(
            "studies.masked_priming.experiments:experiment_1",
            trials=spec("priming_trials"),
            trimming=PRIMING["trimming"],
            terms=PRIMING["experiment_1"],
        ),
    script:
        "../scripts/step.py"


rule control_priming_similarity:
    input:
        given("priming_vectors"),
        analysed=out("masked_priming/trials.parquet"),
    output:
        findings=findings("masked_priming", "similarity"),
    log:
        out("logs/masked_priming/similarity.log"),
    threads: 1
    resources:
        mem_mb=2000,
    params:
        step(
            "studies.masked_priming.experiments:similarity_control",
            vectors=spec("priming_vectors"),
            terms={key: PRIMING["experiment_1"][key] for key in ("random", "classical")},
        ),
    script:
        "../scripts/step.py"


rule fit_priming_experiment_2:
    input:
        given("priming_identity_trials"),
        targets=out("masked_priming/targets.tsv"),
        measures=PRIMING_MEASURES,
    output:
        findings=findings("masked_priming", "experiment_2"),
    log:
        out("logs/masked_priming/experiment_2.log"),
    threads: 1
    resources:
        mem_mb=2000,
    params:
        step(
            "studies.masked_priming.experiments:experiment_2",
            trials=spec("priming_identity_trials"),
            trimming=PRIMING["trimming"],
            terms=PRIMING["experiment_2"],
        ),
    script:
        "../scripts/step.py"
