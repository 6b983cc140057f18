title: English compounds
paper: Baayen, Berg & Mohamed (2025), section 2.3 and appendix
about: >-
  The same model, with trigrams, learns English compounds and their constituents. The paper finds that
  it learns them well, through the trigrams that span the boundary, but hardly understands or produces
  new ones, and that composing the constituents' vectors does little better.
differences:
  - >-
    The compounds are LADEC's correctly parsed ones, plurals included, with SUBTLEX-US counts; a word
    that SUBTLEX lacks has frequency 1. The paper names neither its list nor its vectors.
  - >-
    The vectors are spaCy's English ones, which are not built from pieces of words. Many rare compounds
    have none and are left out.
  - Table 3 and Figure 4 use endstate learning of all words, and LADEC's parses in place of CELEX's.
  - CAOSS and addition use the same held-out compounds as the other models, and no ridge.
  - The paper does not describe its deep network. Ours has one hidden layer and stops early.
  - >-
    The findings on pivots are quoted from a study of Mandarin, so English is an analogue. Only
    compounds with a vector and a count take part, which loses some hapaxes. Measures that share a
    pivot's size or its token count are correlated for that reason alone.
slips:
  - The 10,959 training words and 811 held-out compounds add up to 11,770, not the 11,170 of the text.
  - The appendix's second equation swaps the compounds' matrix and the constituents'.
