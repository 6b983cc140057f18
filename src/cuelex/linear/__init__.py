"""Linear mappings shared by the learners: the least-squares solver and Widrow-Hoff."""
