"""Two sheets for the middle of a match: who sits where, and a pad that has gone."""

from functools import partial

from pygame import FRect

from game.screens.client import Client
from game.screens.couch.party import holding
from game.screens.couch.strip import device_glyph
from game.screens.couch.usher import Usher
from game.screens.overlay import Overlay
from game.screens.toys import portrait
from game.ui import theme
from game.ui.focus import Target
from game.ui.geometry import around, columns, cut_bottom, cut_left, cut_right, inset, rows
from game.ui.glyphs import draw_glyphs
from game.ui.intents import Intent
from game.ui.widgets import Ui, button

_HOW = "Press “This is me” with the pad or keyboard that you will play on."
_SOON = "That seat changes hands once the people here have answered what is being asked."


class Seating(Overlay):
    title = "Who sits where?"
    communal = True

    def __init__(self, client: Client, usher: Usher, roll_call: bool = False) -> None:
        """In a `roll_call` the focus goes to each person in turn who has no device."""
        super().__init__(client)
        self.usher, self._roll_call = usher, roll_call
        self.size = 1400.0, 290.0 + 104 * len(usher.seats)

    def _take(self, seat: int) -> None:
        """If the device had another seat, that one is now shared."""
        self.usher = self.usher.hand_over(seat, "human", self.client.window.inputs.device)
        self.client.window.on_feedback("join")
        if self._roll_call:
            self.focus.id = ""

    def _leave(self, seat: int) -> None:
        self.usher = self.usher.hand_over(seat, "quick")

    def fill(self, ui: Ui, box: FRect) -> None:
        foot, box = cut_bottom(box, 50, 8)
        for seat, row in enumerate(rows(box, len(self.usher.seats), 16, 110)):
            self._draw_seat(ui, seat, row)
        focused = ui.focus.target
        words = _SOON if self.usher.coming else (focused and focused.hint) or _HOW
        ui.canvas.text(words, foot, theme.BODY.coloured(theme.SLATE), "centre")

    def _draw_seat(self, ui: Ui, index: int, row: FRect) -> None:
        canvas, seat, party = ui.canvas, self.usher.seats[index], self.client.party
        person = self.usher.coming.get(index, seat.skill) == "human"
        face, row = cut_left(row, row.h, 14)
        portrait(canvas, seat.character, face)
        choices, row = cut_right(row, row.w * 0.62, 10)
        name, held = columns(row, 2, 6)
        canvas.text(seat.name, name, theme.HEADING.sized(34))
        sitter = device_glyph(self.client, seat.character) if person else (None, "The AI")
        draw_glyphs(canvas, held, [sitter], theme.STRONG)
        take, share, leave = columns(around(choices.center, choices.w, min(70, row.h - 8)), 3, 18)
        rank = 5 * (self._roll_call and person and seat.character not in party.devices)
        target = Target(f"take:{index}", take, partial(self._take, index), hint=_HOW, rank=rank)
        button(ui, target, "This is me", theme.GREEN)
        if person and seat.character in party.devices:
            hint = "Any pad, or the keyboard, may then play this seat."
            press = partial(party.give, seat.character, None)
            button(
                ui, Target(f"share:{index}", share, press, hint=hint, rank=0), "Share", theme.SKY
            )
        if person:
            hint = "The AI takes over. Anyone can take the seat back later."
            target = Target(f"leave:{index}", leave, partial(self._leave, index), hint=hint, rank=0)
            button(ui, target, "Leave", theme.PINK)


class Unplugged(Overlay):
    """Reconnect, share, or hand the seat to the AI."""

    size = (1100.0, 620.0)
    leave = "Share a device (Esc)"
    communal = True

    def __init__(self, client: Client, usher: Usher, seat: int, may_leave: bool) -> None:
        super().__init__(client)
        self._usher, self._seat, self._may_leave = usher, seat, may_leave
        self._who = usher.seats[seat].character
        self.title = f"{usher.seats[seat].name}'s pad is unplugged"

    def close(self) -> None:
        self._resume(None)

    def _resume(self, device: str | None) -> None:
        self.client.party.give(self._who, device)
        self.client.pop()

    def _hand_to_ai(self) -> None:
        self.client.pop()
        self._usher.hand_over(self._seat, "quick")

    def intercept(self, intent: Intent) -> bool:
        """A press tells which pad is theirs, though several came back at once."""
        device = holding(intent.device)
        if intent.from_pad and intent.kind == "confirm" and not self.client.party.toy_of(device):
            self.client.window.on_feedback("join")
            self._resume(device)
            return True
        return False

    def fill(self, ui: Ui, box: FRect) -> None:
        canvas, inputs = ui.canvas, self.client.window.inputs
        foot, box = cut_bottom(box, 72, 14)
        picture, words = cut_left(inset(box, 20, 0), 300, 24)
        portrait(canvas, self._who, around(picture.move(-40, -30).center, 190))
        canvas.picture("glyphs/pad", around(picture.move(60, 50).center, 180), angle=12)
        spare = [device for device in inputs.pads.devices if not self.client.party.toy_of(device)]
        legend, words = cut_bottom(words, 80)
        said = "The match is paused. Plug the pad back in, or pick up a spare one."
        canvas.text("There is a pad free." if spare else said, words, theme.SCRIPT, "centre")
        if spare:
            glyph = inputs.legend(spare[-1]).glyph("confirm")
            draw_glyphs(canvas, legend, [(glyph, "on that pad carries on")], theme.HEADING)
        if self._may_leave:
            target = Target("to-ai", around(foot.center, 380, 68), self._hand_to_ai, rank=0)
            button(ui, target, "Hand over to the AI", theme.SKY)
