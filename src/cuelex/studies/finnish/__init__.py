"""Finnish nominal inflection (Baayen, Berg & Mohamed 2025, section 2.2)."""
