"""Who sits at the table, and what they agreed before the match."""

from functools import cached_property
from typing import Literal, get_args

from msgspec import Struct

from game.core.improv import Heard

Skill = Literal["human", "strong", "quick", "random"]
Difficulty = Literal["gentle", "normal", "harsh"]

SKILLS: tuple[Skill, ...] = get_args(Skill)
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)

COLOURS = ("orange", "teal", "violet", "red", "sky", "green")
"""In the order of the toys who wear them until somebody chooses otherwise."""

JUDGE = -1
"""The judge holds no seat, but its verdicts are recorded as actions like anyone's."""


class Seat(Struct, frozen=True):
    name: str
    character: str
    skill: Skill
    colour: str = ""
    """One of COLOURS; empty for the toy's own."""

    @property
    def is_person(self) -> bool:
        return self.skill == "human"


class Setup(Struct, frozen=True, dict=True):
    """Everything that, with the content and the actions, decides a match."""

    game: str
    seats: tuple[Seat, ...]
    seed: int
    mode: str
    difficulty: Difficulty = "normal"
    realist: Skill | None = None
    """The skill of whichever AI wears the tie, when it differs from the seat's own."""
    own_verdicts: bool = False
    """A lone person gives every verdict in place of the judge."""
    avoid: Heard = Heard()
    source: str = ""
    """The play to stage or the tale to retell; empty for the game's default."""
    twist: str = ""
    by_hand: bool = False
    """The committee maps its situation itself, in place of being dealt one."""
    open_hands: bool = False
    """Several people play without curtains over their secrets."""
    homemade: bool = False
    """A player's own board, cards, play or story is in use, so scores are not ranked."""
    chapter: str = ""
    """The chapter of the campaign that this match is, if any."""

    @cached_property
    def people(self) -> tuple[int, ...]:
        return tuple(index for index, seat in enumerate(self.seats) if seat.is_person)
