inputs:
  german_celex:
    about: >-
      CELEX-2's `gpl.cd` and `gml.cd`, or a folder that holds them. It replaces the open lexicon.
      CELEX is licensed by the Linguistic Data Consortium.
    data: original
  german_stimuli:
    about: >-
      The paper's pairs (its appendix) or your own: a table with the columns `prime`, `target`,
      `condition` (unrelated, synonym or semantic, transparent, opaque, form) and optionally
      `rating`. Without it the pairs are those of `german_trials`, or else are built by the
      paper's rules.
    data: original
  german_trials:
    about: >-
      The paper's trials (from its authors, on request) or your own, without fillers: a table with
      the columns `subject`, `trial`, `prime`, `target`, `condition` (as in `german_stimuli`), `rt`
      (ms) and optionally `correct` (1 or 0) and `rating`.
    data: original
  german_counts:
    about: German word forms with their counts, as lines `count word` or a table of `word` and `frequency`.
    data: open
    public: {source: wordfreq}
  german_pronunciations:
    about: A table of German word forms, with the columns `word` and `pronunciation` (IPA).
    data: open
    public: {source: wiktionary-de}
  german_verbs:
    about: A table with the column `infinitive`; any other column holds inflected forms.
    data: open
    public: {source: german-verbs, columns: {infinitive: Infinitive, auxiliary: Hilfsverb}}
  german_derivations:
    about: >-
      MorphyNet's tab-separated lines, without a header: base, derived word, their two word
      classes, affix, and `prefix` or `suffix`.
    data: open
    public: {source: morphynet-de}
  german_ratings:
    about: >-
      A table with the columns `prime` (a complex verb), `target` (its base) and `rating` (how
      related their meanings are, from 1 to 7).
    data: open
    public: {source: particle-verbs}
  german_synonyms:
    about: OpenThesaurus's text format, with one set of synonyms a line, separated by semicolons.
    data: open
    public: {source: openthesaurus}
  german_vectors:
    about: German word vectors, in word2vec's, fastText's or spaCy's format. The paper's are from tweets.
    data: open
    public: {source: spacy-de}
  german_unprimed:
    about: A table with the columns `word` and `rt` (mean lexical decision time in ms).
    data: analogue
    public: {source: devel, columns: {rt: rt.ya.m}}
  german_primed:
    about: >-
      A table with one row a `target`, its primes `related` and `unrelated`, and the mean times
      after them, `rt_related` and `rt_unrelated` (ms).
    data: analogue
    public:
      source: spaml-de
      columns:
        target: de_target
        related: de_cue_word_related
        unrelated: de_cue_word_unrelated
        rt_related: avgRT_related
        rt_unrelated: avgRT_unrelated
  german_contrast_trials:
    about: English priming trials, laid out as `german_trials`; synonym and form primes may be absent.
    data: analogue
    public: {source: masked-priming}
  german_contrast_counts:
    about: English word forms with their counts, laid out as `german_counts`.
    data: open
    public: {source: wordfreq}
  german_contrast_vectors:
    about: English word vectors, in word2vec's, fastText's, GloVe's or spaCy's format.
    data: open
    public: {source: spacy-en}

german:
  lexicon:
    max_morphemes: 2
    events: 4500000      # the open lexicon's counts are scaled to this; CELEX's stay as they are
    tagged_forms: 30000  # the most frequent forms go to the tagger, rarer ones are matched by rule
  design:
    pairs: 22            # a condition
    transparent_above: 4
    opaque_below: 3
    seed: 1
  network: {cue_size: 3, rate: 0.001, seed: 1}
  orders: 10             # of the events, for the spread
  example: {prime: anstoßen, target: stoßen}  # Figure 6
  offsets: {preactivation: 0.14, activation: 0.01}  # added before logarithms; raised if too small
  # The paper's stand-ins for verbs that have no vector.
  substitutes:
    einpassen: reinpassen
    verqualmen: verqualmt
    fortlaufen: fortlaufend
    bestürzen: bestürzend
    verfinstern: verfinstert
    beschneien: beschneites
  trimming: {shortest: null, longest: null}  # ms; the paper states no limits
  models:
    random: s(trial, subject, bs="fs", m=1) + s(target, bs="re") + s(prime, bs="re")
    quantile_random: s(subject, bs="re")
    quantiles: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9]
    tensor_basis: 5
    diagnostics: true
  # Effects planted in the simulated trials, on the scale of -1000/RT.
  simulation:
    subjects: 50
    seed: 1
    prime_types: {synonym: -0.07, transparent: -0.2, opaque: -0.2, form: 0, log_frequency: -0.03}
    measures: {log_activation: -0.04, log_preactivation: -0.25, cosine: -0.3}
  # The network for the English trials learns this many word forms from their letters.
  contrast:
    words: 20000
    events: 4500000
