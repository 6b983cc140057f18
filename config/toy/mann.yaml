inputs:
  mann_texts:
    embedded: {files: [toy/mann/texts.tsv]}
  mann_read:
    embedded: {files: [toy/mann/read.txt, toy/mann/read.xml]}
  mann_written:
    embedded: {files: [toy/mann/written.txt]}
  mann_word_list:
    embedded: {files: [toy/mann/words.txt]}

mann:
  word2vec: {dimensions: 20, min_count: 3}
  dates: {last: 1903, draws: 2}
  lexicon:
    years: [1889, 1903]
    ranks: [10, 30, 60]
    draws: 2
    deep: {hidden: 50}
