inputs:
  lexicon_vectors: {embedded: {files: [toy/lexicon/vectors.vec]}}
lexicon:
  splits: 2
  ridges: [2]
  common: {splits: 2}
