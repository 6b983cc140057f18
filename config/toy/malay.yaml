inputs:
  malay_roots: &derived {embedded: {files: [toy/lexicon/derived.tsv]}}
  malay_more_roots: *derived
  malay_counts: *derived
  malay_rts: *derived
  malay_analogue_parses: *derived
  malay_analogue_rts: *derived
  malay_vectors: &vectors {embedded: {files: [toy/lexicon/vectors.vec]}}
  malay_analogue_vectors: *vectors
malay:
  design: {share: 0.25}
  formula: >-
    inverse_rt ~ s(log_frequency, k=4) + te(target_correlation, centroid_correlation, k=3)
    + s(length, k=4) + s(prefix, bs="re")
