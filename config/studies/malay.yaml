inputs:
  malay_words:
    about: >-
      A table with the columns `word`, `frequency` and `prefix` (beR, meN, peN, peR, teR, …; empty
      for none), such as the Malay Lexicon Project's. It replaces the roots and counts.
    data: original
  malay_roots:
    about: "A table with the columns `word` and `root`."
    data: open
    public: {source: malaytextr, columns: {word: Col Word, root: Root Word}}
  malay_more_roots:
    about: "A second table with the columns `word` and `root`, or a UniMorph file (`format: unimorph`)."
    data: open
    public: {source: unimorph-ind, format: unimorph}
  malay_counts:
    about: "A word list with counts. Words that it lacks are left out."
    data: open
    public: {source: subtitles-ms}
  malay_vectors:
    about: "A word2vec, fastText or GloVe file, or a spaCy or transformer model. The paper used fastText's."
    data: open
    public: {source: multilingual-minilm}
  malay_rts:
    about: >-
      The Malay Lexicon Project's lexical decision times (Yap et al. 2010; Maziyah Mohamed et al.
      2023), as a table with one row a word and the columns `word` and `rt` (ms).
    data: original
  malay_analogue_parses:
    about: "A table with the columns `word` and `parse`, where `<un<{^kind^}` marks a prefix."
    data: analogue
    public: {source: elp-parses, columns: {parse: MorphSp}}
  malay_analogue_rts:
    about: "A table with the columns `word`, `frequency` and `rt` (ms)."
    data: analogue
    public: {source: elp-items, columns: {frequency: Freq_HAL, rt: I_Mean_RT}, missing: ["#"]}
  malay_analogue_vectors:
    about: "A word2vec, fastText or GloVe file, or a spaCy or transformer model."
    data: analogue
    public: {source: spacy-en}

malay:
  design: {grams: 4, split: careful, share: 0.1, features: [prefix], ridge: 0.02, sample: 2000, seed: 1}
  formula: >-
    inverse_rt ~ s(log_frequency) + te(target_correlation, centroid_correlation) + s(length)
    + s(prefix, bs="re")
  prefix_types: 20  # the fewest words for a prefix of the analogue
