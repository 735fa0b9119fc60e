"""Events are the only way that anything visible on the table changes."""

from game.core.contract import Event
from game.imagination.world import FACE_DOWN, World


class Happening(Event, frozen=True):
    """An event that can record itself in a world.

    The rules call `happen` on the real world, and screens and replays call it on a view's, so
    both always agree. It states facts and decides nothing.
    """

    def happen(self, world: World) -> None:
        """Events that only announce something leave the world as it is."""


def take(cards: list[str], card: str) -> None:
    """Remove a card from a hand, in which the viewer may only see it face down."""
    cards.remove(card if card in cards else FACE_DOWN)


def without(items: tuple[str, ...], item: str) -> tuple[str, ...]:
    index = items.index(item)
    return items[:index] + items[index + 1 :]
