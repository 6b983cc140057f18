# Corpora and networks by name, and their measures for a list of words.
#
# `words` is the name of an input, or the stem of a table that a rule writes to out("STEM.tsv").

from cuelex.errors import UserError
from cuelex.pipeline.networks import JOB_SETTINGS, SOURCES, declared, resolve_network

NETWORKS = {name: resolve_network(config, name) for name in config["networks"]}


def network_settings(network):
    declared(config, "networks", network, "networks")
    return NETWORKS[network]


def network_needs(*networks):
    """The inputs that these networks rest on."""
    names = []
    for settings in map(network_settings, networks):
        corpus = config["corpora"].get(settings.get("corpus"))
        names += corpus["inputs"] if corpus else [settings["frequencies"]]
    return list(dict.fromkeys(names))


def network_file(folder, network, words, suffix):
    network_settings(network)
    return out(f"networks/{network}/{folder}/{words}.{suffix}")


def measures_file(network, words):
    return network_file("measures", network, words, "tsv")


def cosines_file(network, words):
    return network_file("cosines", network, words, "tsv")


def weights_file(network, words):
    return network_file("weights", network, words, "nc")


def measured_table(name):
    return out(f"measures/{name}.tsv")


def required_spec(name):
    if not supplied(name):
        raise UserError(f"config: supply inputs.{name}.path")
    return spec(name)


def learning_inputs(wildcards):
    settings, own_words = NETWORKS[wildcards.network], wildcards.words in config["inputs"]
    files = given(wildcards.words) if own_words else []
    return files + (given(settings["frequencies"]) if "frequencies" in settings else [])


def learning_files(wildcards):
    files = {}
    if wildcards.words not in config["inputs"]:
        files["words"] = out(f"{wildcards.words}.tsv")
    if corpus := NETWORKS[wildcards.network].get("corpus"):
        files["corpus"] = out(f"corpora/{corpus}.nc")
    return files


def shard_files(wildcards):
    count = NETWORKS[wildcards.network]["shards"]
    stem = out(f"networks/{wildcards.network}/shards/{wildcards.words}")
    return (
        {"parts": [f"{stem}.{i}-of-{count}.nc" for i in range(1, count + 1)]} if count > 1 else {}
    )


def learning_step(function, **settings):
    def frequencies(wildcards):
        name = NETWORKS[wildcards.network].get("frequencies")
        return name and required_spec(name)

    return step(
        f"pipeline.learning:{function}",
        design=lambda w: {
            key: value
            for key, value in NETWORKS[w.network].items()
            if key not in (*JOB_SETTINGS, *SOURCES, "lowercase")
        },
        stimuli=lambda w: required_spec(w.words) if w.words in config["inputs"] else None,
        frequencies=frequencies,
        lowercase=lambda w: NETWORKS[w.network].get("lowercase", True),
        **settings,
    )


def learning_threads(wildcards):
    return NETWORKS[wildcards.network]["threads"]


def learning_memory(wildcards, input):
    """A tokenised corpus takes 4 bytes a token on disk, and learning from it at most 28."""
    return int(1500 + 7 * input.size_mb)


wildcard_constraints:
    network="|".join(NETWORKS) or "(?!)",


rule tokenise_corpus:
    input:
        lambda w: given(*config["corpora"][w.corpus]["inputs"]),
    output:
        tokens=out("corpora/{corpus}.nc"),
    log:
        out("logs/corpora/{corpus}.log"),
    wildcard_constraints:
        corpus="|".join(config["corpora"]) or "(?!)",
    threads: 1
    resources:
        mem_mb=lambda w, input: int(1500 + 4 * input.size_mb),
    params:
        step(
            "pipeline.corpora:tokenise_corpus",
            name=lambda w: w.corpus,
            texts=lambda w: list(map(required_spec, config["corpora"][w.corpus]["inputs"])),
            lowercase=lambda w: config["corpora"][w.corpus].get("lowercase", True),
        ),
    script:
        "../scripts/step.py"


rule measure_words:
    input:
        learning_inputs,
        unpack(learning_files),
        unpack(shard_files),
    output:
        measures=out("networks/{network}/measures/{words}.tsv"),
    log:
        out("logs/networks/{network}/measures/{words}.log"),
    threads: learning_threads
    resources:
        mem_mb=learning_memory,
    params:
        learning_step("measure_words"),
    script:
        "../scripts/step.py"


rule learn_shard:
    input:
        learning_inputs,
        unpack(learning_files),
    output:
        part=temp(out("networks/{network}/shards/{words}.{shard,[0-9]+}-of-{shards,[0-9]+}.nc")),
    log:
        out("logs/networks/{network}/shards/{words}.{shard}-of-{shards}.log"),
    threads: learning_threads
    resources:
        mem_mb=learning_memory,
    params:
        learning_step(
            "learn_shard", index=lambda w: int(w.shard) - 1, count=lambda w: int(w.shards)
        ),
    script:
        "../scripts/step.py"


rule compare_words:
    input:
        learning_inputs,
        unpack(learning_files),
    output:
        cosines=out("networks/{network}/cosines/{words}.tsv"),
    log:
        out("logs/networks/{network}/cosines/{words}.log"),
    threads: learning_threads
    resources:
        mem_mb=learning_memory,
    params:
        learning_step("compare_words"),
    script:
        "../scripts/step.py"


rule learn_weights:
    input:
        learning_inputs,
        unpack(learning_files),
    output:
        weights=out("networks/{network}/weights/{words}.nc"),
    log:
        out("logs/networks/{network}/weights/{words}.log"),
    threads: learning_threads
    resources:
        mem_mb=learning_memory,
    params:
        learning_step("learn_weights"),
    script:
        "../scripts/step.py"


for measures_name, measures_entry in config["measures"].items():
    declared(config, "inputs", measures_entry["words"], f"measures.{measures_name}")
    for network_name in measures_entry["networks"]:
        declared(config, "networks", network_name, f"measures.{measures_name}")


rule add_measures:
    input:
        lambda w: given(config["measures"][w.table]["words"]),
        measured=lambda w: [
            measures_file(network, config["measures"][w.table]["words"])
            for network in config["measures"][w.table]["networks"]
        ],
    output:
        table=measured_table("{table}"),
    log:
        out("logs/measures/{table}.log"),
    wildcard_constraints:
        table="|".join(config["measures"]) or "(?!)",
    threads: 1
    resources:
        mem_mb=1000,
    params:
        step(
            "pipeline.learning:add_measures",
            stimuli=lambda w: required_spec(config["measures"][w.table]["words"]),
            networks=lambda w: config["measures"][w.table]["networks"],
        ),
    script:
        "../scripts/step.py"


rule measures:
    input:
        [measured_table(name) for name in config["measures"]],
