"""Imagi-Nation: three tabletop games of make-believe."""

__version__ = "0.1.0"
