inputs:
  finnish_nouns: {embedded: {files: [toy/lexicon/inflected.tsv]}}
  finnish_vectors: {embedded: {files: [toy/lexicon/vectors.vec]}}
finnish:
  tsne: {sample: 150}
