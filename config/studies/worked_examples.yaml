inputs:
  equilibrium_sets:
    about: >-
      Small learning problems, one table each, with the columns `frequency`, `outcomes`, and either
      `cues` or a `word` whose letters are the cues. Several cues or outcomes are joined by `_`.
    data: open
    public: {source: ndl-examples}

worked_examples:
  seed: 1
  ring: {size: 50, inner: 6, outer: 11}  # whole radii that give the paper's 260 points
  convergence:
    rates: [0.03, 0.01, 0.003, 0.001, 0.0003]
    horizon: 1000  # each run has horizon / rate events
