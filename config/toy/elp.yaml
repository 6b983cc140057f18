inputs:
  elp_rts:
    embedded: {files: [toy/elp/rts.tsv]}
  elp_subtitles:
    embedded: {files: [toy/elp/subtitles.tsv]}

elp:
  folds: 2
  permutations: 99
  variants: [reordered]
