title: Masked priming
paper: >-
  Milin, Feldman, Ramscar, Hendrix & Baayen (2017). Discrimination in lexical decision. PLoS ONE,
  12(2), e0171935. Sections 4 and 5.
about: >-
  If readers split words into morphemes blindly, corner (corn + er) should prime corn more than
  cornea does. Milin et al. find no such difference, find that individual primes matter more than
  their type, and predict the latencies better from learning measures than from frequency and
  neighbourhood. The study refits their mixed models (Tables 8 to 11, Figures 7 to 10) with the
  networks of the study `elp`, after the principal components of Tables 6 and 7.
differences:
  - >-
    The default trials are an analogue: Viviani and Crepaldi's Italian learners of English, not
    native readers. Their opaque items stand for exhaustive primes and their orthographic items for
    partial ones; transparent items are left out. Trials are trimmed as those authors trim them.
  - >-
    In the analogue each target has only one type of related prime, so the test is the interaction
    of item type and relatedness. With the same targets under all primes, it is the direct contrast.
  - >-
    The analogue has no identity primes and no sub-experiments, so Experiment 2 runs only on trials
    that you supply. Its spelling-by-vocabulary surface is also fitted to Experiment 1's trials.
  - >-
    The networks learn from a far smaller corpus than the paper's. Targets that it lacks, or that
    lack a lexical predictor, are removed from every model.
  - >-
    Models are fitted by exact REML rather than discretised fREML. The paper compares fREML scores
    across different fixed effects, which is not valid; the claims use the ML comparison.
  - >-
    The claims on AIC go by its sign alone. With this many smoothing parameters the AIC is unstable:
    mgcv's gam and bam can differ by over 10 on one fit. Go by the ML comparison.
  - >-
    Semantic similarity is the cosine of spaCy's word vectors, not LSA or HiDEx. A word that the
    Brown corpus lacks has frequency 0, and one with no neighbours has no more frequent ones.
slips:
  - >-
    Section 4.4.2 swaps the two fREML scores, and the two R² values: by Tables 8 and 9 the
    classical model has 886.4 and 0.492, and the learning-based one 877.5 and 0.494.
  - >-
    Section 5.1.2 computes its evidence ratio from AICs of 725 and 723, where Tables 10 and 11 print
    726.0 and 722.5, and gives p = 0.0025 for prime type, where Table 11 prints 0.0023.
  - >-
    Section 4.4.2 credits the unprimed latencies to the British Lexicon Project; section 3 takes
    them from the English one.
