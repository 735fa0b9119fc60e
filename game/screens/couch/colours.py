"""People choose their colours, so a toy may be wearing another's."""

from collections.abc import Iterable

from game.content.characters import characters
from game.core.seats import COLOURS, Seat

# One table is on screen at a time, and everything that draws a toy asks here.
_lenders: dict[str, str] = {}


def own_colours() -> dict[str, str]:
    """Each toy's colour, by name."""
    return dict(zip(characters(), COLOURS, strict=True))


def wear(seats: Iterable[Seat]) -> None:
    owners = {colour: who for who, colour in own_colours().items()}
    _lenders.clear()
    _lenders.update(
        {seat.character: owners[seat.colour] for seat in seats if seat.colour in owners}
    )


def lender(character: str) -> str:
    """The toy whose colour this one wears."""
    return _lenders.get(character, character)
