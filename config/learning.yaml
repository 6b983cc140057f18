# Corpora, networks and tables of measures by name. docs/methods/ndl.md lists every setting.

inputs:
  english_speech:
    about: &running_text >-
      Running text, perhaps gzipped: one passage a line, TEI (.xml) or CRD3 transcripts (.json).
      With `format: paragraphs`, blank lines separate the passages.
    data: open
    public: {source: crd3}
  english_novels:
    about: *running_text
    data: open
    public: {source: eltec-eng}

corpora:
  english:
    inputs: [english_speech, english_novels]

networks:
  english_g2l: {kind: g2l, corpus: english, cue_size: 3, rate: 0.01, seed: 1}
  english_l2l: {kind: l2l, corpus: english, rate: 0.01, seed: 1, vocabulary: 10000, threshold: 0.9}

# The target `measures` writes each entry's table, with the measures added, to measures/NAME.tsv.
#
#   measures:
#     my_words: {words: my_stimuli, networks: [english_g2l, english_l2l]}
measures: {}
