# A small study on simulated data, declared as a user's own would be.

inputs:
  example_text:
    about: Running text, one passage a line.
    data: simulated
    embedded: {files: [toy/example/corpus.txt]}
  example_trials:
    about: "Trials: a table with `subject`, `trial`, `word`, `length`, `rt` (ms) and `correct`."
    data: simulated
    embedded: {files: [toy/example/trials.tsv]}

corpora:
  example: {inputs: [example_text]}

networks:
  example_g2l: {kind: g2l, corpus: example, cue_size: 3, rate: 0.01, seed: 1, threads: 1}

studies:
  example:
    rts: example_trials
    trim: {shortest: 200, longest: 2000}
    networks: [example_g2l]
    models:
      counts:
        formula: -1000/rt ~ length + log(corpus_frequency) + s(trial) + s(subject, bs="re")
      learning:
        formula: -1000/rt ~ length + te(log(g2l_prior), log(g2l_diversity)) + s(trial) + s(subject, bs="re")
    folds: 5
    seed: 1
