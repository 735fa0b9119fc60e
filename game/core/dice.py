"""A seeded random generator that is one integer wide, so states copy and save cheaply."""

from collections.abc import MutableSequence, Sequence
from hashlib import blake2b
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")

_MASK = (1 << 64) - 1


class Dice(Struct):
    """SplitMix64. The same seed gives the same rolls on every machine and Python."""

    state: int

    @classmethod
    def seeded(cls, *parts: object) -> "Dice":
        """Independent dice for each distinct run of names and numbers."""
        digest = blake2b("\x1f".join(map(str, parts)).encode(), digest_size=8).digest()
        return cls(int.from_bytes(digest, "big"))

    def copy(self) -> "Dice":
        return Dice(self.state)

    def below(self, limit: int) -> int:
        """A whole number from 0 up to, but not including, `limit`."""
        self.state = mixed = (self.state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return ((mixed ^ (mixed >> 31)) * limit) >> 64

    def fraction(self) -> float:
        return self.below(1 << 53) / (1 << 53)

    def chance(self, odds: float) -> bool:
        return self.fraction() < odds

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: MutableSequence[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
