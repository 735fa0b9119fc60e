"""Card faces, drawn once and kept."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

import pygame
from pygame import FRect, Surface

from game.imagination import cards
from game.imagination.cards import AnyCard
from game.imagination.conditions import in_words
from game.imagination.mode import CreatureKind
from game.screens.board.handwriting import ink, squeeze
from game.screens.board.words import card_kind
from game.ui import art, theme
from game.ui.canvas import Canvas, Written
from game.ui.geometry import around, cut_bottom, cut_top, inset

LARGE = (400.0, 560.0)
_ROOM_FOR_CONDITIONS = 200
_SHADE = (206, 204, 220)

_COLOURS: dict[type, str] = {
    cards.GameCard: theme.ORANGE,
    cards.Equipment: theme.TEAL,
    cards.Item: "#b195f0",
    cards.Memory: theme.PINK,
    cards.RuleCard: "#aab0bf",
    cards.UsableRule: "#e08488",
    cards.FallEvent: "#aab0bf",
    cards.KindEvent: theme.YELLOW,
}


class Face(NamedTuple):
    name: str
    kind: str
    text: str
    picture: str
    colour: str
    points: int = 0
    handwritten: bool = False
    asks: str = ""
    """The conditions that the judge checks."""


def card_face(card: AnyCard) -> Face:
    folder = "spaces" if isinstance(card, cards.FallEvent) else "cards"
    picture = f"{folder}/{card.art or card.id}"
    points = card.points if cards.deck_of(card) == "whimsy" else 0
    text = card.text + (" Costs three more cards." if isinstance(card, cards.UsableRule) else "")
    if isinstance(card, cards.FallEvent):
        text = f"{text}\n{card.land} Falls."
    asked = card.conditions if isinstance(card, cards.GameCard | cards.RuleCard) else ()
    asks = " · ".join("The table judges" if one.rule == "table" else in_words(one) for one in asked)
    colour = _COLOURS[type(card)]
    return Face(card.name, card_kind(card), text, picture, colour, points, card.own, asks)


def trophy_face(kind_id: str, kind: CreatureKind) -> Face:
    text = "Carry it to the Heart and Bolster, to raise Faith by one."
    return Face(kind.name, "Trophy", text, f"creatures/{kind_id}", theme.YELLOW)


class Faces:
    """Kept for one canvas, and so for one size and text scale."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas, self._owner = canvas, object()
        self._written: WeakKeyDictionary[Surface, list[Written]] = WeakKeyDictionary()

    def draw(
        self, face: Face, box: FRect, dim: bool = False, tilt: float = 0, turn: float = 1
    ) -> None:
        """`turn` squeezes the card's width, for a flip."""
        sprite, written = self.prepare(face, box, dim, tilt)
        if turn < 1:
            self._canvas.sprite(squeezed(sprite, turn), box.center)
        else:
            self._canvas.sprite(sprite, box.center)
            self._canvas.adopt(written, self._canvas.rect(box))

    def prepare(
        self, face: Face, box: FRect, dim: bool = False, tilt: float = 0
    ) -> tuple[Surface, list[Written]]:
        def make() -> Surface:
            sprite, written = self.prepare(face, box) if dim or tilt else self._paint(face, box)
            if dim:
                sprite = sprite.copy()
                sprite.fill(_SHADE, special_flags=pygame.BLEND_RGB_MULT)
            sprite = pygame.transform.rotozoom(sprite, tilt, 1) if tilt else sprite
            self._written[sprite] = written
            return sprite

        sprite = art.cached((self._owner, face, self._canvas.size(box), dim, tilt), make)
        return sprite, self._written[sprite]

    def _paint(self, face: Face, box: FRect) -> tuple[Surface, list[Written]]:
        canvas = self._canvas.scratch(box.w, box.h)
        card, large = FRect(0, 0, box.w, box.h - 5), box.h > 300
        size = 1.7 if large else 1.0
        canvas.panel(card, face.colour, radius=14 * size, drop=4)
        head, rest = cut_top(inset(card, 6 * size, 4 * size), 29 * size)
        body = inset(rest, 0, 1)
        canvas.panel(body, theme.WHITE, theme.INK, 9 * size, 2, 0)
        share = 0.43 if large else 0.5 if len(face.name) > 18 else 0.62
        if face.handwritten:
            share = 0.26 if large else 0.42
        picture, words = cut_top(inset(body, 4 * size), body.h * share)
        tint = theme.WHITE if face.handwritten else art.blend(face.colour, theme.WHITE, 0.75)
        canvas.panel(picture, tint, tint, 6 * size, 1, 0)
        if face.picture.startswith("spaces/"):
            canvas.medallion(face.picture, around(picture.center, picture.h - 10), theme.GREY)
        else:
            canvas.picture(face.picture, picture)
        if face.points:
            gem = FRect(head.x - 2, head.y, head.h, head.h)
            canvas.ring(gem, theme.INK, 2 * size, "#cfe9ff")
            canvas.text(str(face.points), gem, theme.BUTTON.sized(20 * size), "centre")
            head = FRect(gem.right, head.y, head.right - gem.right, head.h)
        canvas.text(face.kind, head, theme.BUTTON.sized(19 * size), "centre")
        if face.handwritten:
            _write(canvas, face, words, large)
        elif large:
            name, text = cut_top(words, 84)
            canvas.text(face.name, name, theme.HEADING.sized(34), "centre")
            canvas.text(face.text, inset(text, 8, 0), theme.BODY.sized(28), "centre")
        else:
            canvas.text(face.name, words, theme.LABEL.sized(22), "centre")
        return canvas.surface, canvas.written


def _write(canvas: Canvas, face: Face, box: FRect, large: bool) -> None:
    """A player's own card. Only the full-sized one has room for its conditions."""
    if not large:
        squeeze(canvas, face.name, box, ink(34))
        return
    name, box = cut_top(box, max(76, box.h * 0.28), 4)
    squeeze(canvas, face.name, name, ink(52))
    canvas.fill(FRect(box.x, box.y - 4, box.w, 2), theme.PINK)
    if face.asks and box.h > _ROOM_FOR_CONDITIONS:
        asks, box = cut_bottom(box, box.h * 0.42, 4)
        canvas.fill(FRect(asks.x, asks.y - 3, asks.w, 2), theme.SKY)
        squeeze(canvas, face.asks, asks, theme.BODY)
    squeeze(canvas, face.text, box, ink(36))


def squeezed(sprite: Surface, share: float) -> Surface:
    return pygame.transform.scale(sprite, (max(1, round(sprite.width * share)), sprite.height))
