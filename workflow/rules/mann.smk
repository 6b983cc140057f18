# What one writer read, and what he coined.

MANN = config["mann"]
MANN_INPUTS = ["mann_texts", "mann_read", "mann_written", "mann_word_list"]


def mann_dates_kind():
    """What rests on the years of reading is simulated, unless the user's table gives them all."""
    if "own" in spec("mann_texts")["origin"]:
        from cuelex.pipeline.inputs import to_input
        from cuelex.studies.mann.texts import has_undated_readings

        if not has_undated_readings(to_input(spec("mann_texts"))):
            return None
    return "simulated"


analysis("mann", "printed", "From the printed tables", data="printed")
analysis("mann", "description", "Reading, writing and coinages", needs=MANN_INPUTS)
analysis("mann", "regression", "Coinages over the years", needs=MANN_INPUTS, data=mann_dates_kind())
analysis("mann", "lexicon", "The lexicon every five years", needs=MANN_INPUTS)
analysis("mann", "generalisation", "What the lexicon learns of the patterns", needs=MANN_INPUTS)


rule tag_mann_texts:
    input:
        given(*MANN_INPUTS),
    output:
        texts=out("mann/texts.parquet"),
        tokens=out("mann/tokens.parquet"),
        lemmas=out("mann/lemmas.parquet"),
    log:
        out("logs/mann/tagging.log"),
    threads: 4
    resources:
        mem_mb=3000,
    params:
        step(
            "studies.mann.corpus:tag_texts",
            table=spec("mann_texts"),
            read=spec("mann_read"),
            written=spec("mann_written"),
            word_list=spec("mann_word_list"),
            store=out("mann/tagged"),
            most_unlisted=MANN["most_unlisted"],
        ),
    script:
        "../scripts/step.py"


rule embed_mann_readings:
    input:
        texts=out("mann/texts.parquet"),
        tokens=out("mann/tokens.parquet"),
    output:
        vectors=out("mann/vectors.bin"),
    log:
        out("logs/mann/vectors.log"),
    threads: 1
    resources:
        mem_mb=1500,
    params:
        step(
            "studies.mann.embedding:embed_readings",
            longest_clause=MANN["longest_clause"],
            word2vec=MANN["word2vec"],
        ),
    script:
        "../scripts/step.py"


rule find_mann_patterns:
    input:
        given("mann_word_list"),
        lemmas=out("mann/lemmas.parquet"),
    output:
        words=out("mann/words.parquet"),
        usage=out("mann/usage.parquet"),
    log:
        out("logs/mann/patterns.log"),
    threads: 1
    resources:
        mem_mb=1000,
    params:
        step(
            "studies.mann.patterns:find_patterns",
            word_list=spec("mann_word_list"),
            suffixes=MANN["suffixes"],
        ),
    script:
        "../scripts/step.py"


rule recompute_mann_tables:
    input:
        printed=bundled("data/printed/mann-patterns.tsv"),
    output:
        findings=findings("mann", "printed"),
    log:
        out("logs/mann/printed.log"),
    threads: 1
    resources:
        mem_mb=300,
    params:
        step("studies.mann.printed:recompute"),
    script:
        "../scripts/step.py"


rule describe_mann:
    input:
        texts=out("mann/texts.parquet"),
        tokens=out("mann/tokens.parquet"),
        words=out("mann/words.parquet"),
        usage=out("mann/usage.parquet"),
        printed=bundled("data/printed/mann-patterns.tsv"),
        labels=bundled("data/labelled/mann-derivations.tsv"),
    output:
        findings=findings("mann", "description"),
    log:
        out("logs/mann/description.log"),
    threads: 1
    resources:
        mem_mb=700,
    params:
        step("studies.mann.description:describe", dates=MANN["dates"]),
    script:
        "../scripts/step.py"


rule regress_mann_coinages:
    input:
        texts=out("mann/texts.parquet"),
        usage=out("mann/usage.parquet"),
        vectors=out("mann/vectors.bin"),
    output:
        findings=findings("mann", "regression"),
    log:
        out("logs/mann/regression.log"),
    threads: 1
    resources:
        mem_mb=700,
    params:
        step("studies.mann.regression:regress", dates=MANN["dates"]),
    script:
        "../scripts/step.py"


rule grow_mann_lexicon:
    input:
        texts=out("mann/texts.parquet"),
        lemmas=out("mann/lemmas.parquet"),
        vectors=out("mann/vectors.bin"),
    output:
        findings=findings("mann", "lexicon"),
    log:
        out("logs/mann/lexicon.log"),
    threads: 1
    resources:
        mem_mb=3000,
    params:
        step(
            "studies.mann.lexicon:grow_lexicon",
            dates=MANN["dates"],
            years=MANN["lexicon"]["years"],
            grams=MANN["lexicon"]["grams"],
        ),
    script:
        "../scripts/step.py"


rule generalise_mann_lexicon:
    input:
        texts=out("mann/texts.parquet"),
        lemmas=out("mann/lemmas.parquet"),
        words=out("mann/words.parquet"),
        vectors=out("mann/vectors.bin"),
    output:
        findings=findings("mann", "generalisation"),
    log:
        out("logs/mann/generalisation.log"),
    threads: 1
    resources:
        mem_mb=2000,
    params:
        step(
            "studies.mann.generalisation:generalise",
            dates=MANN["dates"] | {"draws": MANN["lexicon"]["draws"]},
            year=min(MANN["lexicon"]["years"]),
            grams=MANN["lexicon"]["grams"],
            ranks=MANN["lexicon"]["ranks"],
            deep=MANN["lexicon"]["deep"],
            memorising_epochs=MANN["lexicon"]["memorising_epochs"],
        ),
    script:
        "../scripts/step.py"
