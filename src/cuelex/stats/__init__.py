"""Trimming, correlations, the bootstrap and cross-validation."""
