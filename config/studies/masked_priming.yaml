inputs:
  priming_trials:
    about: >-
      Masked priming with unrelated primes as the baseline, one row a trial: `subject`, `trial`
      (its place in the session), `prime`, `target`, `prime_type` (exhaustive, partial, unrelated,
      or filler for all other trials), `rt` (ms), `correct` (1 or 0) and `spelling`; optionally
      `vocabulary`, `experiment` (such as 1a, 1b) and, if fillers are left out, `previous_target`.
      For the paper's trials (Mind Research Repository, package Milin2017_1.0) also set
      `data: original`.
    data: analogue
    public: {source: masked-priming}
  priming_identity_trials:
    about: >-
      Masked priming with identity primes as the baseline, as in the paper's Experiment 2 (Mind
      Research Repository, package Milin2017_1.0): the columns of `priming_trials`, with the
      `prime_type` identity in place of unrelated, and with `vocabulary`.
    data: original
  priming_lexicon:
    about: >-
      Word properties under the English Lexicon Project's names: `Word`, `Length`, `Freq_KF`,
      `Log_Freq_HAL`, `LgSUBTLWF`, `Ortho_N`, `Phono_N`, `Freq_Greater`, `OLD`, `PLD` and
      `BG_Freq_By_Pos`.
    data: original
    public: {source: elp-items, files: [Items.csv.gz]}
  priming_vectors:
    about: "English word vectors, in word2vec, fastText, GloVe or spaCy format."
    data: open
    public: {source: spacy-en}

masked_priming:
  networks: [english_g2l, english_l2l]
  # In ms. These are the limits of the public trials' authors; Milin et al. cut at 100 ms.
  trimming: {shortest: 300, longest: 2000}
  # Each model adds the prime type, the sub-experiment and by-prime intercepts to these terms.
  # The learning measures are logged.
  experiment_1:
    random: s(trial, subject, bs="fs", m=1) + s(previous_target, bs="re") + s(target, bs="re")
    classical: spelling + te(PC1, PC2)
    learning: te(g2l_prior, g2l_diversity, spelling) + te(l2l_prior, l2l_diversity)
    skills: te(spelling, vocabulary) + te(PC1, PC2)
    added: te(semantic_typicality, semantic_density)
  experiment_2:
    random: s(trial, subject, bs="fs", m=1) + s(previous_target, bs="re") + s(target, bs="re")
    classical: te(spelling, vocabulary) + te(PC1, PC2) + s(subject, PC2, bs="re")
    learning: te(g2l_prior, g2l_diversity, spelling_vocabulary)
    added: te(l2l_prior, l2l_diversity)
