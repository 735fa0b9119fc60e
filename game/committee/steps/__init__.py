"""The rulebook, a class for each paragraph."""
