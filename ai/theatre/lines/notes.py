"""A rating in the Playwright's own words."""

from functools import cache

from ai.theatre.lines.moment import Moment
from ai.theatre.lines.rating import Rating
from game.content.paths import shipped
from game.content.reading import read_record
from game.core.dice import Dice
from game.core.text import shortened
from game.theatre.wording import capital

_LONGEST_QUOTE = 32


@cache
def notes() -> dict[str, list[str]]:
    return read_record(shipped("assets", "theatre", "lines", "notes.toml"), dict[str, list[str]])


def note(moment: Moment, rating: Rating, dice: Dice) -> str:
    template, quote = dice.choice(notes()[rating.why]), shortened(rating.quote, _LONGEST_QUOTE)
    return template.format(
        quote=capital(quote) if template.startswith("“") else quote,
        name=moment.world.roles[moment.role].name,
        genre=moment.play.genre,
    )
