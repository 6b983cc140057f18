# Finnish nominal inflection. The rule for the variations is in side_by_side.smk.

FINNISH_WORDS = ["finnish_nouns"]
FINNISH_NEEDS = [*FINNISH_WORDS, "finnish_vectors"]

analysis("finnish", "comprehension", "Understanding inflected nouns", needs=FINNISH_NEEDS)
analysis("finnish", "plane", "Case and number in semantic space", needs=FINNISH_NEEDS)
analysis("finnish", "variations", "Splits, ridge and candidates", needs=FINNISH_NEEDS)


rule list_finnish_forms:
    input:
        given(*FINNISH_WORDS),
    output:
        words=out("finnish/words.tsv"),
    log:
        out("logs/finnish/words.log"),
    threads: 1
    resources:
        mem_mb=2000,
    params:
        step(
            "studies.finnish.paradigms:list_forms",
            nouns=spec("finnish_nouns"),
            lexemes=config["finnish"]["lexemes"],
            tokens=config["finnish"]["tokens"],
        ),
    script:
        "../scripts/step.py"


rule understand_finnish:
    input:
        given("finnish_vectors"),
        words=out("finnish/words.tsv"),
    output:
        findings=findings("finnish", "comprehension"),
    log:
        out("logs/finnish/comprehension.log"),
    threads: 1
    resources:
        mem_mb=2500,
    params:
        step(
            "studies.finnish.analysis:analyse",
            vectors=spec("finnish_vectors"),
            design=config["finnish"]["design"],
        ),
    script:
        "../scripts/step.py"


rule map_finnish_meanings:
    input:
        given("finnish_vectors"),
        words=out("finnish/words.tsv"),
    output:
        findings=findings("finnish", "plane"),
    log:
        out("logs/finnish/plane.log"),
    threads: 1
    resources:
        mem_mb=1000,
    params:
        step(
            "studies.finnish.plane:map_meanings",
            vectors=spec("finnish_vectors"),
            **config["finnish"]["tsne"],
        ),
    script:
        "../scripts/step.py"
