# English compounds. The rule for the variations is in side_by_side.smk.

COMPOUNDS_WORDS = ["compounds_parses", "compounds_counts"]
COMPOUNDS_NEEDS = [*COMPOUNDS_WORDS, "compounds_vectors"]

analysis("compounds", "comprehension", "Understanding compounds", needs=COMPOUNDS_NEEDS)
analysis("compounds", "production", "Producing compounds", needs=COMPOUNDS_NEEDS)
analysis("compounds", "variations", "Splits, ridge and candidates", needs=COMPOUNDS_NEEDS)


rule list_compounds:
    input:
        given(*COMPOUNDS_WORDS),
    output:
        words=out("compounds/words.tsv"),
    log:
        out("logs/compounds/words.log"),
    threads: 1
    resources:
        mem_mb=500,
    params:
        step(
            "studies.compounds.words:list_words",
            compounds=spec("compounds_parses"),
            counts=spec("compounds_counts"),
        ),
    script:
        "../scripts/step.py"


rule understand_compounds:
    input:
        given("compounds_vectors"),
        words=out("compounds/words.tsv"),
    output:
        findings=findings("compounds", "comprehension"),
    log:
        out("logs/compounds/comprehension.log"),
    threads: 1
    resources:
        mem_mb=1500,
    params:
        step(
            "studies.compounds.analysis:analyse",
            vectors=spec("compounds_vectors"),
            design=config["compounds"]["design"],
            example=config["compounds"]["example"],
            pivot_types=config["compounds"]["pivot_types"],
        ),
    script:
        "../scripts/step.py"


rule produce_compounds:
    input:
        given("compounds_vectors"),
        words=out("compounds/words.tsv"),
    output:
        findings=findings("compounds", "production"),
    log:
        out("logs/compounds/production.log"),
    threads: 1
    resources:
        mem_mb=1000,
    params:
        step(
            "studies.compounds.analysis:produce",
            vectors=spec("compounds_vectors"),
            design=config["compounds"]["design"],
            network=config["compounds"]["network"],
        ),
    script:
        "../scripts/step.py"
