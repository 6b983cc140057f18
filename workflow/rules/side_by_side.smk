# The study `lexicon`: what finnish, malay and compounds share, and their comparison.
# Rule files are read alphabetically, and this one must follow theirs.

LEXICONS = {
    "finnish": "Finnish inflection",
    "malay": "Malay derivation",
    "compounds": "English compounds",
}
LEXICON_WORDS = [*FINNISH_WORDS, *MALAY_WORDS, *COMPOUNDS_WORDS]
LEXICON_VECTORS = [f"{name}_vectors" for name in LEXICONS]

analysis(
    "lexicon", "common", "One encoder and one cue size", needs=[*LEXICON_WORDS, "lexicon_vectors"]
)
analysis("lexicon", "own", "Each with its own vectors", needs=LEXICON_WORDS + LEXICON_VECTORS)

for lexicon_name in LEXICONS:

    rule:
        name:
            f"vary_{lexicon_name}_design"
        input:
            given(f"{lexicon_name}_vectors"),
            words=out(f"{lexicon_name}/words.tsv"),
        output:
            findings=findings(lexicon_name, "variations"),
        log:
            out(f"logs/{lexicon_name}/variations.log"),
        threads: 1
        resources:
            mem_mb=2500,
        params:
            step(
                "pipeline.generalisation.variations:vary_design",
                vectors=spec(f"{lexicon_name}_vectors"),
                design=config[lexicon_name]["design"],
                splits=config["lexicon"]["splits"],
                ridges=config["lexicon"]["ridges"],
            ),
        script:
            "../scripts/step.py"

    rule:
        name:
            f"encode_{lexicon_name}_alike"
        input:
            given("lexicon_vectors"),
            words=out(f"{lexicon_name}/words.tsv"),
        output:
            accuracies=out(f"lexicon/{lexicon_name}.tsv"),
        log:
            out(f"logs/lexicon/{lexicon_name}.log"),
        threads: 1
        resources:
            mem_mb=3000,
        params:
            step(
                "pipeline.generalisation.variations:use_common_encoder",
                vectors=spec("lexicon_vectors"),
                design=config[lexicon_name]["design"],
                **config["lexicon"]["common"],
            ),
        script:
            "../scripts/step.py"


rule compare_lexicons:
    input:
        variations=[out(f"{name}/variations") for name in LEXICONS],
    output:
        findings=findings("lexicon", "own"),
    log:
        out("logs/lexicon/own.log"),
    threads: 1
    resources:
        mem_mb=500,
    params:
        step("pipeline.generalisation.comparison:compare_own", names=list(LEXICONS.values())),
    script:
        "../scripts/step.py"


rule compare_lexicons_alike:
    input:
        accuracies=[out(f"lexicon/{name}.tsv") for name in LEXICONS],
    output:
        findings=findings("lexicon", "common"),
    log:
        out("logs/lexicon/common.log"),
    threads: 1
    resources:
        mem_mb=500,
    params:
        step("pipeline.generalisation.comparison:compare_common", names=list(LEXICONS.values())),
    script:
        "../scripts/step.py"
