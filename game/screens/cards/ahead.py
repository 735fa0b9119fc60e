"""The cards at the sizes that they will have next, so that a whole table is not painted at once."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.committee.world import World
from game.screens.cards import faces
from game.screens.cards.groups import groups
from game.screens.cards.layout import Layout
from game.screens.cards.show import Show
from game.screens.cards.spread import Group, spread
from game.ui.canvas import Canvas
from game.ui.chores import Chore
from game.ui.geometry import Point

_MORE_CARDS = 2


def prepare(canvas: Canvas, layout: Layout, show: Show) -> Iterator[Chore]:
    """A card in shade is made from the bright one, so asking for it makes both."""
    canvas, world = canvas.unseen(), show.foreseen()
    for size in dict.fromkeys(_sizes(canvas, layout, show, world)):
        for card in world.cards.values():
            face = faces.face_of(card, world, show.seats)
            yield partial(faces.sprite, canvas, face, size, faces.tilt_of(card, size), True)


def _sizes(canvas: Canvas, layout: Layout, show: Show, world: World) -> Iterator[Point]:
    """As the table stands, with a card or two more, and when a scene opens or closes."""

    def size(laid: tuple[Group, ...], room: FRect) -> Iterator[Point]:
        slots = spread(laid, room, canvas.text_scale)[0].slots
        return (box.size for box in list(slots.values())[:1])

    now = groups(world, show.seats)
    here, there = (layout.middle, layout.felt) if world.scene else (layout.felt, layout.middle)
    yield from size(now, here)
    if world.phase == "playing":
        yield from size(now, there)
    if not world.scene:
        yield from size((*now, Group("", "", tuple(range(-_MORE_CARDS, 0)))), here)
