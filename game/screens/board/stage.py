"""The performance screen: the place, the Game, the Rules, and the piece as it grows."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.content.pictures import picture_of
from game.core.improv import Verdict
from game.core.text import shortened
from game.imagination.cards import GameCard
from game.imagination.events.battle import BattleBegan, Settled
from game.imagination.world import Battle
from game.screens.board.cast import FOOTLIGHTS, draw_face_off, draw_line_up
from game.screens.board.checklist import draw_checklist
from game.screens.board.handwriting import ink, squeeze
from game.screens.board.scene import Scene
from game.screens.board.show import Show
from game.screens.toys import portrait
from game.ui import art, theme
from game.ui.canvas import Canvas
from game.ui.geometry import (
    around,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    overshoot,
)
from game.ui.widgets import Paragraph, Scroller

BACKDROP = "scenes/theatre"

_MARGIN, _GAP = 62, 14
# A short piece is written large.
_SCRIPT_SIZES = (56, 48, 41)
_LEAST_ROOM, _LONGEST_ABOUT = 300, 170
# The score that earns each star. A piece that passes has at least 50.
_STARS = (0, 60, 70, 80, 92)


def on_stage(show: Show) -> bool:
    """A battle is announced on the map, and one lost for want of a Game never leaves it."""
    event = show.event
    forfeit = isinstance(event, Settled) and event.by == "forfeit"
    return show.world.battle is not None and not forfeit and not isinstance(event, BattleBegan)


def has_verdict(show: Show) -> bool:
    """The verdict takes the place of the hand, which has no more to do in this battle."""
    return show.world.staged.verdict is not None or show.won is not None


class StagePlan(NamedTuple):
    place: FRect
    wings: FRect
    billing: FRect
    page: FRect
    checklist: FRect


def stage_plan(scene: Scene) -> StagePlan:
    area = scene.layout.top
    area = around(area.center, min(area.w, 2100), min(area.h, 1000))
    left, rest = cut_left(inset(area, 22, 10), 380, 20)
    checklist, middle = cut_right(rest, 440, 20)
    wings, place = cut_bottom(left, 170, 8)
    billing, page = cut_top(middle, 124 + 110 * (scene.canvas.text_scale - 1), 14)
    return StagePlan(place, wings, billing, page, checklist)


def _mark(character: str, stern: bool, canvas: Canvas, box: FRect) -> None:
    portrait(canvas, character, box, stern)


def _script(scene: Scene, battle: Battle) -> list[Paragraph]:
    """Everything said so far, each line beside its speaker."""
    show, piece, cast = scene.show, battle.piece, battle.performers

    def line(seat: int, text: str, style: theme.Style = theme.SCRIPT) -> Paragraph:
        stern = seat == show.world.realist
        return Paragraph(text or "…", style, partial(_mark, show.seats[seat].character, stern))

    lines = []
    if piece.spelling:
        letters = scene.canvas.censor(piece.spelling).upper()
        lines.append(line(cast[0], " - ".join(letters), theme.STRONG.sized(36)))
    if battle.prompt and battle.prompt.unit == "word" and piece.parts:
        lines.append(line(cast[(len(piece.parts) - 1) % len(cast)], " ".join(piece.parts)))
    else:
        lines += [line(cast[index % len(cast)], part) for index, part in enumerate(piece.parts)]
    if battle.spoken:
        lines.append(line(cast[0], "Performed aloud.\nTake a bow!", theme.HEADING))
    for index, question in enumerate(piece.questions):
        lines.append(line(show.world.realist, question, theme.SCRIPT.coloured(theme.DARK_RED)))
        if index < len(piece.answers):
            lines.append(line(cast[index % len(cast)], piece.answers[index]))
    return lines


def _height(canvas: Canvas, lines: list[Paragraph], width: float) -> float:
    blocks = (canvas.flow(line.text, width - _MARGIN - _GAP, line.style) for line in lines)
    return sum(block.height / canvas.unit + _GAP for block in blocks)


def _enlarged(canvas: Canvas, lines: list[Paragraph], box: FRect) -> list[Paragraph]:
    for size in _SCRIPT_SIZES:
        larger = [line._replace(style=line.style.sized(size)) for line in lines]
        if _height(canvas, larger, box.w) <= box.h:
            return larger
    return lines


class Stage:
    def __init__(self) -> None:
        self.scroller = Scroller()

    def draw(self, scene: Scene, live: Verdict | None, writing: float, hide_word: bool) -> FRect:
        """`live` is the judge's reading of a draft. Returns `writing` units of room for it."""
        canvas, battle, plan = scene.canvas, scene.world.staged, stage_plan(scene)
        canvas.backdrop(BACKDROP)
        draw_place(scene, battle.space, plan.place)
        draw_checklist(scene, battle, plan.checklist, battle.verdict or live)
        _draw_billing(scene, battle, plan.billing, hide_word)
        if has_verdict(scene.show):
            draw_verdict(scene, battle.verdict, scene.layout.hand)
        if not (lines := _script(scene, battle)) and not writing:
            draw_face_off(scene, battle, plan.page, plan.wings)
            return plan.page
        page = inset(_draw_page(scene, battle, plan, lines, writing), 18, 16)
        room, page = cut_bottom(page, min(writing, page.h - 60) if lines else page.h, 10)
        if lines:
            lines = lines if writing else _enlarged(canvas, lines, page)
            spare = max(0.0, page.h - _height(canvas, lines, page.w))
            self.scroller.draw(canvas, cut_top(page, spare / 2)[1], lines, _MARGIN, _GAP)
        return room


def _draw_page(
    scene: Scene, battle: Battle, plan: StagePlan, lines: list[Paragraph], writing: float
) -> FRect:
    """A speech bubble over the performers' heads. A long piece sends them to the wings."""
    canvas, (floor, bubble) = scene.canvas, cut_bottom(plan.page, FOOTLIGHTS, 6)
    wanted = _height(canvas, lines, bubble.w - 36) + writing + 32
    if max(wanted, _LEAST_ROOM * bool(writing)) > bubble.h:
        draw_line_up(scene, battle, plan.wings)
        canvas.panel(plan.page)
        return plan.page
    spots, beat = draw_line_up(scene, battle, floor), scene.show.beat
    canvas.panel(bubble, radius=30)
    first = next(iter(spots.values()))
    speaker = spots.get(beat.caption.seat, first) if beat and beat.caption.seat else first
    canvas.picture("props/tail", FRect(speaker.right - 44, bubble.bottom - 9, 60, 48))
    return bubble


def draw_place(scene: Scene, where: str, box: FRect) -> None:
    canvas, space = scene.canvas, scene.show.content.board.named[where]
    canvas.panel(box)
    picture, rest = cut_top(inset(box, 16), box.h * (0.5 - 0.3 * (canvas.text_scale - 1)), 4)
    disc = around(picture.center, min(picture.size))
    scene.offer("place", disc, None, partial(scene.dossiers.space, scene.show, space.name), True)
    canvas.medallion(picture_of(space), disc, theme.RINGS[space.ring])
    about = shortened(space.about, _LONGEST_ABOUT), theme.BODY.sized(29)
    canvas.stack([(space.name, theme.HEADING.sized(35)), about], rest, "centre")


def _draw_billing(scene: Scene, battle: Battle, box: FRect, hide_word: bool) -> None:
    canvas, prompt = scene.canvas, battle.prompt
    canvas.panel(box, theme.ORANGE)
    box = inset(box, 14, 6)
    if prompt is None:
        occasion = "Bring Back Faith" if battle.creature is None else "Whimsy Battle"
        canvas.text(occasion, box, theme.BANNER.coloured(theme.WHITE), "centre")
        return
    card = scene.show.content.card_of(GameCard, battle.card)
    picture, box = cut_left(box, 140, 12)
    scene.offer("game", picture, None, partial(scene.dossiers.card, scene.show, card.id))
    canvas.picture(f"cards/{card.art or card.id}", picture)
    title, task = cut_top(box, box.h * 0.42)
    word = f": {'? ' * 3 if hide_word else prompt.word.upper()}" if prompt.word else ""
    name = ink(54).coloured(theme.INK) if card.own else theme.HEADING.sized(38)
    squeeze(canvas, card.name + word, title, name, "left")
    words = card.group if prompt.performers > 1 else card.text
    squeeze(canvas, words, task, theme.STRONG.sized(26), "left")


def draw_verdict(scene: Scene, verdict: Verdict | None, box: FRect) -> None:
    canvas, final = scene.canvas, scene.show.won is not None
    passed = scene.show.won if final else verdict and verdict.satisfied
    colour = theme.GREEN if passed else theme.RED
    canvas.panel(box, art.blend(colour, theme.WHITE, 0.55 if final else 0.85))
    head, notes = cut_top(inset(box, 16, 6), 52)
    icon, head = cut_left(head, 46, 10)
    stars, head = cut_right(head, 190)
    canvas.picture(
        f"icons/{'tick' if passed else 'cross'}", icon, zoom=overshoot(scene.progress * 6)
    )
    words = ("Satisfied!" if passed else "Not satisfied") if final else "The judge's notes"
    words = f"Overruled: {words.lower()}" if final and scene.world.staged.overruled else words
    canvas.text(words, head, theme.HEADING.sized(36))
    if verdict:
        for index, spot in enumerate(columns(stars, 5) if verdict.satisfied else ()):
            canvas.picture("icons/star", spot, grey=verdict.score < _STARS[index])
        canvas.text(" ".join(verdict.notes), notes, theme.BODY.sized(29), valign="top")
