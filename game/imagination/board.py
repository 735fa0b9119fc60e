"""The board: Realms, spaces and the paths between them."""

from functools import cached_property
from typing import Literal, get_args

from msgspec import Struct

from game.core.improv import Place

Ring = Literal["bronze", "silver", "gold"]
BoardPower = Literal[
    "draw",
    "seek-item-or-game",
    "seek-equipment",
    "seek-item",
    "bar-creatures",
    "trade-equipment",
    "trade-for-love",
    "fresh-hand",
    "share-cards",
    "web-creature",
    "best-of-three",
    "trick-or-treat",
    "guess-cards",
    "recover-truth",
    "recover-love",
    "place-tollbooth",
]
Power = Literal[BoardPower, "seek-memory", "seek-memory-or-game", "best-of-two"]
"""A board names one of the first kind. A mode may put any other in its place."""
RINGS: tuple[Ring, ...] = get_args(Ring)
POWERS: tuple[Power, ...] = get_args(BoardPower)

Path = tuple[str, str]
"""The names of its two ends, in alphabetical order."""


def path_between(one: str, other: str) -> Path:
    return (one, other) if one < other else (other, one)


class Space(Struct, frozen=True):
    name: str
    ring: Ring
    realm: str
    power: Power
    x: int
    y: int
    about: str = ""
    art: str = ""

    @property
    def place(self) -> Place:
        return Place(self.name, self.about)


class Realm(Struct, frozen=True):
    """The screens choose whatever of its looks is left out."""

    name: str
    colour: str = ""
    outline: tuple[tuple[int, int], ...] = ()
    label: tuple[int, int] | None = None
    art: str = ""


class Board(Struct, frozen=True, dict=True):
    name: str
    width: int
    height: int
    realms: tuple[Realm, ...]
    spaces: tuple[Space, ...]
    paths: tuple[Path, ...]
    about: str = ""

    @cached_property
    def named(self) -> dict[str, Space]:
        return {space.name: space for space in self.spaces}

    @cached_property
    def heart(self) -> str:
        return next(space.name for space in self.spaces if space.ring == "gold")

    @cached_property
    def neighbours(self) -> dict[str, tuple[str, ...]]:
        ends: dict[str, list[str]] = {space.name: [] for space in self.spaces}
        for one, other in self.paths:
            ends[one].append(other)
            ends[other].append(one)
        return {name: tuple(sorted(found)) for name, found in ends.items()}

    @cached_property
    def bronze(self) -> dict[str, tuple[str, ...]]:
        """Each Realm's Bronze Lands."""
        return {realm.name: self.lands(realm.name, "bronze") for realm in self.realms}

    def lands(self, realm: str, ring: Ring) -> tuple[str, ...]:
        return tuple(s.name for s in self.spaces if s.realm == realm and s.ring == ring)
