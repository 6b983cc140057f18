inputs:
  compounds_parses: {embedded: {files: [toy/lexicon/compounds.tsv]}}
  compounds_counts: {embedded: {files: [toy/lexicon/compounds.tsv]}}
  compounds_vectors: {embedded: {files: [toy/lexicon/vectors.vec]}}
compounds:
  network: {hidden: 50, rate: 0.01, epochs: 30}
