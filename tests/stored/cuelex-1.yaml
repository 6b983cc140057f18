run: [my_study]
inputs:
  my_trials:
    path: inputs/trials.tsv
    data: simulated
  my_text:
    path: inputs/corpus.txt
  my_counts:
    path: inputs/counts.tsv
  my_vectors:
    path: inputs/vectors.txt
corpora:
  my_corpus: {inputs: [my_text]}
networks:
  my_g2l: {kind: g2l, corpus: my_corpus, cue_size: 3, rate: 0.01, seed: 1}
  my_l2l: {kind: l2l, corpus: my_corpus, rate: 0.01, seed: 1}
studies:
  my_study:
    title: My study
    rts: my_trials
    trim: {shortest: 200, longest: 2000}
    networks: [my_g2l, my_l2l]
    lexicon: {frequencies: my_counts, vectors: my_vectors, grams: 3, learning: endstate}
    surprisal: {frequencies: my_counts, models: [ngram], order: 5}
    models:
      counts:
        formula: -1000/rt ~ s(log(corpus_frequency + 1)) + ngram_surprisal + s(subject, bs="re")
      learning:
        formula: -1000/rt ~ te(log(g2l_prior), log(g2l_diversity)) + dlm_correlation + s(subject, bs="re")
    folds: 5
