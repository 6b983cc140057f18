# The papers' small examples of naive discriminative learning; part of the target `order`.

analysis("worked_examples", "networks", "Networks small enough to read", data="printed")
analysis("worked_examples", "ring", "A problem that no line can solve", data="simulated")
analysis(
    "worked_examples",
    "convergence",
    "Learning approaches the equilibrium",
    needs=["equilibrium_sets"],
)


rule solve_worked_networks:
    output:
        findings=findings("worked_examples", "networks"),
    log:
        out("logs/worked_examples/networks.log"),
    threads: 1
    resources:
        mem_mb=400,
    params:
        step("studies.worked_examples.networks:solve_networks"),
    script:
        "../scripts/step.py"


rule classify_ring:
    output:
        findings=findings("worked_examples", "ring"),
    log:
        out("logs/worked_examples/ring.log"),
    threads: 1
    resources:
        mem_mb=600,
    params:
        step(
            "studies.worked_examples.ring:classify",
            seed=config["worked_examples"]["seed"],
            **config["worked_examples"]["ring"],
        ),
    script:
        "../scripts/step.py"


rule approach_equilibria:
    input:
        given("equilibrium_sets"),
    output:
        findings=findings("worked_examples", "convergence"),
    log:
        out("logs/worked_examples/convergence.log"),
    threads: 1
    resources:
        mem_mb=800,
    params:
        step(
            "studies.worked_examples.convergence:converge",
            sets=spec("equilibrium_sets"),
            seed=config["worked_examples"]["seed"],
            **config["worked_examples"]["convergence"],
        ),
    script:
        "../scripts/step.py"
