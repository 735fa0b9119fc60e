"""Matches that the AI has played up to a chosen moment, for a person to take over."""

from functools import cache

from msgspec.structs import replace

from ai.inline import InlineMinds
from game.content.catalog import listing, new_game
from game.content.characters import seat_toys
from game.core.saves import Match
from game.core.seats import Setup
from game.core.table import Table

GAME = "plays-the-thing"


def staged(seats=4, seed=1, source="king-lear"):
    return new_game(
        Setup(GAME, seat_toys(["quick"] * seats), seed, listing(GAME).default_mode, source=source)
    )


def moments(match):
    """Plays the match out, and yields the table before each decision."""
    table = Table(match, InlineMinds())
    while table.window:
        yield table
        table.tick()


def handed_over(match, *people):
    """A copy of the match as it stands, with people in these seats."""
    game = match.game
    seats = tuple(
        replace(seat, skill="human" if number in people else "quick")
        for number, seat in enumerate(game.setup.seats)
    )
    theirs = type(game)(replace(game.setup, seats=seats), game.content)
    return Match(theirs, game.copy(match.state), match.opening, match.history[:])


@cache
def _first_beat():
    match = Match.begin(staged())
    next(table for table in moments(match) if match.state.world.in_beat)
    return match


def asking(step, *people, match=None):
    """The first beat of King Lear, or the given match, with this step put to these people."""
    match = handed_over(match or _first_beat(), *people)
    match.state.stack.append(step)
    return match
