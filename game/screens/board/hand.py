"""The row of cards along the bottom."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.imagination.cards import GameCard
from game.screens.board import dossier
from game.screens.board.dossier import Dossier
from game.screens.board.faces import Face
from game.screens.board.scene import Scene
from game.screens.match.controls import Pick
from game.ui import theme
from game.ui.focus import Target
from game.ui.geometry import around, columns, cut_right
from game.ui.widgets import button

_WIDEST, _NARROWEST, _GAP = 156, 128, 14
_TILTS = (1.4, -1.0, 0.6, -1.5, 1.0)


class _Held(NamedTuple):
    name: str
    face: Face
    copies: int
    pick: Pick | None
    about: Callable[[], Dossier]


def _held(scene: Scene) -> list[_Held]:
    """The Rule hand while the viewer wears the tie; in a replay, nobody's."""
    show, menu, viewer = scene.show, scene.menu, scene.show.viewer
    if viewer is None:
        return []
    known, (cards, trophies) = show.content.card, show.holding(viewer)
    if menu.tray:
        cards, trophies = list(menu.tray), ()
    order = sorted(filter(None, cards), key=lambda c: (not isinstance(known[c], GameCard), c))
    picks = menu.tray or menu.cards
    held = [
        _Held(f"card:{c}", show.face(c), n, picks.get(c), partial(scene.dossiers.card, show, c))
        for c, n in Counter(order).items()
    ]
    for kind, copies in Counter(trophies).items():
        face = show.trophy(kind)
        about = partial(dossier.of_face, face)
        held.append(_Held(f"trophy:{kind}", face, copies, menu.trophies.get(kind), about))
    return held


def _draw_backs(scene: Scene, box: FRect) -> None:
    """A spectator knows how many cards a seat holds, but not which."""
    world, curtain = scene.world, scene.menu.curtain
    seat = curtain[1] if curtain else world.active
    stern, count = seat == world.realist, len(scene.show.holding(seat)[0])
    for place in columns(box, min(count, 12), _GAP, _WIDEST):
        scene.canvas.picture("cards/back-rule" if stern else "cards/back-whimsy", place)
    if curtain:
        opener = curtain[0]
        target = opener.pick.target("curtain", around(box.center, 440, 84), opener.rank)
        button(scene.ui, target, opener.label, theme.PAPER, style=theme.BUTTON.sized(34))


def card_box(scene: Scene) -> FRect:
    """The size of a card in a hand that is not crowded."""
    return columns(scene.layout.hand, 1, _GAP, _WIDEST)[0]


class Hand:
    def __init__(self) -> None:
        self.page = 0

    def _turn_page(self) -> None:
        self.page += 1

    def draw(self, scene: Scene) -> None:
        held, box = _held(scene), scene.layout.hand
        if scene.show.viewer is None:
            _draw_backs(scene, box)
        if len(held) > box.w // (_NARROWEST + _GAP):
            more, box = cut_right(box, 64, _GAP)
            room = int(box.w // (_NARROWEST + _GAP))
            target = Target("more-cards", around(more.center, 64, 110), self._turn_page, rank=1)
            target.hint = "More cards."
            button(scene.ui, target, "", theme.SKY, "right")
            # What can be played comes first, so that it is never hidden on a later page.
            held.sort(key=lambda card: not card.pick or bool(card.pick.barred))
            first = self.page % -(-len(held) // room) * room
            held = held[first : first + room]
        choosing = any(card.pick for card in held)
        places = columns(box, len(held), _GAP, _WIDEST)
        for index, (card, place) in enumerate(zip(held, places, strict=True)):
            self._draw_card(scene, card, place, _TILTS[index % len(_TILTS)], choosing)

    def _draw_card(
        self, scene: Scene, card: _Held, box: FRect, tilt: float, choosing: bool
    ) -> None:
        chosen = card.name.removeprefix("card:") == scene.menu.selection.card
        live = card.pick is not None and not card.pick.barred
        focused = scene.offer(card.name, box, card.pick, card.about, rank=2)
        dim = (choosing and not live) or (bool(scene.menu.selection.card) and not chosen)
        scene.fittings.faces.draw(card.face, box, dim, 0 if focused or live else tilt)
        if card.copies > 1:
            badge = around((box.right - 16, box.y + 58), 42)
            scene.canvas.ring(badge, theme.INK, 3, theme.YELLOW)
            scene.canvas.text(f"×{card.copies}", badge, theme.STRONG.sized(22), "centre")
