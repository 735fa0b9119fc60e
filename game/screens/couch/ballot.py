"""A sealed window with company. Each choice has a button, so there is no focus to give it away."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import astuple
from pygame import FRect

from game.core.contract import Action
from game.core.table import Table
from game.core.text import shortened
from game.screens.client import Client
from game.screens.couch.strip import (
    GUARD_SECONDS,
    Together,
    device_glyph,
    draw_nameplate,
    draw_strip,
)
from game.ui import theme
from game.ui.focus import Target
from game.ui.geometry import around, columns, cut_bottom, cut_left, cut_top, inset
from game.ui.glyphs import Glyph, draw_glyph
from game.ui.intents import MOUSE, Intent
from game.ui.widgets import Ui

# A pointer would show its choice, so it is hidden and the mouse answers with its buttons.
_CLICKS = {"confirm": "left", "scroll": "up", "inspect": "right"}
_CLICK_GLYPHS = {"left": "mouse-left", "up": "mouse-wheel", "right": "mouse-right"}
_WAYS = {2: ("left", "right"), 3: ("left", "up", "right")}
_LONGEST_PIECE = 480
_HOW = "Choose in secret: press what is shown under your choice."


class Option(NamedTuple):
    label: str
    picture: str
    action: Action


class Ballot(NamedTuple):
    """Two or three options. The sheet hides the stage, so it repeats any `piece` being judged."""

    question: str
    options: Sequence[Option]
    piece: str = ""


def yes_or_no(question: str, actions: Sequence[Action], piece: str = "") -> Ballot:
    """For two actions whose first field is the answer."""
    no, yes = sorted(actions, key=lambda action: bool(astuple(action)[0]))
    options = [Option("Yes", "icons/tick", yes), Option("No", "icons/cross", no)]
    return Ballot(question, options, piece)


class BallotBox(Together):
    """Nothing reaches the rules, the log or the save until every person has chosen."""

    def __init__(
        self,
        client: Client,
        table: Table,
        ballot: Ballot,
        count: Callable[[Mapping[int, Action]], object],
    ) -> None:
        self._client, self._ballot, self._count = client, ballot, count
        self._seats, self.voters = table.game.setup.seats, table.waiting
        self._options = dict(zip(_WAYS[len(ballot.options)], ballot.options, strict=True))
        self._cast: dict[int, Action] = {}
        self._opened = client.window.time
        self._last: dict[str, float] = {}

    @property
    def undecided(self) -> list[int]:
        return [seat for seat in self.voters if seat not in self._cast]

    def intercept(self, intent: Intent) -> bool:
        window, way = self._client.window, str(intent.kind)
        if intent.device == MOUSE:
            way = _CLICKS.get(way, "")
        if way not in self._options:
            return intent.kind not in ("back", "log")
        # One long press, or one flick of the wheel, must not choose for the next person too.
        since, self._last[intent.device] = self._last.get(intent.device, self._opened), window.time
        seats = self._client.party.playable(intent.device, self._seats, self.undecided)
        if seats and not intent.repeated and window.time - since >= GUARD_SECONDS:
            self._cast[seats[0]] = self._options[way].action
            window.on_feedback("press")
            if not self.undecided:
                self._count(self._cast)
        return True

    def _status(self, seat: int) -> tuple[Glyph | None, str, bool]:
        party, who = self._client.party, self._seats[seat].character
        if seat in self._cast:
            return Glyph("envelope"), "Sealed", False
        if who in party.devices:
            return device_glyph(self._client, who)[0], "Choose!", True
        queue = party.playable(self._client.window.inputs.device, self._seats, self.undecided)
        return (None, "Choose!", True) if queue[0] == seat else (None, "Wait…", False)

    def draw(self, ui: Ui, box: FRect) -> None:
        canvas = ui.canvas
        row = draw_strip(ui, box, "glyphs/envelope", _HOW, None)
        for seat, cell in zip(self.voters, columns(row, len(self.voters), 18, 340), strict=True):
            draw_nameplate(canvas, self._seats[seat], cell, *self._status(seat))
        piece = shortened(self._ballot.piece, _LONGEST_PIECE)
        sheet = around(
            (canvas.box.centerx, box.y / 2), 1760 if piece else 1060, min(580, box.y - 40)
        )
        ui.focus.add(Target("ballot", sheet, handle=self.intercept))
        canvas.panel(sheet, radius=30, line=5, drop=10)
        head, rest = cut_top(inset(sheet, 30, 24), 116, 12)
        canvas.text(self._ballot.question, head, theme.HEADING.sized(46), "centre")
        if piece:
            page, rest = cut_left(rest, 1020, 30)
            canvas.panel(page, theme.WHITE, drop=0)
            canvas.text(piece, inset(page, 24, 12), theme.SCRIPT, "centre")
        cells = columns(rest, len(self._options), 30, 340)
        for (way, option), cell in zip(self._options.items(), cells, strict=True):
            canvas.panel(cell, theme.CARDBOARD)
            spot, cell = cut_bottom(inset(cell, 16), 84, 6)
            name, picture = cut_bottom(cell, 60, 4)
            canvas.picture(option.picture, inset(picture, 8))
            canvas.text(option.label, name, theme.HEADING, "centre")
            clicked = ui.legend.device == MOUSE
            if glyph := Glyph(_CLICK_GLYPHS[way]) if clicked else ui.legend.glyph(way):
                draw_glyph(canvas, glyph, spot.center, 80)
