"""The cards on the table. Each glides to wherever it is asked to lie."""

from collections import defaultdict
from functools import partial
from typing import NamedTuple

from pygame import FRect, Surface

from game.committee.world import Card
from game.screens.cards import faces, tug
from game.screens.cards.frame import Frame
from game.screens.cards.groups import groups
from game.screens.cards.room import MAT, STITCH, draw_room
from game.screens.cards.spread import LABEL_HEIGHT, Mat, Page, spread
from game.screens.cards.threads import Thread, draw_pins, draw_thread, strung
from game.screens.cards.words import summary
from game.ui import art, theme
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.geometry import Point, around, between, cut_top, inset, smooth
from game.ui.still import Still

_GLIDE_SECONDS = 0.45
_ZOOMED = (276, 190)


class _Glide(NamedTuple):
    start: Point
    end: Point
    began: float

    def at(self, time: float) -> Point:
        share = smooth((time - self.began) / _GLIDE_SECONDS)
        return self.end if share == 1 else between(self.start, self.end, share)


class _Laid(NamedTuple):
    card: Card
    box: FRect
    dim: bool = False
    glow: bool = False


class Felt:
    def __init__(self) -> None:
        self.page = 0
        self.pages: list[Page] = []
        self._glides: dict[int, _Glide] = {}
        self._boxes: dict[int, FRect] = {}
        """Where the cards in sight belong, this frame."""
        self._still, self._cloth = Still(), Still()
        self._cards: defaultdict[int, Still] = defaultdict(Still)
        self._before = self._now = 0.0

    def turn(self, step: int = 1) -> None:
        self.page = (self.page + step) % max(1, len(self.pages))

    def spot(self, card: int) -> Point | None:
        return self._glides[card].at(self._now) if card in self._glides else None

    def draw(self, frame: Frame, aloft: int | None, covered: bool) -> None:
        """The card `aloft` is left for a sheet to `place`."""
        self._before, self._now = self._now or frame.ui.time, frame.ui.time
        sides = tug.slots(frame)
        page = self._open_page(frame, sides)
        self._boxes = {card: box for card, box in (page.slots | sides).items() if card != aloft}
        resting: list[_Laid] = []
        moving: list[_Laid] = []
        for card_id, box in self._boxes.items():
            card = frame.world.cards[card_id]
            target = _offer(frame, card, box)
            dim = card_id not in sides and (covered or bool(target.barred))
            laid = _Laid(card, box, dim, target.live and bool(frame.menu.prompt))
            (resting if self._send(frame, card, box) == box.center else moving).append(laid)
        gaps = [box for card, box in page.slots.items() if card in sides or card == aloft]
        cards, scene = list(frame.world.cards.values()), frame.world.scene
        key = cards, resting, gaps, page.mats, scene and scene.seats
        paint = partial(self._paint, frame, page, gaps, resting)
        self._still.draw(frame.canvas, frame.layout.lower, key, paint)
        for laid in moving:
            self._draw_card(frame, laid)

    def _open_page(self, frame: Frame, sides: dict[int, FRect]) -> Page:
        """It turns by itself to a card that something has happened to."""
        show = frame.show
        self.pages = spread(
            groups(show.world, show.seats), frame.open_felt, frame.canvas.text_scale
        )
        if show.touched not in sides:
            holding = (n for n, page in enumerate(self.pages) if show.touched in page.slots)
            self.page = next(holding, self.page)
        self.page, show.touched = min(self.page, len(self.pages) - 1), None
        return self.pages[self.page]

    def _send(self, frame: Frame, card: Card, box: FRect) -> Point:
        """Where the card is now, on its way to the box. A new one comes from its maker."""
        glide = self._glides.get(card.id)
        if glide is None or glide.end != box.center:
            maker = frame.layout.face(card.maker, len(frame.show.seats)).center
            start = box.center if frame.ui.calm else glide.at(self._before) if glide else maker
            glide = self._glides[card.id] = _Glide(start, box.center, self._before)
        return glide.at(self._now)

    def _paint(self, frame: Frame, page: Page, gaps: list[FRect], resting: list[_Laid]) -> None:
        """A bead changes one card, so the others and the cloth are each kept as they were."""
        canvas, world, area = frame.canvas, frame.world, frame.layout.lower
        boxes = {card.id: box for card, box, _, _ in resting if page.slots.get(card.id) == box}
        threads = strung(world.of_kind("relationship"), boxes)
        key = page.mats, gaps, threads, world.scene and world.scene.seats
        self._cloth.draw(canvas, area, key, partial(_draw_cloth, frame, page.mats, gaps, threads))
        for laid in resting:
            look = laid, faces.whose(world, laid.card.of)
            self._cards[laid.card.id].draw(
                canvas, area, look, partial(self._draw_card, frame, laid)
            )
        draw_pins(canvas, threads)

    def place(self, frame: Frame, card: Card, box: FRect) -> None:
        self._send(frame, card, box)
        self._draw_card(frame, _Laid(card, box))

    def _draw_card(self, frame: Frame, laid: _Laid) -> None:
        card, box, dim, glow = laid
        canvas, face = frame.canvas, faces.face_of(card, frame.world, frame.show.seats)
        spot = self._glides[card.id].at(self._now)
        tilt = faces.tilt_of(card, box.size)
        if glow:
            canvas.sprite(_halo(canvas, box, tilt), spot)
        if spot == box.center:
            faces.draw_face(canvas, face, box, tilt, dim)
        else:
            canvas.sprite(faces.sprite(canvas, face, box.size, tilt, dim), spot)

    def _draw_tags(self, frame: Frame) -> None:
        frame.canvas.lift()
        for card, word in frame.menu.tags.items():
            if card in self._boxes and self.spot(card) == self._boxes[card].center:
                _draw_tag(frame.canvas, word, self._boxes[card])

    def draw_focus(self, frame: Frame) -> None:
        """The focused card, picked up to be read, and a yellow line round those tied to it."""
        focused, canvas, world = frame.focused, frame.canvas, frame.world
        if focused is None or focused not in self._boxes or not frame.ui.focus.target:
            self._draw_tags(frame)
            return
        box, spot = self._boxes[focused], self._glides[focused].at(self._now)
        for other, place in self._boxes.items():
            if focused in world.cards[other].of or other in world.cards[focused].of:
                canvas.panel(inset(place, -6), "none", theme.YELLOW, 12, 5, 0)
        self._draw_tags(frame)
        sides = (tug.room_for_cards(side) for side in frame.layout.sides if world.scene)
        room = next((side for side in sides if side.collidepoint(box.center)), frame.open_felt)
        size = max(_ZOOMED[0], round(box.w * 1.1)), max(_ZOOMED[1], round(box.h * 1.1))
        lifted = around(spot, *size).clamp(inset(room, 6))
        canvas.lift()
        canvas.panel(inset(lifted, -9).move(0, -2), theme.WHITE, theme.INK, 16, 4, 9)
        faces.draw_face(
            canvas, faces.face_of(world.cards[focused], world, frame.show.seats), lifted
        )


def _offer(frame: Frame, card: Card, box: FRect) -> Target:
    menu, name = frame.menu, f"card:{card.id}"
    pick = menu.cards.get(card.id)
    target = pick.target(name, box, 5 + (card.id == menu.first)) if pick else Target(name, box)
    target.inspect = partial(frame.inspect, card)
    if frame.ui.focus.add(target) and not target.hint:
        target.hint = summary(frame.world, card, frame.show.names)
    return target


def _halo(canvas: Canvas, box: FRect, tilt: float) -> Surface:
    def make() -> Surface:
        return faces.tilted(art.plate(size, theme.GLOW, theme.GLOW, 1, canvas.px(11), 0), tilt)

    size = canvas.size(inset(box, -5, -4) if faces.is_roomy(box.size) else inset(box, -3.5, -3))
    return art.cached(("halo", size, tilt), make)


def _draw_tag(canvas: Canvas, word: str, card: FRect) -> None:
    box = around((card.centerx, card.bottom - 1), 78, 24)
    canvas.panel(box, theme.ORANGE, radius=11, line=2, drop=0)
    canvas.text(word, box, theme.LABEL, "centre")


def _draw_cloth(frame: Frame, mats: list[Mat], gaps: list[FRect], threads: list[Thread]) -> None:
    """All that lies under the cards."""
    canvas = frame.canvas
    draw_room(canvas, frame.layout.table)
    tug.draw_mats(frame)
    for mat in mats:
        _draw_mat(canvas, mat)
    for box in gaps:
        canvas.panel(inset(box, 4), MAT, STITCH, 8, 2, 0)
    for thread in threads:
        draw_thread(canvas, *thread)


def _draw_mat(canvas: Canvas, mat: Mat) -> None:
    canvas.panel(mat.box, MAT, mat.group.colour, 14, 3, 0)
    label, _ = cut_top(inset(mat.box, 14, 1), LABEL_HEIGHT - 5)
    canvas.text(mat.group.label, label, theme.LABEL.sized(23).coloured(theme.PAPER))
