"""What is said over the table: a scene's opening, a line, a card that is proposed."""

from pygame import FRect

from game.committee import events
from game.committee.world import Card, Line, Scene
from game.screens.cards import faces
from game.screens.cards.covers import draw_cover
from game.screens.cards.felt import Felt
from game.screens.cards.frame import Frame
from game.screens.cards.words import MEANINGS, belonging, pick_verb
from game.screens.toys import portrait
from game.ui import theme
from game.ui.geometry import around, cut_left, cut_right, cut_top, inset, overshoot


def draw_opening(frame: Frame, scene: Scene) -> None:
    long = len(scene.opening) > 360
    canvas, (side, words) = frame.canvas, cut_left(frame.sheet(1040, 600 if long else 430), 200, 26)
    cover, title = cut_top(around(side.center, side.w, 270), 200, 14)
    draw_cover(canvas, frame.show.story.id, inset(cover, 6), 3)
    canvas.text(f"Scene {len(frame.world.past) + 1}", title, theme.HEADING, "centre")
    canvas.text(scene.opening, words, theme.VERSE.sized(31 if long else 37))


def draw_line(frame: Frame, felt: Felt, line: Line) -> None:
    """The card waits at the speaker's end of the sheet until the line has passed."""
    scene, sheet = frame.world.staged, frame.sheet(1030, 310, theme.WHITE)
    spot, words = (cut_right if line.side else cut_left)(sheet, 250, 22)
    card, seat = frame.world.cards[line.card], scene.seats[line.side]
    verb = pick_verb(scene, line.side, card)
    heading = f"{frame.show.names[seat]} tries to {verb} this card"
    _draw_speech(frame, seat, heading, line.text or "Said aloud, to the room.", words)
    felt.place(frame, card, around(spot.center, 244, 168))
    if line.vetoed_by is not None:
        _stamp(frame, "Veto!", spot)


def draw_proposal(frame: Frame, card: Card) -> None:
    sheet = frame.sheet(900, 240, theme.WHITE, low=True)
    spot, words = cut_left(sheet, 300, 26)
    face = faces.face_of(card, frame.world, frame.show.seats)
    faces.draw_face(frame.canvas, face, around(spot.center, 290, 198), 2)
    heading = f"{frame.show.names[card.maker]} proposes"
    about = belonging(frame.world, card) + ("" if card.of else f" {MEANINGS[card.kind]}")
    _draw_speech(frame, card.maker, heading, about, words)
    if isinstance(frame.show.event, events.Objected):
        _stamp(frame, "Objection!", spot)


def _draw_speech(frame: Frame, seat: int, heading: str, text: str, box: FRect) -> None:
    top, under = cut_top(box, 64, 4)
    face, name = cut_left(top, 64, 12)
    portrait(frame.canvas, frame.toy(seat), face)
    frame.canvas.text(heading, name, theme.BUTTON)
    frame.canvas.text(
        text, under, theme.VERSE.sized(37 if len(text) < box.w * box.h / 1300 else 30)
    )


def _stamp(frame: Frame, word: str, over: FRect) -> None:
    canvas, rise = frame.canvas, 60 * (1 - overshoot(frame.show.progress * 6))
    box = around((over.centerx, over.bottom - 26 + rise), over.w, 84)
    canvas.lift()
    canvas.panel(box, theme.RED, radius=14, line=4)
    hand, words = cut_left(inset(box, 10, 6), 64, 4)
    canvas.picture("committee/veto", around(hand.center, 64))
    canvas.text(word, words, theme.HEADING.coloured(theme.WHITE), "centre")
