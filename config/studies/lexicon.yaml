inputs:
  lexicon_vectors:
    about: "One source of vectors for Finnish, Malay and English words. A word2vec, fastText or GloVe file, or a spaCy or transformer model."
    data: open
    public: {source: multilingual-minilm}

lexicon:
  # Each study's own design is run again over splits and ridges.
  splits: 5
  ridges: [0.000002, 0.0002, 2]
  # So it is with the common vectors, at each cue size.
  common: {splits: 3, grams: [3, 4]}
