inputs:
  order_language:
    about: >-
      The artificial language, one row a noun: `noun`, `object`, `frequency` (trials in the
      experiment), `class`, and the class's `distinct` and `overlapping` features, separated by
      spaces. The default is Tables 1, 3 and 4 of the paper.
    data: printed
    embedded: {files: [printed/hoppe-2020-language.tsv]}
  order_choices:
    about: >-
      The test trials of Hoppe et al. (git.lwp.rug.nl/p251653/linear-order-and-category-structure),
      one row a choice: `subject`, `item`, `marking` (premarking, postmarking), `task` (noun, form,
      meaning), `position` of the correct answer (first, second), `correct` (0, 1), and for the
      noun test `stress` (1, 2, 3) and `frequency` in training.
    data: original

order:
  rate: 0.01
  runs: 1000  # with shuffled outcomes, for each randomisation test
  seed: 1
  classes:
    trials: 1600
  nouns:
    trials: 4120  # not stated in the paper; ten times the experiment's
    longest: 100000  # the end of the curve over training lengths
    shared_start: 0.25  # the part of training before premarkers narrow the choice
  # Binomial models of `correct`. Each term under `tested` is compared with a model that lacks it.
  models:
    categories:
      fixed: [marking, task, position, "marking:task", "marking:position", "task:position", "marking:task:position"]
      random: ['s(item, bs="re")', 's(subject, bs="re")', 's(subject, task, bs="re")', 's(subject, position, bs="re")']
      tested: ["marking:task:position"]
    nouns:
      fixed: [marking, position, stress, "s(frequency, k=5)"]
      random: ['s(item, bs="re")', 's(subject, bs="re")', 's(subject, position, bs="re")']
      tested: [marking, position, stress, "s(frequency, k=5)"]
