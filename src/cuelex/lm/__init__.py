"""Models of word form: letter n-grams, Morfessor Baseline and Categories-MAP."""
