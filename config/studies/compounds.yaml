inputs:
  compounds_parses:
    about: >-
      A table with the columns `word`, `left` and `right`. Rows with `no` in an optional column
      `correct` are left out.
    data: open
    public: {source: ladec, columns: {word: stim, left: c1, right: c2, correct: correctParse}}
  compounds_counts:
    about: "A word list with counts."
    data: open
    public: {source: subtlex-us, columns: {frequency: FREQcount}}
  compounds_vectors:
    about: "A word2vec, fastText or GloVe file, or a spaCy or transformer model."
    data: open
    public: {source: spacy-en}

compounds:
  # The share is one of the compounds whose constituents are training words.
  design: {grams: 3, split: random, share: 0.1, ridge: 0.02, sample: 2000, seed: 1}
  example: airfield
  pivot_types: 5  # the fewest attested compounds for a pivot
  network: {hidden: 1000, rate: 0.003, epochs: 100, patience: 3}
