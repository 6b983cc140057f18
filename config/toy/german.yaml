inputs:
  german_celex: {embedded: {files: [toy/german/gpl.cd, toy/german/gml.cd]}}
  german_verbs: {embedded: {files: [toy/german/verbs.tsv]}}
  german_derivations: {embedded: {files: [toy/german/derivations.tsv]}}
  german_ratings: {embedded: {files: [toy/german/ratings.tsv]}}
  german_synonyms: {embedded: {files: [toy/german/synonyms.txt]}}
  german_vectors: {embedded: {files: [toy/german/vectors.txt]}}
  german_unprimed: {embedded: {files: [toy/german/unprimed.tsv]}}
  german_primed: {embedded: {files: [toy/german/primed.tsv]}}
  german_contrast_trials: {embedded: {files: [toy/german/trials.tsv]}}
  german_contrast_counts: {embedded: {files: [toy/german/counts.txt]}}
  german_contrast_vectors: {embedded: {files: [toy/german/vectors.txt]}}

german:
  design: {pairs: 12}
  orders: 3
  example: {prime: anbalken, target: balken}
  models:
    random: s(subject, bs="re") + s(target, bs="re")
    quantiles: [0.2, 0.5, 0.8]
    tensor_basis: 3
    diagnostics: false
  simulation: {subjects: 24}
  contrast: {events: 100000}
