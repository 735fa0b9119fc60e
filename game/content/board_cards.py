"""Fits the cards that name places to the board in use."""

from collections.abc import Iterator, Sequence
from itertools import cycle

from msgspec.structs import replace

from game.core.text import fold
from game.imagination.board import Board
from game.imagination.cards import AnyCard, FallEvent, Item

_ANY_LAND = "any Land"


def falls_for(board: Board, cards: Sequence[AnyCard]) -> Iterator[FallEvent]:
    """One for each Bronze Land. Those with no card of their own share out the general ones."""
    falls = [card for card in cards if isinstance(card, FallEvent)]
    written = {fold(card.land): card for card in falls}
    general = cycle(card for card in falls if not card.land)
    for space in board.spaces:
        if space.ring == "bronze":
            card = written.get(fold(space.name)) or next(general)
            text = card.text.replace("{land}", space.name)
            yield replace(card, id=f"fall:{space.name}", land=space.name, text=text, art=space.art)


def teleports_for(
    board: Board, cards: Sequence[AnyCard], spares: Sequence[AnyCard] = ()
) -> Iterator[AnyCard]:
    """The cards, in order. A teleport that leads off the board gives way to a spare that does not.

    With no such spare it is aimed at one of the board's own Realms or spaces.
    """
    realms = [realm.name for realm in board.realms]
    names = {fold(name): name for name in (*realms, *board.named)}
    fitting = (c for c in spares if isinstance(c, Item) and fold(c.destination) in names)
    lands = (space for space in board.spaces if space.ring != "gold")
    havens = sorted(lands, key=lambda space: (space.ring != "silver", space.name))
    wide, narrow = cycle(sorted(realms)), cycle(space.name for space in havens)
    for card in cards:
        if not (isinstance(card, Item) and card.effect == "teleport"):
            yield card
            continue
        if fold(card.destination) not in names:
            card = next(fitting, card)
        if name := names.get(fold(card.destination)):
            yield replace(card, destination=name)
            continue
        name = next(wide if _ANY_LAND in card.text else narrow)
        text = card.text.replace(card.destination, name)
        yield replace(card, destination=name, text=text if name in text else f"Go to {name}.")
