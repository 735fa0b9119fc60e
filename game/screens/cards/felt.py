"""The cards on the table. Each glides to wherever it is asked to lie."""

import math
from functools import partial
from itertools import pairwise

import pygame
from pygame import FRect

from game.committee.world import Card
from game.screens.cards import faces
from game.screens.cards.frame import Frame
from game.screens.cards.groups import groups
from game.screens.cards.room import MAT, STITCH, THREAD
from game.screens.cards.spread import LABEL_HEIGHT, Mat, Page, spread
from game.screens.cards.words import summary
from game.ui import art, theme
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.geometry import Point, around, between, cut_top, inset

_GLIDE = 11
_ZOOMED = (260, 180)
_THREAD_STEPS = 14


class Felt:
    def __init__(self) -> None:
        self.page = 0
        self.pages: list[Page] = []
        self._spots: dict[int, Point] = {}
        self._boxes: dict[int, FRect] = {}
        """Where the cards in sight belong, this frame."""
        self._time = self._glide = 0.0

    def turn(self, step: int = 1) -> None:
        self.page = (self.page + step) % max(1, len(self.pages))

    def spot(self, card: int) -> Point | None:
        return self._spots.get(card)

    def draw(self, frame: Frame, sides: dict[int, FRect], aloft: int | None, covered: bool) -> None:
        """`sides` holds the scene's cards. The card `aloft` is left for a sheet to `place`."""
        now, show = frame.ui.time, frame.show
        self._glide, self._time = 1 - math.exp(_GLIDE * (self._time - now)), now
        self.pages = spread(groups(show), frame.open_felt)
        if show.touched not in sides:
            holding = (n for n, page in enumerate(self.pages) if show.touched in page.slots)
            self.page = next(holding, self.page)
        self.page, show.touched = min(self.page, len(self.pages) - 1), None
        page = self.pages[self.page]
        for mat in page.mats:
            _draw_mat(frame.canvas, mat)
        for card, box in page.slots.items():
            if card in sides or card == aloft:
                frame.canvas.panel(inset(box, 4), MAT, STITCH, 8, 2, 0)
        self._boxes = {card: box for card, box in (page.slots | sides).items() if card != aloft}
        pinned: set[int] = set()
        for relationship in frame.world.of_kind("relationship"):
            pinned.update(self._draw_threads(frame.canvas, relationship))
        for card, box in self._boxes.items():
            target = self._offer(frame, frame.world.cards[card], box)
            dim = card not in sides and (covered or bool(target.barred))
            glow = target.live and bool(frame.menu.prompt)
            self.place(frame, frame.world.cards[card], box, dim, glow)
        for end in pinned:
            frame.canvas.picture("committee/pin", around(self._pin(end), 17))

    def _offer(self, frame: Frame, card: Card, box: FRect) -> Target:
        menu, name = frame.menu, f"card:{card.id}"
        pick = menu.cards.get(card.id)
        target = pick.target(name, box, 5 + (card.id == menu.first)) if pick else Target(name, box)
        target.inspect = partial(frame.inspect, card)
        if frame.ui.focus.add(target) and not target.hint:
            target.hint = summary(frame.world, card, frame.show.names)
        return target

    def place(
        self, frame: Frame, card: Card, box: FRect, dim: bool = False, glow: bool = False
    ) -> None:
        canvas, face = frame.canvas, faces.face_of(card, frame.world, frame.show.seats)
        hand = frame.layout.face(card.maker, len(frame.show.seats)).center
        spot = between(self._spots.get(card.id, hand), box.center, self._glide)
        resting = math.dist(spot, box.center) < 1.5
        self._spots[card.id] = spot = box.center if resting else spot
        tilt = _tilt(card, box)
        if glow:
            canvas.sprite(_halo(canvas, box, tilt), spot)
        if resting:
            faces.draw_face(canvas, face, box, tilt, dim)
        else:
            canvas.sprite(faces.sprite(canvas, face, box.size, tilt, dim), spot)

    def draw_focus(self, frame: Frame) -> None:
        """The focused card, picked up to be read, with its threads pulled clear of the rest."""
        focused, canvas = frame.focused, frame.canvas
        if focused is None or focused not in self._boxes or not frame.ui.focus.target:
            return
        card, box = frame.world.cards[focused], self._boxes[focused]
        for other in frame.world.cards.values():
            if focused in (other.id, *other.of):
                for end in self._draw_threads(canvas, other, None if other is card else focused):
                    canvas.picture("committee/pin", around(self._pin(end), 24))
        size = _ZOOMED if box.w < faces.ROOMY else (round(box.w * 1.07), round(box.h * 1.07))
        lifted = around(self._spots[focused], *size).clamp(inset(frame.layout.table, 8))
        canvas.lift()
        canvas.panel(inset(lifted, -9).move(0, -2), theme.WHITE, theme.INK, 16, 4, 9)
        faces.draw_face(canvas, faces.face_of(card, frame.world, frame.show.seats), lifted)

    def _draw_threads(self, canvas: Canvas, card: Card, only: int | None = None) -> list[int]:
        """Returns the cards that the threads join."""
        joined: list[int] = []
        colour = THREAD if card.kind == "relationship" else theme.CARDBOARD
        for other in card.of:
            if card.id in self._boxes and other in self._boxes and only in (None, other):
                _draw_thread(canvas, self._pin(card.id), self._pin(other), colour)
                joined += card.id, other
        return joined

    def _pin(self, card: int) -> Point:
        box = self._boxes[card]
        x, y = self._spots.get(card, box.center)
        return x + box.w * 0.2, y - box.h / 2 - 1


def _tilt(card: Card, box: FRect) -> float:
    return (card.id * 5 % 7 - 3) * (0.6 if box.w >= faces.ROOMY else 0.3)


def _halo(canvas: Canvas, box: FRect, tilt: float) -> pygame.Surface:
    def make() -> pygame.Surface:
        plate = art.plate(size, theme.GLOW, theme.GLOW, 1, canvas.px(11), 0)
        return faces.tilted(plate, tilt)

    size = canvas.size(inset(box, -5, -4) if box.w >= faces.ROOMY else inset(box, -3.5, -3))
    return art.cached(("halo", size, tilt), make)


def _draw_mat(canvas: Canvas, mat: Mat) -> None:
    canvas.panel(mat.box, MAT, mat.group.colour, 14, 3, 0)
    label, _ = cut_top(inset(mat.box, 14, 1), LABEL_HEIGHT - 5)
    canvas.text(mat.group.label, label, theme.LABEL.sized(23).coloured(theme.PAPER))


def _draw_thread(canvas: Canvas, start: Point, end: Point, colour: str) -> None:
    """It bows upward, so that it shows even between cards in one row."""
    bow, points = min(46.0, 8 + math.dist(start, end) / 14), []
    for step in range(_THREAD_STEPS + 1):
        share = step / _THREAD_STEPS
        x, y = between(start, end, share)
        points.append((x * canvas.unit, (y - 4 * bow * share * (1 - share)) * canvas.unit))
    width = max(2, canvas.px(4.2))
    pygame.draw.lines(canvas.surface, theme.INK, False, [(x, y + 1.5) for x, y in points], width)
    for one, other in pairwise(points):
        pygame.draw.aaline(canvas.surface, colour, one, other, width)
