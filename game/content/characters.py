"""The toys who sit at the table."""

from collections.abc import Sequence
from functools import cache

from msgspec import Struct

from game.content.paths import shipped
from game.content.reading import read_record
from game.core.seats import Seat, Skill


class Character(Struct, frozen=True):
    id: str
    name: str
    colour: str
    about: str
    taste: str
    piece: str
    """What kind of toy it is, in a word or two."""


class _Cast(Struct):
    character: tuple[Character, ...]


@cache
def characters() -> dict[str, Character]:
    cast = read_record(shipped("assets", "characters.toml"), _Cast)
    return {character.id: character for character in cast.character}


def seat_toys(skills: Sequence[Skill]) -> tuple[Seat, ...]:
    """A seat for each skill, with the toys taken in order."""
    toys = list(characters().values())
    chosen = (toys[index % len(toys)] for index in range(len(skills)))
    return tuple(Seat(toy.name, toy.id, skill) for toy, skill in zip(chosen, skills, strict=True))
