"""Tokens, lemmas, phones, and their n-grams as cues."""
