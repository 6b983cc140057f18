"""Milin et al. (2017), sections 2 and 3: learning measures against lexical counts."""
