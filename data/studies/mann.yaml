title: What Thomas Mann read, and what he coined
paper: Baayen, Berg & Mohamed (2025), section 3
about: >-
  How often does one writer go beyond the words that he has read? The study counts the types of
  seven German suffixes in Thomas Mann's reading and writing, lists his new words, models their
  number a year, and trains discriminative lexicons on what he had read by then. The same rules
  take any writer's dated German texts and any suffixes.
differences:
  - >-
    The paper's dated reading list is not public. Our readings are a model-chosen list of works by
    authors whom Mann is known to have read, a fifth the size of the paper's, so more of his words
    seem new. His writings are 13 works of 1896 to 1912, not 32 texts.
  - >-
    A reading with no `year_read` gets a drawn year, and Figure 9 and Table 10 are then simulated.
    For Table 9 and the list of coinages it counts as read when it was published. For the lexicons,
    the drawn years only decide which texts come first.
  - >-
    Lemmas and tags are HanTa's, not ParZu's, and the word list is Wiktionary's, not DeReWo. Old
    spelling is modernised first.
  - >-
    The paper states no rule for compounds. Here a word that can be read as a compound or un- form
    of a commoner word of the pattern counts as a token of that word (Familienverhältnis as
    Verhältnis), and so is never new. A word needs a base, unless it is a listed adjective.
  - >-
    The paper names no family for its GAM, and no measure of distance. We take Poisson and Euclidean
    distance, and log(1 + count) where a count may be zero.
  - >-
    The paper does not say what stops its deep network. Ours stops when its loss on words set aside
    no longer falls, which can be long before it knows its training words, so the report also shows
    one that trains on.
  - >-
    Later words compete with the training words and with each other, not with the training words alone.
slips:
  - Table 9 gives more hapaxes than types for every pattern.
  - Section 3.3 lists eleven predictors and counts ten.
  - word2vec is given 10 iterations and 15 epochs, which gensim has as one setting; we take 15.
  - The 1893 lexicon has 15,219 lexemes in Table 11, and 15,210 in the text.
  - >-
    The text gives ρ = −0.943 after naming both @100 and @1000. It is that of Table 13's @1000
    column; @100 and the deep mapping do not agree with it.
  - Table 15 has ".0634" for ial# and -lich, and "mus" for the 4-gram mus#.
