"""A match retold from its events alone: as a picture book, a script or a story."""

from collections.abc import Callable
from pathlib import Path

from game.committee.rules import PlayRight
from game.core.errors import PlayerError
from game.core.saves import Match
from game.core.storage import write_atomically
from game.core.text import clean
from game.imagination.rules import ImagiNation
from game.storybook import board, committee, theatre
from game.theatre.rules import PlaysTheThing

__all__ = ["export"]

_KEEPSAKES = {
    ImagiNation.id: ("storybook", board.PRINTERS),
    PlaysTheThing.id: ("script", theatre.PRINTERS),
    PlayRight.id: ("story", committee.PRINTERS),
}


def export(match: Match, out: Path, censor: Callable[[str], str] = str) -> None:
    """Write the file whole or not at all. `censor` sees all its text. Raises PlayerError."""
    keepsake, printers = _KEEPSAKES[match.game.id]
    printer = printers.get(out.suffix.lower())
    if printer is None:
        *others, last = printers
        suffixes = f"{', '.join(others)} or {last}"
        raise PlayerError(f"cannot write {out}: a {keepsake}'s name must end in {suffixes}")
    try:
        text = printer(match, lambda words: censor(clean(words)))
    except (LookupError, ValueError, AssertionError) as error:
        raise PlayerError("cannot retell this match: its history contradicts itself") from error
    write_atomically(out, text.encode())
