"""What a report keeps of one match. It is small, since it crosses between processes."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from game.core.contract import Event
from game.core.saves import Match


class Point(NamedTuple):
    plot: str
    line: str
    time: int
    value: int


class Thing(NamedTuple):
    name: str
    picture: str
    note: str = ""


class Trial(NamedTuple):
    """A match, a battle or a seat: the things that it held, repeats and all, and how it went."""

    table: str
    things: list[Thing]
    won: bool


Note = Point | Trial


def unfolding(match: Match) -> Iterator[tuple[Event, Any]]:
    """Each event, with a spectator's world as it stands just afterwards."""
    world = match.opening.world.copy()
    for entry in match.history:
        for event in entry.events:
            seen: Any = event.seen_by(None)
            seen.happen(world)
            yield event, world


def winners_of(match: Match) -> tuple[int, ...]:
    outcome = match.outcome
    assert outcome is not None
    return outcome.winners
