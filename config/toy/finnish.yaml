inputs:
  finnish_nouns: {embedded: {files: [toy/lexicon/inflected.tsv]}}
  finnish_vectors: {embedded: {files: [toy/lexicon/vectors.vec]}}
finnish:
  design: {at_most: 1}
  tsne: {sample: 150}
