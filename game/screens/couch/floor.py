"""A first-come window with company: a buzzer each, and whoever presses first is served."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.core.contract import Action, Pass
from game.core.table import Table
from game.screens.client import Client
from game.screens.couch.strip import GUARD_SECONDS, Together, draw_nameplate, draw_strip
from game.ui import theme
from game.ui.bindings import BUZZERS
from game.ui.focus import Target
from game.ui.geometry import columns, cut_right, rows
from game.ui.glyphs import Glyph
from game.ui.intents import KEYBOARD, Intent, is_pad
from game.ui.widgets import Ui, button, offer


class Call(NamedTuple):
    """What everyone is asked, and the word on their buzzers.

    Where there are several things to do, buzzing again, or alone, plays `action`.
    """

    question: str = "Does anybody want to step in?"
    verb: str = "Me!"
    action: Action | None = None


def buzzing(client: Client, table: Table, intent: Intent) -> int | None:
    """Whose buzzer that was. The keyboard has one for each person who may use it."""
    setup, party = table.game.setup, client.party
    seats = party.playable(intent.device, setup.seats, setup.people)
    if not intent.from_pad:
        return dict(enumerate(sorted(seats))).get(intent.amount)
    # A pad that goes from hand to hand cannot say whose hand it is in, unless only one is asked.
    seats = seats[:1] if party.toy_of(intent.device) else [s for s in seats if s in table.waiting]
    return seats[0] if len(seats) == 1 else None


class Floor(Together):
    def __init__(
        self,
        client: Client,
        table: Table,
        call: Call,
        buzz: Callable[[int], object],
        closed: Callable[[], object],
    ) -> None:
        self._client, self._table, self._call = client, table, call
        self._buzz, self._closed = buzz, closed
        self._seats = table.game.setup.seats
        self._guarded_until = client.window.time + GUARD_SECONDS
        self._able = {
            seat
            for seat in table.waiting
            if any(action != Pass() for action in table.game.actions(table.match.state, seat))
        }

    def _undecided(self, device: str) -> list[int]:
        table = self._table
        unwaved = (seat for seat in table.waiting if seat not in table.waved)
        return self._client.party.playable(device, self._seats, unwaved)

    def _own(self, device: str) -> list[int]:
        mine = self._client.party.toy_of(device) if is_pad(device) else None
        return [seat for seat in self._undecided(device) if self._seats[seat].character == mine]

    def _wave(self) -> None:
        """For a pad's own seat; or else for everyone who shares the device."""
        device = self._client.window.inputs.device
        if self._table.wave(self._own(device) or self._undecided(device)):
            self._closed()

    def _press(self, seat: int) -> None:
        window = self._client.window
        if self._client.party.may_play(window.inputs.device, self._seats[seat]):
            self._buzz(seat)
        else:
            window.notify(f"That is {self._seats[seat].name}'s buzzer.", "barred")

    def intercept(self, intent: Intent) -> bool:
        if intent.kind == "confirm" and self._client.window.time < self._guarded_until:
            return True
        if intent.kind == "skip" or (intent.kind == "confirm" and self._own(intent.device)):
            self._client.window.on_feedback("press")
            self._wave()
            return True
        # The one focus is for those who share; a pad with only its own seat needs none.
        sharing = self._client.party.playable(intent.device, self._seats, self._table.waiting)
        shared = any(self._seats[s].character not in self._client.party.devices for s in sharing)
        return intent.from_pad and not shared

    def _glyph(self, seat: int) -> Glyph | None:
        party, inputs = self._client.party, self._client.window.inputs
        device = party.devices.get(self._seats[seat].character, KEYBOARD)
        if is_pad(device):
            return inputs.legend(device).glyph("buzz")
        typists = sorted(party.playable(KEYBOARD, self._seats, self._table.game.setup.people))
        return inputs.legend(KEYBOARD).glyph(BUZZERS[typists.index(seat)])

    def draw(self, ui: Ui, box: FRect) -> None:
        table = self._table
        row = draw_strip(ui, box, "glyphs/buzzer", self._call.question, table.time_left)
        side, row = cut_right(row, 280, 22)
        for seat, cell in zip(
            table.waiting, columns(row, len(table.waiting), 18, 340), strict=True
        ):
            able, waved = seat in self._able, seat in table.waved
            if able:
                offer(ui, Target(f"buzzer:{seat}", cell, partial(self._press, seat), rank=0))
            glyph = Glyph("icons/tick") if waved else self._glyph(seat) if able else None
            words = "Carry on" if waved else self._call.verb if able else "Can only wait"
            draw_nameplate(ui.canvas, self._seats[seat], cell, glyph, words, able and not waved)
        wave, count = rows(side, 2, 12)
        button(ui, Target("wave", wave, self._wave, rank=5), "Carry on (Enter)")
        words = f"{len(table.waved)} of {len(table.waiting)} are ready"
        ui.canvas.text(words, count, theme.BODY.coloured(theme.PAPER), "centre")
