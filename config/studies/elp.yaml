inputs:
  elp_rts:
    about: >-
      Mean lexical decision times, one row for each word and age group: `word`, `age` (old, young),
      `rt` (ms), `voicing` of the onset (voiced, voiceless), `category` (noun, verb), and the numbers
      `pc1`, `bigram_frequency`, `noun_verb_ratio`, `neighbours`, `family_size`, `written_spoken`,
      `inflectional_entropy`, `complex_synsets` and, optionally, `written_frequency`, logged where
      skewed. Formulas may use any further column.
    data: original
    public: {source: languager, files: [english.rda]}
  elp_subtitles:
    about: "A frequency list: lines `count word`, or a table with `word` and `frequency`."
    data: open
    public: {source: subtlex-us, columns: {word: Word, frequency: FREQcount}}
  elp_categories:
    about: >-
      Semantic categories, a table with `word` and `category`. The default has the paper's 29
      categories with model-labelled members.
    data: open
    embedded: {files: [labelled/english-categories.tsv]}

elp:
  networks: {g2l: english_g2l, l2l: english_l2l}
  formulas:
    classical: >-
      inverse_rt ~ voicing + pc1 + bigram_frequency + age + noun_verb_ratio + neighbours + category
      + te(frequency, family_size, by=age) + s(written_spoken)
      + te(inflectional_entropy, complex_synsets)
    learning: >-
      inverse_rt ~ age + te(g2l_prior, g2l_diversity) + te(l2l_prior, l2l_diversity, by=age)
      + te(semantic_typicality, semantic_density) + s(g2l_activation, by=age) + s(written_spoken)
      + s(concept_frequency)
  activation_offset: 0.01  # added before taking logs, because activations can be zero or below
  example_word: corner  # of Figure 4
  folds: 10
  permutations: 999
  seed: 1
  # Each variant NAME repeats the comparison with the networks elp_NAME_g2l and elp_NAME_l2l.
  variants: [reordered, half, quarter, eighth, resampled, slow, fast]

networks:
  elp_reordered_g2l: {like: english_g2l, seed: 2}
  elp_reordered_l2l: {like: english_l2l, seed: 2}
  elp_half_g2l: {like: english_g2l, share: 0.5}
  elp_half_l2l: {like: english_l2l, share: 0.5}
  elp_quarter_g2l: {like: english_g2l, share: 0.25}
  elp_quarter_l2l: {like: english_l2l, share: 0.25}
  elp_eighth_g2l: {like: english_g2l, share: 0.125}
  elp_eighth_l2l: {like: english_l2l, share: 0.125}
  elp_resampled_g2l: {like: elp_quarter_g2l, seed: 2}
  elp_resampled_l2l: {like: elp_quarter_l2l, seed: 2}
  elp_slow_g2l: {like: elp_quarter_g2l, rate: 0.001}
  elp_slow_l2l: {like: elp_quarter_l2l, rate: 0.001}
  elp_fast_g2l: {like: elp_quarter_g2l, rate: 0.03}
  elp_fast_l2l: {like: elp_quarter_l2l, rate: 0.03}
