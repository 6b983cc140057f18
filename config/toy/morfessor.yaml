inputs:
  morfessor_trials: {embedded: {files: [toy/morfessor/trials.tsv]}}
  morfessor_finnish: {embedded: {files: [toy/morfessor/counts.txt]}}
  morfessor_reading: {embedded: {files: [toy/morfessor/reading.tsv]}}
  morfessor_gold: {embedded: {files: [toy/morfessor/gold.txt]}}
  morfessor_english: {embedded: {files: [toy/morfessor/english-counts.txt]}}
  morfessor_items: {embedded: {files: [toy/morfessor/english-items.tsv]}}
  morfessor_parses: {embedded: {files: [toy/morfessor/english-items.tsv]}}
  morfessor_readers: {embedded: {files: [toy/morfessor/english-trials.tsv]}}

morfessor:
  corpora:
    finnish: {shares: [0.05]}
    english: {shares: [0.05]}
  resamples: 100
  comparison: {folds: 2}
