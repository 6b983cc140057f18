# Virpioja et al. (2011): Morfessor, Categories-MAP and letter n-grams against reaction times.

from cuelex.errors import UserError

MORFESSOR = config["morfessor"]
# By analysis: how its data are laid out, their input, and their language.
MORFESSOR_DATA = {
    "experiment": ("trials", "morfessor_trials", "fi"),
    "reading": ("reading", "morfessor_reading", "fi"),
    "items": ("items", "morfessor_items", "en"),
    "readers": ("trials", "morfessor_readers", "en"),
}


def morfessor_corpora(language):
    """The corpora of a language by name, its main one first."""
    found = {k: v for k, v in MORFESSOR["corpora"].items() if v["language"] == language}
    main = MORFESSOR["main"][language]
    if main not in found:
        raise UserError(f"config, morfessor.main.{language}: no such corpus as '{main}'")
    return {main: found[main]} | found


def morfessor_models(name):
    return [out(f"morfessor/models/{each}") for each in morfessor_corpora(MORFESSOR_DATA[name][2])]


def morfessor_needs(name):
    kind, data, language = MORFESSOR_DATA[name]
    corpora = [corpus["input"] for corpus in morfessor_corpora(language).values()]
    return [data, *corpora, *(["morfessor_parses"] if kind == "items" else [])]


for name, title in {
    "experiment": "Finnish lexical decision: the paper's experiment",
    "reading": "Finnish reading times, given length",
    "items": "English lexical decision",
    "readers": "English single trials: models against one reader",
}.items():
    analysis("morfessor", name, title, morfessor_needs(name))

analysis(
    "morfessor",
    "segmentation",
    "Morph boundaries and model sizes",
    ["morfessor_gold", MORFESSOR["corpora"][MORFESSOR["main"]["fi"]]["input"]],
)
analysis(
    "morfessor",
    "comparison",
    "Beyond the paper: costs, frequency and discrimination, cross-validated",
    [*morfessor_needs("items"), *network_needs(MORFESSOR["comparison"]["network"])],
)


rule train_morph_models:
    input:
        lambda w: given(MORFESSOR["corpora"][w.corpus]["input"]),
    output:
        models=directory(out("morfessor/models/{corpus,[A-Za-z0-9_]+}")),
    log:
        out("logs/morfessor/train_{corpus}.log"),
    threads: 1
    resources:
        mem_mb=3000,
    params:
        step(
            "studies.morfessor.corpora:train",
            source=lambda w: spec(MORFESSOR["corpora"][w.corpus]["input"]),
            corpus=lambda w: MORFESSOR["corpora"][w.corpus],
            is_main=lambda w: w.corpus in MORFESSOR["main"].values(),
            seed=MORFESSOR["seed"],
            threshold=MORFESSOR["threshold"],
        ),
    script:
        "../scripts/step.py"


rule correlate_word_costs:
    input:
        lambda w: given(*morfessor_needs(w.data)),
        corpora=lambda w: morfessor_models(w.data),
    output:
        findings=findings("morfessor", "{data}"),
        scores=out("morfessor/scores/{data}.tsv"),
    log:
        out("logs/morfessor/{data}.log"),
    wildcard_constraints:
        data="|".join(MORFESSOR_DATA),
    threads: 1
    resources:
        mem_mb=2000,
    params:
        step(
            "studies.morfessor.analysis:analyse",
            kind=lambda w: MORFESSOR_DATA[w.data][0],
            source=lambda w: spec(MORFESSOR_DATA[w.data][1]),
            parses=lambda w: spec("morfessor_parses") if w.data == "items" else None,
            **{key: MORFESSOR[key] for key in ("more_orders", "smoothing", "resamples", "seed")},
        ),
    script:
        "../scripts/step.py"


rule score_morph_boundaries:
    input:
        given("morfessor_gold"),
        corpus=out(f"morfessor/models/{MORFESSOR['main']['fi']}"),
    output:
        findings=findings("morfessor", "segmentation"),
    log:
        out("logs/morfessor/segmentation.log"),
    threads: 1
    resources:
        mem_mb=2000,
    params:
        step(
            "studies.morfessor.segmentation:evaluate",
            gold=spec("morfessor_gold"),
            smoothing=MORFESSOR["smoothing"],
        ),
    script:
        "../scripts/step.py"


rule choose_compared_words:
    input:
        given("morfessor_items"),
    output:
        words=out("morfessor/words.tsv"),
    log:
        out("logs/morfessor/words.log"),
    threads: 1
    resources:
        mem_mb=500,
    params:
        step(
            "studies.morfessor.choice:choose_words",
            items=spec("morfessor_items"),
            most=MORFESSOR["comparison"]["words"],
            seed=MORFESSOR["seed"],
        ),
    script:
        "../scripts/step.py"


rule compare_word_predictors:
    input:
        words=out("morfessor/words.tsv"),
        scores=out("morfessor/scores/items.tsv"),
        measures=measures_file(MORFESSOR["comparison"]["network"], "morfessor/words"),
    output:
        findings=findings("morfessor", "comparison"),
    log:
        out("logs/morfessor/comparison.log"),
    threads: 1
    resources:
        mem_mb=1000,
    params:
        step(
            "studies.morfessor.comparison:compare",
            seed=MORFESSOR["seed"],
            **{key: MORFESSOR["comparison"][key] for key in ("common", "predictors", "folds")},
        ),
    script:
        "../scripts/step.py"
