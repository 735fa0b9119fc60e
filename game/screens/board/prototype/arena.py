"""Where two sides face each other, with face-down cards between them."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from pygame import FRect

from game.imagination import measures
from game.imagination.prototype.events import LaidDown, TurnedUp
from game.imagination.world import Laid
from game.screens.board import dossier
from game.screens.board.dossier import Dossier
from game.screens.board.faces import squeezed
from game.screens.board.prototype.figures import draw_stats
from game.screens.board.scene import Scene
from game.screens.toys import portrait, tie_box
from game.ui import art, theme
from game.ui.geometry import (
    around,
    clamp,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    smooth,
)
from game.ui.widgets import offer

ARENA, OFFICE = "scenes/arena", "scenes/office"
_CARD_WIDTH, _CARD_HEIGHT = 146, 200


def draw_arena(scene: Scene, title: str, backdrop: str = ARENA) -> tuple[FRect, FRect, FRect]:
    """Returns the Make-Believer's corner, the middle, and Reality's corner."""
    canvas, area = scene.canvas, scene.layout.top
    canvas.backdrop(backdrop)
    area = inset(around(area.center, min(area.w, 2000), min(area.h, 860)), 16, 8)
    left, rest = cut_left(area, 340, 24)
    right, middle = cut_right(rest, 340, 24)
    head, middle = cut_top(middle, 70, 14)
    canvas.panel(head, theme.ORANGE)
    canvas.text(title, inset(head, 16, 4), theme.HEADING, "centre")
    return left, middle, right


def draw_corner(
    scene: Scene, box: FRect, name: str, stats: Mapping[str, int], about: Callable[[], Dossier]
) -> FRect:
    """A side's name and numbers. Returns where its figure stands."""
    canvas = scene.canvas
    sheet, above = cut_bottom(box, 76 + 50 * len(stats), 4)
    scene.offer(f"corner:{box.x > canvas.box.centerx}", sheet, None, about)
    canvas.panel(sheet)
    heading, numbers = cut_top(inset(sheet, 20, 10), 52, 2)
    canvas.text(name, heading, theme.HEADING.sized(33), "centre")
    draw_stats(canvas, numbers, stats)
    return cut_bottom(above, min(above.h, 410))[0]


def draw_hero(scene: Scene, box: FRect) -> FRect:
    """The corner of the Make-Believer whose battle it is."""
    seat = scene.world.staged.seat
    me, about = scene.world.believers[seat], partial(scene.dossiers.seat, scene.show, seat)
    courage = measures.limits(scene.show.content, me).courage
    stats = {"Courage": courage, "Truth": me.truth, "Love": me.love}
    return draw_corner(scene, box, scene.show.seats[seat].name, stats, about)


def draw_realist(scene: Scene, box: FRect) -> None:
    """Reality's corner, when no creature stands in it."""
    seat = scene.show.seats[scene.world.realist]
    about = partial(scene.dossiers.seat, scene.show, scene.world.realist)
    stats = {"Cards": len(scene.show.holding(scene.world.realist)[0])}
    face = around(draw_corner(scene, box, seat.name, stats, about).center, 300)
    portrait(scene.canvas, seat.character, face, stern=True)
    scene.canvas.picture("props/tie", tie_box(face))


def draw_laid(scene: Scene, box: FRect, cards: Sequence[Laid], slots: int) -> None:
    """A row of laid cards, and outlines for those that might follow."""
    row = around(box.center, box.w, min(box.h, _CARD_HEIGHT))
    for index, place in enumerate(
        columns(row, max(slots, len(cards)), 6 if slots > 5 else 14, _CARD_WIDTH)
    ):
        if index < len(cards):
            _draw_card(scene, cards[index], place, index, len(cards))
        else:
            scene.canvas.panel(inset(place, 6), "none", theme.DUSK, 14, 4, 0)


def _draw_card(scene: Scene, laid: Laid, box: FRect, index: int, count: int) -> None:
    canvas, show, event, calm = scene.canvas, scene.show, scene.show.event, scene.ui.calm
    stern, turn = laid.seat == scene.world.realist, 1.0
    if isinstance(event, LaidDown) and event.laid.seat == laid.seat and index == count - 1:
        box = box.move(0, 0 if calm else 24 * (1 - smooth(scene.progress * 2)))
    if isinstance(event, TurnedUp) and not calm and laid.seat != show.viewer:
        turn = clamp((scene.progress * (count + 3) - index) / 2)
    width = abs(math.cos(math.pi * turn))
    if pick := scene.menu.props.get(f"laid:{index}"):
        offer(scene.ui, pick.target(f"laid:{index}", box), glow=True)
    if not laid.card or turn < 0.5:
        back = art.picture(f"cards/back-{'rule' if stern else 'whimsy'}", canvas.size(box))
        canvas.sprite(back if width == 1 else squeezed(back, width), box.center)
        return
    face = show.trophy(laid.card) if laid.trophy else show.face(laid.card)
    if not pick:
        card = partial(scene.dossiers.card, show, laid.card)
        about = partial(dossier.of_face, face) if laid.trophy else card
        scene.offer(f"table:{laid.seat}:{index}", box, None, about)
    scene.fittings.faces.draw(face, box, turn=width)
    if scene.world.staged.laid:
        # Only its owner sees this face.
        canvas.picture("icons/lock", around((box.right - 10, box.centery - 20), 38))
