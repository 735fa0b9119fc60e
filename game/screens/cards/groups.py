"""Which cards lie together: each member's, the rest of the cast, then the middle by kind."""

from collections.abc import Sequence

from game.committee.story import Kind
from game.committee.world import Card, World
from game.core.seats import Seat
from game.screens.cards.room import STITCH
from game.screens.cards.spread import Group
from game.screens.toys import toy
from game.ui import theme

_MIDDLE: dict[Kind, str] = {
    "relationship": "Relationships",
    "backstory": "Backstory",
    "event": "Events",
    "item": "Items",
}


def groups(world: World, seats: Sequence[Seat]) -> tuple[Group, ...]:
    """A character is followed by what belongs to it."""
    cards = sorted(world.cards.values(), key=lambda card: (card.holder or card.id, card.id))
    labelled: dict[int | str, list[int]] = {}
    for card in cards:
        labelled.setdefault(_place(card), []).append(card.id)

    def group(place: int | str, label: str, colour: str = STITCH) -> Group:
        return Group(label, colour, tuple(labelled.get(place, ())))

    return (
        *(
            group(index, f"{seat.name} plays", toy(seat.character).colour)
            for index, seat in enumerate(seats)
        ),
        group("climax", "Climaxes", theme.ORANGE),
        group("character", "The cast"),
        *(group(kind, label) for kind, label in _MIDDLE.items()),
    )


def _place(card: Card) -> int | str:
    if card.owner is not None:
        return card.owner
    return card.kind if card.holder is None else "character"
