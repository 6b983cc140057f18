title: Malay derivation
paper: Baayen, Berg & Mohamed (2025), section 2.4
about: >-
  The same model learns nine tenths of a list of prefixed Malay words and is tested on the rest. The
  paper finds moderate generalisation, word-initial 4-grams that stand for the mean vector of their
  prefix, and an effect of the model's precision on lexical decision times.
differences:
  - >-
    The words are not the Malay Lexicon Project's. They are the prefixed words of two public lists of
    words and roots, most of them Indonesian, that occur in Malay subtitles. Their outer prefix follows
    by rule from word and root. The lists have no words with peri- or pra-.
  - >-
    The vectors are means of a multilingual transformer's input embeddings over a word's pieces, not
    fastText's. A prefix is often such a piece, so form leaks into meaning, and the closeness of
    prefixal cues to their centroids is partly built in.
  - Figure 5 and Table 5 use endstate learning of all words, held out or not.
  - >-
    The reaction-time models need the Malay Lexicon Project's file. The same models and rules also run
    on English prefixed words of the English Lexicon Project, as an analogue. Frequency is log (1 + f).
slips:
  - The text calls accuracy @1 and @10 the top one and top 10 percent; they are ranks.
  - The formula printed with Tables 6 and 7 lacks a closing bracket and writes the tensor with a star.
