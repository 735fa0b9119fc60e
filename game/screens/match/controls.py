"""Things to press, and the bar that says what to do."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import FRect

from game.ui import theme
from game.ui.focus import Target
from game.ui.geometry import cut_left, cut_right, cut_top
from game.ui.widgets import Ui, button

_TOOL_ICONS = {"back": "pause", "outline": "book", "hint": "question"}


class Pick(NamedTuple):
    press: Callable[[], object]
    barred: str = ""
    hint: str = ""

    def target(self, name: str, box: FRect, rank: int = 3) -> Target:
        return Target(name, box, self.press, self.barred, self.hint, rank=rank)


class Button(NamedTuple):
    """The highest `rank` on screen takes the focus; 0 never does."""

    label: str
    pick: Pick
    colour: str = theme.ORANGE
    icon: str = ""
    rank: int = 4
    low: bool = False
    """Kept at the far end, so that declining is always in one place and never hit by accident."""


@dataclass
class Choices:
    """With no `prompt`, nobody is being asked, and the bar shows the log's last line."""

    prompt: str = ""
    buttons: list[Button] = field(default_factory=list)


Tools = Mapping[str, tuple[str, Pick]]
"""Labels and picks, by the intent that is their shortcut."""


def draw_buttons(
    ui: Ui, places: Sequence[FRect], buttons: Sequence[Button], size: float = 31
) -> None:
    free = list(places)
    for each in buttons:
        target = each.pick.target(f"button:{each.label}", free.pop(-each.low), each.rank)
        button(ui, target, each.label, each.colour, each.icon, theme.BUTTON.sized(size))


def draw_tools(ui: Ui, places: Sequence[FRect], tools: Tools) -> None:
    for (name, (label, pick)), box in zip(tools.items(), places, strict=False):
        icon = _TOOL_ICONS.get(name, name)
        target, shortcut = pick.target(name, box, 0), "menu" if name == "back" else name
        button(ui, target, label, theme.CARDBOARD, icon, theme.STRONG.sized(26), shortcut)


def draw_clock(ui: Ui, box: FRect, left: float) -> FRect:
    """At the right of the box. Returns the rest of it."""
    clock, rest = cut_right(box, 150, 8)
    icon, figure = cut_left(clock, 44, 4)
    ui.canvas.picture("icons/clock", icon)
    style = theme.BUTTON.sized(32).coloured(theme.DARK_RED if left < 10 else theme.INK)
    ui.canvas.text("{}:{:02}".format(*divmod(int(left + 0.99), 60)), figure, style)
    return rest


def draw_advice(ui: Ui, box: FRect, headline: str, note: str) -> None:
    """Under the headline goes a word on the focus, or else the note."""
    focused = ui.focus.target
    note = (focused and (focused.barred or focused.hint)) or note
    top, under = cut_top(box, box.h * 0.54) if note else (box, box)
    ui.canvas.text(headline, top, theme.STRONG.sized(31))
    colour = theme.DARK_RED if focused and focused.barred else "#514768"
    ui.canvas.text(note, under, theme.BODY.coloured(colour))
