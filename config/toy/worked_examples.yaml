inputs:
  equilibrium_sets:
    embedded: {files: [toy/worked_examples/*.tsv]}

worked_examples:
  ring: {size: 24, inner: 3, outer: 8}
  convergence: {rates: [0.03, 0.003], horizon: 300}
