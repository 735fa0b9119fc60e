"""Reads and validates `levels/` and `assets/` into frozen records."""
