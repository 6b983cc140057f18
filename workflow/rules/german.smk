# Baayen & Smolka (2020): priming in German, by a network that knows no morphemes.

GERMAN = config["german"]
GERMAN_OPEN = ["german_counts", "german_pronunciations", "german_verbs", "german_derivations"]
GERMAN_RULES = ["german_ratings", "german_verbs", "german_derivations", "german_synonyms"]
GERMAN_GIVEN = [name for name in ("german_stimuli", "german_trials") if supplied(name)][:1]
GERMAN_LEXICON = ["german_celex"] if supplied("german_celex") else GERMAN_OPEN
GERMAN_PAIRS = [*GERMAN_LEXICON, *(GERMAN_GIVEN or GERMAN_RULES)]
GERMAN_COSINES = [*GERMAN_PAIRS, "german_vectors"]
GERMAN_PRIMED = ["german_primed", "german_vectors"]
GERMAN_CONTRAST = ["german_contrast_trials", "german_contrast_counts", "german_contrast_vectors"]

analysis("german", "stimuli", "Lexicon and stimuli", GERMAN_PAIRS)
analysis("german", "preactivation", "Pre-activation of the target by the prime", GERMAN_PAIRS)
analysis("german", "similarity", "Similarity of meaning", GERMAN_COSINES)
analysis("german", "experiment", "The priming experiment", ["german_trials", *GERMAN_COSINES])
analysis("german", "simulated", "The same models on simulated trials", GERMAN_COSINES, "simulated")
analysis("german", "contrast", "The same models on English masked priming", GERMAN_CONTRAST)
analysis("german", "unprimed", "Activation and frequency", ["german_unprimed", *GERMAN_LEXICON])
analysis("german", "primed", "German semantic priming", [*GERMAN_PRIMED, *GERMAN_LEXICON])

if supplied("german_celex"):

    rule read_german_celex:
        input:
            given("german_celex"),
        output:
            lexicon=out("german/lexicon.parquet"),
        log:
            out("logs/german/lexicon.log"),
        threads: 1
        resources:
            mem_mb=500,
        params:
            step(
                "studies.german.prepare:write_celex_lexicon",
                celex=spec("german_celex"),
                max_morphemes=GERMAN["lexicon"]["max_morphemes"],
            ),
        script:
            "../scripts/step.py"

else:

    rule build_german_lexicon:
        input:
            given(*GERMAN_OPEN),
        output:
            lexicon=out("german/lexicon.parquet"),
        log:
            out("logs/german/lexicon.log"),
        threads: 1
        resources:
            mem_mb=1500,
        params:
            step(
                "studies.german.prepare:write_open_lexicon",
                counts=spec("german_counts"),
                pronunciations=spec("german_pronunciations"),
                verbs=spec("german_verbs"),
                derivations=spec("german_derivations"),
                **GERMAN["lexicon"],
            ),
        script:
            "../scripts/step.py"


if GERMAN_GIVEN:

    rule take_german_stimuli:
        input:
            given(*GERMAN_GIVEN),
            lexicon=out("german/lexicon.parquet"),
        output:
            findings=findings("german", "stimuli"),
            stimuli=out("german/stimuli.parquet"),
        log:
            out("logs/german/stimuli.log"),
        threads: 1
        resources:
            mem_mb=1000,
        params:
            step(
                "studies.german.stimuli:take_stimuli",
                given=spec(GERMAN_GIVEN[0]),
            ),
        script:
            "../scripts/step.py"

else:

    rule build_german_stimuli:
        input:
            given(*GERMAN_RULES),
            lexicon=out("german/lexicon.parquet"),
        output:
            findings=findings("german", "stimuli"),
            stimuli=out("german/stimuli.parquet"),
        log:
            out("logs/german/stimuli.log"),
        threads: 1
        resources:
            mem_mb=1000,
        params:
            step(
                "studies.german.stimuli:build_stimuli",
                ratings=spec("german_ratings"),
                verbs=spec("german_verbs"),
                derivations=spec("german_derivations"),
                synonyms=spec("german_synonyms"),
                settings=GERMAN["design"],
            ),
        script:
            "../scripts/step.py"


rule simulate_german_priming:
    input:
        lexicon=out("german/lexicon.parquet"),
        stimuli=out("german/stimuli.parquet"),
    output:
        findings=findings("german", "preactivation"),
        measures=out("german/measures.parquet"),
    log:
        out("logs/german/preactivation.log"),
    threads: 1
    resources:
        mem_mb=1000,
    params:
        step(
            "studies.german.preactivation:simulate_priming",
            network=GERMAN["network"],
            offsets=GERMAN["offsets"],
            orders=GERMAN["orders"],
            example=GERMAN["example"],
        ),
    script:
        "../scripts/step.py"


rule compare_german_meanings:
    input:
        given("german_vectors"),
        measures=out("german/measures.parquet"),
    output:
        findings=findings("german", "similarity"),
        predictors=out("german/predictors.parquet"),
    log:
        out("logs/german/similarity.log"),
    threads: 1
    resources:
        mem_mb=1500,
    params:
        step(
            "studies.german.similarity:compare_meanings",
            vectors=spec("german_vectors"),
            substitutes=GERMAN["substitutes"],
        ),
    script:
        "../scripts/step.py"


rule analyse_german_experiment:
    input:
        given("german_trials"),
        predictors=out("german/predictors.parquet"),
    output:
        findings=findings("german", "experiment"),
    log:
        out("logs/german/experiment.log"),
    threads: 1
    resources:
        mem_mb=1500,
    params:
        step(
            "studies.german.trials:analyse_experiment",
            trials=spec("german_trials"),
            trimming=GERMAN["trimming"],
            offsets=GERMAN["offsets"],
            models=GERMAN["models"],
        ),
    script:
        "../scripts/step.py"


rule analyse_german_simulated:
    input:
        predictors=out("german/predictors.parquet"),
    output:
        findings=findings("german", "simulated"),
    log:
        out("logs/german/simulated.log"),
    threads: 1
    resources:
        mem_mb=1500,
    params:
        step(
            "studies.german.trials:analyse_simulated",
            simulation=GERMAN["simulation"],
            offsets=GERMAN["offsets"],
            models=GERMAN["models"],
        ),
    script:
        "../scripts/step.py"


rule analyse_german_contrast:
    input:
        given(*GERMAN_CONTRAST),
    output:
        findings=findings("german", "contrast"),
    log:
        out("logs/german/contrast.log"),
    threads: 1
    resources:
        mem_mb=2000,
    params:
        step(
            "studies.german.trials:analyse_contrast",
            trials=spec("german_contrast_trials"),
            counts=spec("german_contrast_counts"),
            vectors=spec("german_contrast_vectors"),
            contrast=GERMAN["contrast"],
            offsets=GERMAN["offsets"],
            network=GERMAN["network"],
            models=GERMAN["models"],
        ),
    script:
        "../scripts/step.py"


rule analyse_german_unprimed:
    input:
        given("german_unprimed"),
        lexicon=out("german/lexicon.parquet"),
    output:
        findings=findings("german", "unprimed"),
    log:
        out("logs/german/unprimed.log"),
    threads: 1
    resources:
        mem_mb=1000,
    params:
        step(
            "studies.german.item_means:analyse_unprimed",
            times=spec("german_unprimed"),
            network=GERMAN["network"],
            offsets=GERMAN["offsets"],
        ),
    script:
        "../scripts/step.py"


rule analyse_german_primed:
    input:
        given(*GERMAN_PRIMED),
        lexicon=out("german/lexicon.parquet"),
    output:
        findings=findings("german", "primed"),
    log:
        out("logs/german/primed.log"),
    threads: 1
    resources:
        mem_mb=1500,
    params:
        step(
            "studies.german.item_means:analyse_primed",
            times=spec("german_primed"),
            vectors=spec("german_vectors"),
            network=GERMAN["network"],
            offsets=GERMAN["offsets"],
        ),
    script:
        "../scripts/step.py"
