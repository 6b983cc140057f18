title: Inflection, derivation and compounding side by side
paper: Baayen, Berg & Mohamed (2025), section 2.5
about: >-
  The paper's thesis is an order: new inflected forms are understood best, new derived words less well
  and new compounds hardly at all. That order could come from the vectors alone, since the Finnish and
  Malay ones are built from pieces of words and the English ones are not. So it is judged with one
  encoder and one cue size for all three, and beside a null whose vectors hold spelling and no meaning.
differences:
  - The paper makes the comparison across different vectors and cue sizes, with no null and one split.
  - >-
    The common encoder also builds words from pieces, and cuts the three languages differently. It
    removes the difference between encoders, not the leak of form into meaning.
  - >-
    The lexicons still differ in size, in their kind of split, and in how many relatives of a held-out
    word were learned. The null shares these differences, so the order is also judged net of it.
  - Splits of one lexicon overlap, so the intervals show the effect of the split, not of the choice of words.
