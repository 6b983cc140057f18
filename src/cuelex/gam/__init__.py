"""Generalized additive models with mgcv's formulas and numbers."""
