"""Seat policies, the judge and the performer. Nothing here draws."""
