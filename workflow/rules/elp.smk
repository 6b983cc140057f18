# Milin et al. (2017), sections 2 and 3: learning measures against lexical counts.

ELP = config["elp"]
ELP_PAIRS = {"main": ELP["networks"]} | {
    name: {kind: f"elp_{name}_{kind}" for kind in ("g2l", "l2l")} for name in ELP["variants"]
}
ELP_NEEDS = ["elp_rts", *network_needs(*ELP["networks"].values())]
ELP_FITTING = {key: ELP[key] for key in ("formulas", "activation_offset")}
ELP_TABLES = {
    "times": out("elp/times.parquet"),
    **{kind: measures_file(network, "elp/words") for kind, network in ELP["networks"].items()},
}

analysis("elp", "models", "Classical against learning measures", needs=ELP_NEEDS)
analysis("elp", "frequencies", "With other frequency lists", needs=[*ELP_NEEDS, "elp_subtitles"])
if ELP["variants"]:
    analysis(
        "elp",
        "training",
        "With other orders, corpus sizes and learning rates",
        needs=[
            *ELP_NEEDS,
            *(name for pair in ELP_PAIRS.values() for name in network_needs(*pair.values())),
        ],
    )
analysis("elp", "networks", "Inside the networks", needs=[*ELP_NEEDS, "elp_categories"])


rule prepare_elp_items:
    input:
        given("elp_rts"),
    output:
        times=ELP_TABLES["times"],
        words=out("elp/words.tsv"),
        example_word=out("elp/example_word.tsv"),
    log:
        out("logs/elp/items.log"),
    threads: 1
    resources:
        mem_mb=400,
    params:
        step("studies.elp.items:prepare", rts=spec("elp_rts"), example=ELP["example_word"]),
    script:
        "../scripts/step.py"


rule compare_elp_models:
    input:
        **ELP_TABLES,
    output:
        findings=findings("elp", "models"),
    log:
        out("logs/elp/models.log"),
    threads: 1
    resources:
        mem_mb=800,
    params:
        step(
            "studies.elp.models:compare_models",
            folds=ELP["folds"],
            seed=ELP["seed"],
            **ELP_FITTING,
        ),
    script:
        "../scripts/step.py"


rule vary_elp_frequencies:
    input:
        given("elp_subtitles"),
        **ELP_TABLES,
    output:
        findings=findings("elp", "frequencies"),
    log:
        out("logs/elp/frequencies.log"),
    threads: 1
    resources:
        mem_mb=700,
    params:
        step(
            "studies.elp.robustness:vary_frequencies",
            subtitles=spec("elp_subtitles"),
            **ELP_FITTING,
        ),
    script:
        "../scripts/step.py"


rule vary_elp_training:
    input:
        times=ELP_TABLES["times"],
        g2l=[measures_file(pair["g2l"], "elp/words") for pair in ELP_PAIRS.values()],
        l2l=[measures_file(pair["l2l"], "elp/words") for pair in ELP_PAIRS.values()],
    output:
        findings=findings("elp", "training"),
    log:
        out("logs/elp/training.log"),
    threads: 1
    resources:
        mem_mb=600,
    params:
        step(
            "studies.elp.robustness:vary_training",
            variants={
                name: {
                    key: value
                    for key, value in network_settings(pair["g2l"]).items()
                    if key in ("share", "rate", "seed")
                }
                for name, pair in ELP_PAIRS.items()
            },
            **ELP_FITTING,
        ),
    script:
        "../scripts/step.py"


rule describe_elp_networks:
    input:
        given("elp_categories"),
        weights=weights_file(ELP["networks"]["g2l"], "elp/example_word"),
        cosines=cosines_file(ELP["networks"]["l2l"], "elp_categories"),
        printed=bundled("data/printed/milin-2017-table-2.tsv"),
    output:
        findings=findings("elp", "networks"),
    log:
        out("logs/elp/networks.log"),
    threads: 1
    resources:
        mem_mb=500,
    params:
        step(
            "studies.elp.networks:describe_networks",
            categories=spec("elp_categories"),
            permutations=ELP["permutations"],
            seed=ELP["seed"],
        ),
    script:
        "../scripts/step.py"
