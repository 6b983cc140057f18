"""Discriminative learning of words, from corpus to reaction times."""
