inputs:
  finnish_nouns:
    about: >-
      A table of inflected forms with the columns `word`, `frequency` (a count), `lexeme`, `class`,
      `number` (sg, pl), `case` (nom, ess, ill, …) and `clitic` (empty if the form has none).
    data: open
    public: {source: pykko}
  finnish_vectors:
    about: "A word2vec, fastText or GloVe file, or a spaCy or transformer model. The paper used fastText's."
    data: open
    public: {source: spacy-fi}

finnish:
  # Forms are generated for this many nouns, and kept if wordfreq attests them.
  lexemes: 2000
  tokens: 100000000  # the nominal corpus size, at which wordfreq's rarest words occur once
  # With whole counts, forms up to frequency `at_most` are held out; else the rarest `share`.
  # Nulls and variations are scored on `sample` words.
  design: {grams: 4, split: frequency, share: 0.26, at_most: 5, ridge: 0.02, sample: 2000, seed: 1}
  tsne: {sample: 4000, seed: 1}
