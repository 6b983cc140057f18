title: Linear order and category learning
paper: "Hoppe, van Rij, Hendriks & Ramscar (2020). Order matters! Influences of linear order on linguistic category learning. Cognitive Science."
about: >-
  Does it matter whether a class marker precedes or follows its noun? Two error-driven simulations
  of an artificial language predict that postmarking helps to tell overlapping classes apart, and
  that premarking helps to learn the nouns themselves. An experiment tests both on people.
includes: [worked_examples]
differences:
  - The paper prints the nouns' spelling and one transcription. Here each letter is a sound, except sh, ch, ng and doubled letters.
  - Its order of trials is not printed. Here the 412 training trials are reshuffled, by seed, as often as needed.
  - It does not state how long Simulation 2 was trained. The test here uses 4,120 trials, and a curve shows other lengths, so only the sign of the advantage is judged.
  - In Simulation 2 the result at 412 trials is that of a run of its own. A snapshot of the long run would fall in its first quarter, where the two models are the same.
  - The paper describes its Figure 3a as weights between marker and features, and that is what the claim judges. They are not ordered by frequency; the sums of the marker's and the constant cue's weights are, as the middle panel shows.
  - The experiment's trials are not downloaded. Its models follow the paper's prose; the frequency smooth's basis size is ours.
slips:
  - Section 2.3 tests both models of Simulation 2 within the noun's class, while section 2.3.2 lets all objects compete after postmarking. Both readings are run.
  - Section 2.2.2 lists three markers for four classes.
  - Section 3.1 has 30 participants, of whom 22 are female and 10 male.
  - Section 3.5 gives the effect of final stress a negative estimate and a positive z.
