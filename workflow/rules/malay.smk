# Malay prefixation. The rule for the variations is in side_by_side.smk.

MALAY_ROOTS = ["malay_roots", "malay_more_roots"]
MALAY_WORDS = ["malay_words"] if supplied("malay_words") else [*MALAY_ROOTS, "malay_counts"]
MALAY_NEEDS = [*MALAY_WORDS, "malay_vectors"]
MALAY_ANALOGUE = ["malay_analogue_parses", "malay_analogue_rts", "malay_analogue_vectors"]

analysis("malay", "comprehension", "Understanding prefixed words", needs=MALAY_NEEDS)
analysis("malay", "variations", "Splits, ridge and candidates", needs=MALAY_NEEDS)
analysis("malay", "latencies", "Lexical decision times", needs=[*MALAY_NEEDS, "malay_rts"])
analysis(
    "malay", "analogue", "Lexical decision times of English prefixed words", needs=MALAY_ANALOGUE
)


rule list_malay_words:
    input:
        given(*MALAY_WORDS),
    output:
        words=out("malay/words.tsv"),
    log:
        out("logs/malay/words.log"),
    threads: 1
    resources:
        mem_mb=500,
    params:
        step("studies.malay.words:list_words", sources={name: spec(name) for name in MALAY_WORDS}),
    script:
        "../scripts/step.py"


rule understand_malay:
    input:
        given("malay_vectors"),
        words=out("malay/words.tsv"),
    output:
        findings=findings("malay", "comprehension"),
        measures=out("malay/measures.tsv"),
    log:
        out("logs/malay/comprehension.log"),
    threads: 1
    resources:
        mem_mb=1500,
    params:
        step(
            "studies.malay.analysis:analyse",
            vectors=spec("malay_vectors"),
            design=config["malay"]["design"],
        ),
    script:
        "../scripts/step.py"


rule regress_malay_latencies:
    input:
        given("malay_rts"),
        measures=out("malay/measures.tsv"),
    output:
        findings=findings("malay", "latencies"),
    log:
        out("logs/malay/latencies.log"),
    threads: 1
    resources:
        mem_mb=1000,
    params:
        step(
            "studies.malay.latencies:regress",
            rts=spec("malay_rts"),
            formula=config["malay"]["formula"],
        ),
    script:
        "../scripts/step.py"


rule regress_malay_analogue:
    input:
        given(*MALAY_ANALOGUE),
    output:
        findings=findings("malay", "analogue"),
    log:
        out("logs/malay/analogue.log"),
    threads: 1
    resources:
        mem_mb=1500,
    params:
        step(
            "studies.malay.latencies:regress_analogue",
            parses=spec("malay_analogue_parses"),
            rts=spec("malay_analogue_rts"),
            vectors=spec("malay_analogue_vectors"),
            **config["malay"],
        ),
    script:
        "../scripts/step.py"
