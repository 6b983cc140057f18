inputs:
  morfessor_trials:
    about: >-
      The paper's trials (Lehtonen et al. 2007, from the authors) or your own Finnish ones: a table
      with the columns `subject`, `word`, `rt` (ms) and optionally `correct` (1 or 0) and
      `lexicality` (word or nonword). It may describe each word with `frequency`, `base_frequency`,
      `family_size`, `bigram_frequency` (none of them logged), `morphemes` and `structure`
      (inflected or monomorphemic).
    data: original
  morfessor_finnish:
    about: Finnish words with their counts, as lines `count word` or a table of `word` and `frequency`.
    data: open
    public: {source: wordfreq}
  morfessor_english:
    about: English words with their counts, laid out as `morfessor_finnish`.
    data: open
    public: {source: wordfreq}
  morfessor_reading:
    about: Finnish reading times, one row a token, with the columns `word` and `rt` (ms).
    data: analogue
    public: {source: meco-fi, columns: {word: ia, rt: gaze_rt}}
  morfessor_items:
    about: >-
      English mean reaction times, one row a word, with the columns `word` and `rt` (ms), and
      optionally those that describe a word in `morfessor_trials`.
    data: analogue
    public: {source: elp-items, columns: {rt: I_Mean_RT, frequency: Freq_HAL}, missing: ["#"]}
  morfessor_parses:
    about: >-
      A table with the columns `word`, `parse` (such as `{<re<^work^}>s>`) and `pos` (NN for a noun).
      It describes the words of `morfessor_items`, unless that has a column `morphemes`.
    data: open
    public: {source: elp-parses, columns: {parse: MorphSp}}
  morfessor_readers:
    about: English trials, laid out as `morfessor_trials`.
    data: analogue
    public: {source: languager, files: [lexdec.rda]}
  morfessor_gold:
    about: Finnish gold segmentations, as lines `word morph morph, other analysis`.
    data: open
    public: {source: morpho-challenge}

morfessor:
  # Add any number of corpora, each with an input of its own; all of a language go into Figure 2.
  # `tokens` scales wordfreq's proportions (your own counts stay as they are), `types` keeps the
  # most frequent words (null: all), and `shares` are the sizes of random subsets of the tokens.
  corpora:
    finnish: {input: morfessor_finnish, language: fi, tokens: 7000000, types: 200000, shares: [0.01, 0.03, 0.1, 0.3]}
    english: {input: morfessor_english, language: en, tokens: 50000000, types: 200000, shares: [0.001, 0.01, 0.1]}
  main: {fi: finnish, en: english}  # the corpus behind Table 1, by language
  seed: 1
  threshold: null      # of Categories-MAP; null chooses it by the number of types
  smoothing: 1         # of the morph models, for words that they have not seen
  more_orders: [12]    # letter models beside the paper's 1, 5 and 9
  resamples: 2000
  # Beyond the paper. Each model is `common` plus the terms of its predictors.
  comparison:
    network: english_g2l
    words: 10000       # a random sample of `morfessor_items` (null: all)
    folds: 5
    common: s(length, bs="cr", k=5)
    predictors:
      frequency: s(log_frequency, bs="cr")
      9-gram: s(ngram9_types, bs="cr")
      Baseline: s(baseline_log, bs="cr")
      Categories-MAP: s(catmap_log, bs="cr")
      G2L: s(g2l_activation, bs="cr") + s(log(g2l_diversity), bs="cr") + s(log(g2l_prior), bs="cr")
