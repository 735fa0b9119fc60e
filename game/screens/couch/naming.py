"""The sheet on which a person gives their name."""

from pygame import FRect

from game.content.characters import characters
from game.core.text import fold
from game.screens.client import Client
from game.screens.overlay import Overlay
from game.screens.toys import portrait
from game.ui import theme
from game.ui.field import Field
from game.ui.focus import Target
from game.ui.geometry import around, cut_left, cut_right, cut_top
from game.ui.intents import Intent, is_pad
from game.ui.keypad import Keypad
from game.ui.text import advance
from game.ui.widgets import Ui, button

LONGEST = "Wilhelmina"
"""No name has more letters, or is wider, than this one, for which every screen leaves room."""


class Naming(Overlay):
    title = "What shall we call you?"
    size = (1120.0, 980.0)
    leave = "Cancel (Esc)"

    def __init__(self, client: Client, who: str) -> None:
        super().__init__(client)
        self._who, self._device = who, client.window.inputs.device
        self.field = Field(most=len(LONGEST))
        self.focus.id = "field"
        if is_pad(self._device):
            client.window.keypad = Keypad(self._device, "field", capital=True)
        else:
            self.size = (1120.0, 420.0)

    def refuses(self, intent: Intent) -> bool:
        """Anyone may help at the keyboard, but other pads must wait."""
        here = self._device in self.client.window.inputs.pads.devices
        return here and intent.from_pad and intent.device != self._device

    def _fault(self, name: str) -> str:
        party = self.client.party
        others = [who for who in characters() if who != self._who]
        taken = [party.name(who) for who in others] + [characters()[who].name for who in others]
        if fold(name) in map(fold, taken):
            return f"There is already a {name} here."
        if advance(name, "heading", 100) > advance(LONGEST, "heading", 100):
            return "That name is too wide for a nameplate. Try a shorter one."
        return ""

    def _agree(self) -> None:
        name = " ".join(self.field.text.split())
        if fault := self._fault(name):
            self.client.window.notify(fault, "barred")
            return
        if name:
            self.client.party.names[self._who] = name
        self.close()

    def fill(self, ui: Ui, box: FRect) -> None:
        side = 340 if is_pad(self._device) else 190
        face, row = cut_left(cut_top(box, side)[0], side, 30)
        portrait(ui.canvas, self._who, face)
        done, field = cut_right(around(row.center, row.w, 84), 220, 24)
        self.field.draw(ui, "field", field, self._agree, self.client.party.name(self._who))
        button(ui, Target("done", done, self._agree), "That's me", theme.GREEN)
