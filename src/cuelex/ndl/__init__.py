"""Naive discriminative learning: the Rescorla-Wagner learner and its measures."""
