title: Morfessor and letter n-grams against reaction times
paper: >-
  Virpioja, Lehtonen, Hultén, Salmelin & Lagus (2011). Predicting reaction times in word
  recognition by unsupervised learning of morphology. ICANN 2011, LNCS 6791, 275–282.
about: >-
  A model that is trained on a word list alone gives each word a cost, −log p. The paper finds that
  the costs from a letter 9-gram and from Morfessor Categories-MAP follow lexical decision times for
  320 Finnish nouns more closely than frequency, family size or length do, and more closely than
  any one reader's times follow the others'. The study runs that analysis on the paper's trials, if
  you have them, and on three open analogues. It also scores the models' morph boundaries, and
  compares their costs with frequency and with discrimination measures by cross-validation.
differences:
  - The paper's trials (Lehtonen et al. 2007) are not public. Ask its authors, and give the file as `morfessor_trials`.
  - >-
    The models learn from the 200,000 most frequent words of wordfreq's lists, not from the Morpho
    Challenge 2007 corpus. The lists hold proportions, which are scaled to pseudo-counts so that the
    rarest word kept occurs about once. Smaller corpora are random samples of these tokens, not of
    sentences.
  - >-
    The Finnish analogue is mean gaze duration in running text (MECO). A skipped word counts as 0 ms
    there, so length dominates, and every correlation is partial, given length and its logarithm.
  - >-
    The English analogues are lexical decisions on words of all classes, lengths and frequencies. The
    paper's nouns were matched on length, and half were inflected. Base frequency, family size and
    the inflected and simple nouns come from the parses of the English Lexicon Project's words.
  - >-
    Log counts are log2(1 + count), which the morph models round to whole numbers, as Morfessor does.
    Kneser-Ney discounts come from the counts of counts; the paper used VariKN.
  - >-
    Categories-MAP is written from its published description, with a search that makes many moves at
    once. It is not checked against the original Perl program, and the paper does not give its
    perplexity threshold.
slips: []
