"""Malay prefixation (Baayen, Berg & Mohamed 2025, section 2.4)."""
