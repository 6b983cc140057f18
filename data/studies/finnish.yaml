title: Finnish inflection
paper: Baayen, Berg & Mohamed (2025), section 2.2
about: >-
  A linear mapping from letter 4-grams to word vectors learns the frequent forms of 2,000 Finnish
  nouns and is tested on the rare ones. The paper finds that it understands most of them, best in the
  productive inflectional classes, because each word-final 4-gram comes to stand for the mean vector
  of a case and number.
includes: [morfessor]
differences:
  - >-
    The forms are generated with Pykko, possessives and clitics included, and kept if wordfreq
    attests them. Nouns are ranked by the median frequency of seven common cells. A form with several
    readings counts once, and takes no part in the centroids if they differ in case or number.
  - >-
    Frequencies are wordfreq's proportions times a nominal corpus size: pseudo-counts. A hapax is a
    form whose pseudo-count rounds to 1, and the rarest 26% are held out where the paper holds out
    frequencies up to 5. A form that spells another word too (kuin, tuli) has the count of both.
  - >-
    The vectors are spaCy's floret vectors, not fastText's. They are means over a word's 4- and
    5-grams, which overlap the cues, so form leaks into meaning: read each accuracy beside its null.
  - >-
    Figure 1's three claims are judged by the sign of a correlation alone, and one near zero has a
    sign too. Read them with the figure's p-values.
  - Figure 2 and Table 1 use endstate learning of all words; the paper does not say which it used.
  - The t-SNE is of a random sample of the forms without clitics, after reduction to 50 dimensions.
slips:
  - The text calls the 40,694 training forms tokens; with the 14,577 held out they are its 55,271 types.
  - The caption of Figure 2 speaks of final trigrams, which are 4-grams with the boundary mark.
