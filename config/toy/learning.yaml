inputs:
  english_speech:
    embedded: {files: [toy/english/corpus.txt]}

corpora:
  english:
    inputs: [english_speech]

networks:
  english_g2l: {threads: 1}
  english_l2l: {threads: 1}
  example_g2l: {shards: 2}
