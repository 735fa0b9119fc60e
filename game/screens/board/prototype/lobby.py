"""The board game's lobby with both rulesets: under the Prototype's, somebody is the Realist."""

from functools import partial
from typing import Any

from pygame import FRect

from game.core.saves import Match
from game.core.seats import Seat
from game.screens.board.lobby import BoardLobby
from game.screens.board.prototype.live import PrototypeLive
from game.screens.client import Client
from game.screens.lobby import Door, Term
from game.screens.match.live import Live
from game.ui.widgets import Ui

_ROLE = "The Realist plays alone against the rest, who choose their characters as the match begins."


class RulesetLobby(BoardLobby):
    def __init__(self, client: Client, mode: str = "") -> None:
        super().__init__(client, mode)
        self._realist = ""

    @property
    def _one_realist(self) -> bool:
        return self._modes[self.setup.mode].realist is not None

    def seats(self) -> tuple[Seat, ...]:
        """A fixed Realist sits first: the chosen toy, or else the last AI."""
        seats = super().seats()
        if not (self._one_realist and seats):
            return seats
        first = min(reversed(seats), key=lambda s: (s.character != self._realist, s.is_person))
        return tuple(sorted(seats, key=lambda seat: seat != first))

    def about(self, who: str) -> str:
        seated = [seat.character for seat in self.seats()]
        if not self._one_realist or who not in seated:
            return super().about(who)
        return "The Realist, for the whole match." if who == seated[0] else "One of the team."

    def draw_toy(self, ui: Ui, who: str, box: FRect) -> None:
        super().draw_toy(ui, who, box)
        if self._one_realist and [seat.character for seat in self.seats()[:1]] == [who]:
            ui.canvas.picture("props/tie", FRect(box.right - 66, box.y - 16, 60, 136), angle=12)

    def last_word(self) -> str:
        return _ROLE if self._one_realist else super().last_word()

    def terms(self) -> list[Term | Door]:
        terms = super().terms()
        if self._one_realist and (seats := self.seats()):
            names = {seat.character: seat.name for seat in self.party.seats()}
            choose = partial(setattr, self, "_realist")
            terms.insert(
                1, Term("realist", "The Realist", names, seats[0].character, choose, _ROLE)
            )
        return terms

    def screen_for(self, match: Match) -> Live[Any, Any]:
        return PrototypeLive(self.client, match) if self._one_realist else super().screen_for(match)
