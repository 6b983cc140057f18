"""Baayen & Smolka (2020): morphological priming in German without morphemes."""
