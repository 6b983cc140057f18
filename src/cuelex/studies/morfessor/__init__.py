"""Virpioja et al. (2011): Morfessor and letter n-grams against reaction times."""
