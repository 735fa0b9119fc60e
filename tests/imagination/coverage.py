"""Marks tests with the spaces or cards they cover, so that a guard can find any left out."""

import pytest


class Coverage:
    def __init__(self, argument):
        self.argument = argument
        self.tested = set()

    def __call__(self, name):
        self.tested.add(name)
        return lambda test: test

    def each(self, *names):
        """Runs the test once for each name."""
        self.tested.update(names)
        return pytest.mark.parametrize(self.argument, names)
