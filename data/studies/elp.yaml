title: Learning measures and lexical decision
paper: "Milin, Feldman, Ramscar, Hendrix & Baayen (2017). Discrimination in lexical decision. PLoS ONE. Sections 2 and 3."
about: >-
  Do measures from two Rescorla-Wagner networks, one from letter trigrams to words (G2L) and one from
  words to the word between them (L2L), predict lexical decision times better than classical counts
  such as frequency and family size? The paper finds that they do, by a small margin.
differences:
  - The reaction times and classical predictors are the paper's. A word listed as both noun and verb counts once, in its commoner use. The paper keeps 1,812 words; we keep all that occur in the corpus.
  - The paper trains G2L on 1.1 billion words of subtitles and L2L on the British National Corpus. By default both learn here from 16.5 million words of novels and unscripted speech. As in the paper, the classical model's frequency comes from the G2L corpus.
  - Concept frequency is the residual of frequency in the L2L corpus. In the paper this gives the learning model a second corpus, and here it does not; the comparison with other frequency lists shows what one adds.
  - The paper logs "skewed" predictors without listing them. We log frequency, the priors, the diversities, density plus 1, and activation (at least 0) plus 0.01.
  - Semantic density and typicality are taken among the 10,000 most frequent words and the stimuli.
  - The paper does not list the members of Table 2's categories. Ours are model-labelled.
  - The shapes of Figures 5 and 6 are judged by the sign of each effect's mean slope.
slips:
  - Section 3.3 counts 11 predictors in the classical model, where Table 3 has 12.
