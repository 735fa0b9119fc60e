"""Keeps people, devices and seats together during a match."""

from collections.abc import Callable

from game.core.seats import Seat, Skill
from game.core.table import Table
from game.screens.client import Client
from game.ui.intents import Intent, is_pad


class Usher:
    """`may_change` says whether seats can change hands now; `changed` is told that they did."""

    def __init__(
        self,
        client: Client,
        table: Table,
        may_change: Callable[[], bool],
        changed: Callable[[], "Usher"],
    ) -> None:
        self._client, self._party, self.table = client, client.party, table
        self._may_change, self._changed = may_change, changed
        self.coming: dict[int, Skill] = {}
        """Seats that change hands as soon as they may."""
        self._called: tuple[int, ...] = ()
        if self.people:
            self._party.keep_only(self.seats[seat].character for seat in self.people)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.table.game.setup.seats

    @property
    def people(self) -> tuple[int, ...]:
        return self.table.game.setup.people

    def unplugged(self) -> int | None:
        return next(
            (s for s in self.people if self._party.unplugged(self.seats[s].character)), None
        )

    def refuses(self, intent: Intent) -> bool:
        """While one person is waited for, only their device plays. Anyone may pause."""
        table, party = self.table, self._party
        if intent.kind == "menu":
            return False
        if len(self.people) == 1 and not self.coming:
            if intent.kind != "point":
                party.give(self.seats[self.people[0]].character, intent.device)
            return False
        asked = table.asked
        if len(asked) != 1 or party.may_play(intent.device, self.seats[asked[0]]):
            return False
        if intent.kind == "confirm":
            seatless = "" if party.toy_of(intent.device) else " To take a seat, open the menu."
            words = f"It is {self.seats[asked[0]].name}'s turn.{seatless}"
            self._client.window.notify(words, "barred")
        return True

    def call(self) -> None:
        """Rumble the pads of those now asked, and show one person their own device's glyphs."""
        inputs, asked = self._client.window.inputs, self.table.asked
        for seat in asked:
            device = self._party.devices.get(self.seats[seat].character)
            if device and len(asked) == 1 and (is_pad(device) or is_pad(inputs.device)):
                inputs.device = device
            if device and asked != self._called:
                inputs.pads.rumble(device, 0.6 if len(asked) == 1 else 0.25)
        self._called = asked

    def follow(self) -> None:
        """Someone who is asked several things in a row is called only for the first."""
        if self.table.asked != self._called:
            self._called = ()

    def hand_over(self, seat: int, skill: Skill, device: str | None = None) -> "Usher":
        """Returns the usher of the match as it then is."""
        self._party.give(self.seats[seat].character, device)
        self.coming[seat] = skill
        if self.seats[seat].is_person == (skill == "human"):
            del self.coming[seat]
        return self.settle()

    def settle(self) -> "Usher":
        if not self.coming or not self._may_change():
            return self
        for seat, skill in self.coming.items():
            self.table.match.hand_over(seat, skill)
        return self._changed()
