# A study of your own. Run it in this folder with `cuelex run`, then open results/report.html.
# It starts on the simulated files in inputs/: put yours in their place, and change what you need.

run: [my_study]

# Tables may be CSV, TSV, xlsx, RData or Parquet. A path may be a list, or a pattern such as texts/*.txt.
inputs:
  my_trials:
    # Columns: word (or prime and target) and rt in ms; if you have them, subject and correct (1 or 0).
    # Any other column can be used in a formula.
    path: inputs/trials.tsv
    data: simulated  # labels the results in the report: delete this line once the trials are real
    # columns: {word: Item, rt: Latency}  # if yours have other names
  my_text:
    path: inputs/corpus.txt  # one passage a line, perhaps gzipped; or TEI
  my_counts:
    path: inputs/counts.tsv  # columns word and frequency
  my_vectors:
    path: inputs/vectors.txt  # word2vec, fastText or GloVe

corpora:
  my_corpus: {inputs: [my_text]}

# Rescorla-Wagner networks. g2l learns words from letter n-grams, l2l from neighbouring words.
# With no corpus, give a g2l network `frequencies: my_counts` in place of `corpus`.
networks:
  my_g2l: {kind: g2l, corpus: my_corpus, cue_size: 3, rate: 0.01, seed: 1}
  my_l2l: {kind: l2l, corpus: my_corpus, rate: 0.01, seed: 1}

studies:
  my_study:
    title: My study
    rts: my_trials
    trim: {shortest: 200, longest: 2000}  # errors are removed too, unless keep_errors: true
    # join: [{table: my_counts, by: [word]}]  # further tables, with one row for each key

    # Each learner adds columns; delete those that you do not need.
    # corpus_frequency, g2l_activation, g2l_diversity, g2l_prior, l2l_prior, l2l_diversity,
    # semantic_density, semantic_typicality and concept_frequency:
    networks: [my_g2l, my_l2l]
    # dlm_correlation, dlm_rank, dlm_density, dlm_norm and dlm_support:
    lexicon: {frequencies: my_counts, vectors: my_vectors, grams: 3, learning: endstate}
    # ngram_surprisal; the other models are baseline and catmap:
    surprisal: {frequencies: my_counts, models: [ngram], order: 5}

    # mgcv's formulas. All are fitted to the same rows, and each is compared with the first.
    models:
      counts:
        formula: -1000/rt ~ s(log(corpus_frequency + 1)) + ngram_surprisal + s(subject, bs="re")
      learning:
        formula: -1000/rt ~ te(log(g2l_prior), log(g2l_diversity)) + dlm_correlation + s(subject, bs="re")
    folds: 5  # cross-validation over words; 0 for none
