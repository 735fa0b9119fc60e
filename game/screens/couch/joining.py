"""Joining in the lobby. Each device has a cursor of its own, so everyone chooses at once."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.content.characters import characters
from game.screens.client import Client
from game.screens.couch.naming import Naming
from game.screens.couch.party import holding
from game.screens.toys import portrait, toy
from game.ui import theme
from game.ui.focus import Target
from game.ui.geometry import around, cut_bottom, inset, rows
from game.ui.intents import MOUSE, Intent
from game.ui.widgets import Ui, button, chooser

_ROWS = ("name", "colour", "piece", "ready")


@dataclass
class Cursor:
    who: str
    row: int


def _step(values: Sequence[str], value: str, by: int) -> str:
    return values[(values.index(value) + by) % len(values)]


class Joining:
    def __init__(self, client: Client) -> None:
        self._client, self._party = client, client.party
        self.cursors: dict[str, Cursor] = {}
        """By device, for those who are still choosing."""
        party, self._host = self._party, holding(client.window.inputs.device)
        party.keep_only(party.people if len(party.people) > 1 else ())
        if party.people and not party.devices:
            party.join(self._host)

    def choosing(self, who: str) -> str | None:
        return next((device for device, at in self.cursors.items() if at.who == who), None)

    def edit(self, who: str, row: str = "name") -> None:
        device = self._client.window.inputs.device
        self.cursors.pop(self.choosing(who) or "", None)
        self.cursors[holding(device)] = Cursor(who, _ROWS.index(row))

    def update(self) -> None:
        present = {holding(MOUSE), *self._client.window.inputs.pads.devices}
        for device in self.cursors.keys() - present:
            del self.cursors[device]

    def intercept(self, intent: Intent) -> bool:
        party, window, device = self._party, self._client.window, holding(intent.device)
        mine = party.toy_of(device)
        if intent.device == MOUSE:
            return False
        if device in self.cursors:
            self._steer(device, intent.kind)
        elif mine is None and intent.kind in ("confirm", "menu") and self._may_join(device):
            if who := party.join(device):
                self.edit(who, "ready")
                window.on_feedback("join")
            else:
                window.notify("All six toys are taken.", "barred")
        elif mine and intent.kind == "inspect":
            self.edit(mine)
            window.on_feedback("press")
        elif mine and intent.kind == "back" and len(party.devices) > 1:
            party.seat(mine, "quick")
            window.on_feedback("back")
        else:
            return False
        return True

    def _may_join(self, device: str) -> bool:
        """A host who has given up the only seat is setting up a match to watch."""
        return bool(self._party.devices) or device != self._host

    def _steer(self, device: str, kind: str) -> None:
        party, cursor = self._party, self.cursors[device]
        who, row, by = cursor.who, _ROWS[cursor.row], -1 if kind == "left" else 1
        if kind in ("up", "previous", "down", "next"):
            cursor.row = (cursor.row + (1 if kind in ("down", "next") else -1)) % len(_ROWS)
        elif kind in ("back", "menu") or (kind, row) == ("confirm", "ready"):
            del self.cursors[device]
        elif (kind, row) == ("confirm", "name"):
            self._name(who)
        elif kind in ("left", "right", "confirm") and row == "colour":
            party.recolour(who, _step(party.free_colours(who), party.colours[who], by))
        elif kind in ("left", "right", "confirm") and row == "piece":
            self._move(cursor, _step(party.free_toys(who), who, by))
        else:
            return
        self._client.window.on_feedback("press" if kind == "confirm" else "move")

    def _name(self, who: str) -> None:
        self._client.push(Naming(self._client, who))

    def _move(self, cursor: Cursor, to: str) -> None:
        self._party.move(cursor.who, to)
        cursor.who = to

    def draw(self, ui: Ui, device: str, box: FRect) -> None:
        """On the card of a toy whose person is choosing."""
        canvas, party, cursor = ui.canvas, self._party, self.cursors[device]
        who, ui = cursor.who, ui._replace(legend=self._client.window.inputs.legend(device))
        controls, face = cut_bottom(inset(box, 18, 16), 4 * 56 + 3 * 14, 12)
        portrait(canvas, who, around(face.center, min(face.size)))
        places = rows(controls, len(_ROWS), 14)
        canvas.panel(inset(places[cursor.row], -10), theme.GLOW, radius=24, line=4, drop=0)
        name, colour, piece, ready = places
        target = Target(f"name:{who}", name, partial(self._name, who), rank=0)
        button(ui, target, party.name(who), theme.WHITE, "keyboard")
        colours = {each: each.title() for each in party.free_colours(who)}
        recolour = partial(party.recolour, who)
        tint = toy(who).colour
        chooser(ui, f"colour:{who}", colour, colours, party.colours[who], recolour, fill=tint)
        toys = {each: characters()[each].piece for each in party.free_toys(who)}
        chooser(ui, f"piece:{who}", piece, toys, who, partial(self._move, cursor))
        target = Target(f"ready:{who}", ready, partial(self.cursors.pop, device), rank=0)
        button(
            ui, target, "Ready", theme.GREEN, shortcut="confirm" * (_ROWS[cursor.row] == "ready")
        )
