inputs:
  priming_trials:
    embedded: {files: [toy/masked_priming/unrelated.tsv]}
  priming_identity_trials:
    embedded: {files: [toy/masked_priming/identity.tsv]}
  priming_lexicon:
    embedded: {files: [toy/masked_priming/lexicon.tsv]}
  priming_vectors:
    embedded: {files: [toy/masked_priming/vectors.txt]}

masked_priming:
  experiment_1:
    random: &random s(trial, subject, bs="fs", m=1, k=4) + s(previous_target, bs="re") + s(target, bs="re")
    classical: spelling + te(PC1, PC2, k=3)
    learning: te(g2l_prior, g2l_diversity, spelling, k=3) + te(l2l_prior, l2l_diversity, k=3)
    skills: te(spelling, vocabulary, k=3) + te(PC1, PC2, k=3)
    added: te(semantic_typicality, semantic_density, k=3)
  experiment_2:
    random: *random
    classical: te(spelling, vocabulary, k=3) + te(PC1, PC2, k=3) + s(subject, PC2, bs="re")
    learning: te(g2l_prior, g2l_diversity, spelling_vocabulary, k=3)
    added: te(l2l_prior, l2l_diversity, k=3)
