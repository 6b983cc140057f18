"""English compounds (Baayen, Berg & Mohamed 2025, section 2.3 and appendix)."""
