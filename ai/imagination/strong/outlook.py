"""The Make-Believers' chance of winning from a position, by a small network fitted to self-play."""

from functools import cache, cached_property
from math import exp

import msgspec
import numpy as np

from ai.imagination.strong.omens import Omens
from game.content.paths import shipped


class Outlook(msgspec.Struct, frozen=True, dict=True):
    """One hidden layer. Each omen has a weight for every unit, and `base` is the units' own."""

    omens: dict[str, list[float]]
    base: list[float]
    output: list[float]

    @cached_property
    def _layers(self) -> tuple[np.ndarray, ...]:
        return np.array(list(self.omens.values())), np.array(self.base), np.array(self.output)

    def chance(self, omens: Omens) -> float:
        inner, base, output = self._layers
        row = np.array([omens.get(name, 0.0) for name in self.omens])
        units = row @ inner + base
        # Rounded, so that how a machine sums cannot change a choice.
        odds = round(float(np.maximum(units, 0.1 * units) @ output), 6)
        return 1 / (1 + exp(-max(-30.0, min(30.0, odds))))


@cache
def outlook(weights: str) -> Outlook:
    return msgspec.json.decode(shipped("assets", "ai", weights).read_bytes(), type=Outlook)
