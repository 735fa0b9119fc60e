"""The strip along the bottom where everyone answers at once, a nameplate each."""

from pygame import FRect

from game.core.seats import Seat
from game.screens.client import Client
from game.screens.match.controls import draw_clock
from game.screens.toys import portrait, toy
from game.ui import art, theme
from game.ui.canvas import Canvas
from game.ui.geometry import around, cut_left, cut_top, inset
from game.ui.glyphs import Glyph, draw_glyphs
from game.ui.intents import Intent, is_pad
from game.ui.widgets import Ui

# Someone tapping through the last moves must not also answer what comes next.
GUARD_SECONDS = 0.35


class Together:
    """A question put to several people at once. It takes the place of the game's own controls."""

    def intercept(self, intent: Intent) -> bool:
        raise NotImplementedError

    def draw(self, ui: Ui, box: FRect) -> None:
        raise NotImplementedError


def draw_strip(ui: Ui, box: FRect, picture: str, question: str, left: float | None) -> FRect:
    """Returns the room for the nameplates."""
    canvas = ui.canvas
    ui.focus.begin()
    canvas.lift()
    canvas.panel(box, theme.NIGHT, theme.INK, radius=26, line=4, drop=0)
    head, row = cut_top(inset(box, 18, 14), 76, 16)
    canvas.panel(head, theme.YELLOW)
    spot, head = cut_left(inset(head, 12, 4), 64, 14)
    canvas.picture(picture, spot)
    if left is not None:
        head = draw_clock(ui, head, left)
    canvas.text(question, head, theme.STRONG.sized(34))
    return around(row.center, row.w, min(row.h - 6, 190))


def draw_nameplate(
    canvas: Canvas, seat: Seat, box: FRect, glyph: Glyph | None, words: str, lit: bool
) -> None:
    colour = toy(seat.character).colour
    canvas.panel(box, art.blend(colour, theme.WHITE, 0.45) if lit else theme.MIST, radius=22)
    inside = inset(box, 10, 8)
    top, foot = cut_top(inside, inside.h * 0.56, 2)
    face, name = cut_left(top, min(top.h, top.w * 0.3), 6)
    portrait(canvas, seat.character, around(face.center, face.w), faded=not lit)
    canvas.text(seat.name, name, theme.BUTTON.sized(min(32, name.w / 6)), "centre")
    draw_glyphs(canvas, foot, [(glyph, words)], theme.BUTTON.sized(min(28, foot.w / 8.5)))


def device_glyph(client: Client, who: str) -> tuple[Glyph, str]:
    """What a person plays with, in a picture and a word."""
    device, pads = client.party.devices.get(who), client.window.inputs.pads.devices
    if device is None:
        return Glyph("icons/group"), "Shares"
    if is_pad(device):
        return Glyph("pad"), f"Pad {pads.index(device) + 1}" if device in pads else "Unplugged"
    return Glyph("icons/keyboard"), "Keyboard"
