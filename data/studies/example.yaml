title: "Example: a simulated lexical decision experiment"
about: >-
  An invented language and simulated readers, taken through every stage. The reaction times were
  generated from word frequency and length, a drift over trials and the readers' own speeds. The
  claims are the planted effects, and the model with counts is the true one.
