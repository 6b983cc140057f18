inputs:
  mann_texts:
    about: >-
      A table of one writer's texts, with the columns `role` (`read` or `written`), `title`,
      `published` (a year) and `file` (its name among `mann_read` or `mann_written`). Optional:
      `year_read`, `author`, `format` (`tei`, `gutenberg` or `lines`), `encoding`, `first_line`
      and `last_line`.
    data: analogue
    embedded: {files: [sources/mann-texts.tsv]}
  mann_read:
    about: "The German texts that the writer read, as TEI or plain text: a folder or files."
    data: analogue
    public: {source: mann-read}
  mann_written:
    about: "The German texts that the writer wrote, as TEI or plain text."
    data: analogue
    public: {source: mann-written}
  mann_word_list:
    about: >-
      Modern German words with their case, one a line or in a column `word`, such as DeReWo. Old
      spelling is modernised best if inflected forms are listed too.
    data: open
    public: {source: wiktionary-de}

mann:
  # Each suffix, with the class of the words that it makes: adjective, noun, verb or adverb.
  suffixes:
    - {suffix: bar, makes: adjective}
    - {suffix: lich, makes: adjective}
    - {suffix: los, makes: adjective}
    - {suffix: sam, makes: adjective}
    - {suffix: tum, makes: noun}
    - {suffix: nis, makes: noun}
    - {suffix: sal, makes: noun}
  most_unlisted: 0.6   # a text with more of its lemmas outside the word list is badly scanned
  longest_clause: 10   # words, after which a sentence is split at the next break
  word2vec: {dimensions: 300, window: 5, min_count: 5, epochs: 15, seed: 1}
  # A reading with no year_read gets a year from `first`, or its publication, to `last`.
  dates: {first: 1889, last: 1915, draws: 20, seed: 1}
  lexicon:
    years: [1893, 1898, 1903, 1908, 1913]   # the earliest is also tested by pattern
    grams: 4
    ranks: [10, 100, 1000]                  # a later word counts as understood within these
    draws: 5
    deep: {hidden: 1000, seed: 1}
    memorising_epochs: 25                   # at most, for the network with no words set aside
