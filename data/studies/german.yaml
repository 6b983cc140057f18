title: Morphological priming in German
paper: >-
  Baayen, R. H., & Smolka, E. (2020). Modeling morphological priming in German with naive
  discriminative learning. Frontiers in Communication, 5, 17.
about: >-
  German complex verbs prime their base whether their meaning is transparent (aufstehen, stehen) or
  opaque (verstehen, stehen). The paper derives this from a network that learns lemmas from
  triphones and knows no morphemes: a prime's triphones pre-activate the target. Pre-activation,
  the target's own activation and the cosine of the two words' vectors then predict reaction times
  at least as well as prime type and frequency do.
differences:
  - >-
    CELEX is licensed. Unless you supply it, the lemmas come from wordfreq's word forms, lemmatised
    by HanTa without context, and their counts are pseudo-counts scaled to 4.5 million events. A
    separated particle verb counts for its base, and a form of two lemmas for one of them. Morphemes
    are counted along MorphyNet's derivations, and a compound is a word that splits into two content
    words; both miss cases. With CELEX, a compound is a parse with two noun, adjective or verb stems.
  - >-
    The open pronunciations are Wiktionary's IPA, where -en is often one syllabic consonant, so a
    verb has one triphone fewer than in CELEX (ʃtoːsn̩ for Stos@n).
  - >-
    The paper's pairs are in its appendix. Unless you supply them, they are built by its rules from
    other norms, which rate only particle verbs (no be- or ver-) and have fewer than 22 usable opaque
    ones. The other conditions are matched to these on the frequency of prime and target and the
    prime's length. Synonyms come from OpenThesaurus. Form primes change a consonant of the rime,
    since a changed vowel is often a derivation. Only transparent and opaque pairs have ratings.
  - >-
    A form prime's base is a close neighbour of the target, and the network learns that its own
    triphones count against the target. Pre-activation can then fall below the paper's lowest value,
    and the offset of 0.14 is raised by the paper's rule, with a note.
  - >-
    The vectors are spaCy's fastText vectors of web text and Wikipedia, not word2vec vectors of
    tweets. fastText builds a word's vector partly from its letters, which raises the cosine of
    pairs that share a stem or look alike.
  - >-
    The paper's trials are available from its authors on request. Without them its claims on reaction
    times are not run. The same models run on simulated trials, which are no evidence, and on English
    trials as a contrast case. Those are masked, from readers of English as a second language, with
    suffixed primes and no synonyms or ratings, and their network learns word forms from letter
    trigrams. Opaque primes there are only apparently complex (corner, corn).
  - >-
    Two sets of real German item means test the measures in other tasks: unprimed lexical decision
    (DeveL, young adults) and semantic priming (SPAML), which has almost no morphological pairs.
  - >-
    The paper leaves some choices open. Here, training by types keeps the number of events; frequency
    enters as a linear log(count + 1); the quantile models have random intercepts for subjects only;
    the main-effects model is linear; and the fits use REML, of which fREML is a faster computation.
  - >-
    The paper compares REML scores of models with different fixed effects. The claims follow it, and
    the report adds the comparison by ML, which is the valid one.
slips:
  - The best fREML score, 354.16, is once called an AIC.
  - >-
    The shared triphones of stoßen and anstoßen list s@n twice, and the discussion speaks of "letter
    triphones".
  - A session of 184 pairs is said to have four blocks of 66.
  - The three-way interaction of Figure 5 is introduced as one of target frequency; it is one of target activation.
