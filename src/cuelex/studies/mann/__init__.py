"""What one writer read and what he coined (Baayen, Berg & Mohamed 2025, section 3)."""
