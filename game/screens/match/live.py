"""A match being played, by one person or a sofa full."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pygame import FRect

from game.content.shelf import keep_copy
from game.core.contract import Action, Pass
from game.core.saves import Match
from game.screens.client import Client
from game.screens.couch.ballot import Ballot, BallotBox, yes_or_no
from game.screens.couch.floor import Call, Floor, buzzing
from game.screens.couch.seating import Seating, Unplugged
from game.screens.couch.strip import Together
from game.screens.couch.usher import Usher
from game.screens.match.controls import Button, Pick, Tools
from game.screens.match.playing import Composing, Playing, V
from game.screens.match.viewer import P
from game.screens.pause import Pause
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.intents import Intent
from game.ui.widgets import Ui

__all__ = ["Composing", "Live"]

_LEAST_STRIP = 250


class Live(Playing[P, V]):
    """A game's live screen is this, listed first, with its own Viewer."""

    def __init__(
        self, client: Client, match: Match, path: Path | None = None, keep: bool = True
    ) -> None:
        super().__init__(client, match, path, keep)
        people = match.game.setup.people
        self.usher = Usher(client, self.table, self._may_change_hands, self._changed_hands)
        self.together: Together | None = None
        """Buzzers or a ballot, while several people are asked at once. There is then no view."""
        self._ways: dict[int, Any] = dict.fromkeys(people if self.company else (), "aloud")
        self._keep, self._prompt_top = keep, 0.0
        # After a restart, or straight from the command line, nobody has said which pad is whose.
        introduced = client.party.introduced and path is None
        self._roll_call = (
            self.company and not introduced and len(client.party.devices) < len(people)
        )
        self._sync()

    def call(self, view: V) -> Call:
        """The words of a first-come window, for a table with company."""
        return Call()

    def ballot(self, view: V) -> Ballot:
        """The words of a sealed window, for a table with company."""
        return yes_or_no("Did they earn it?", view.actions)

    def needs_ears(self, view: V) -> bool:
        """Whether what is now asked may rest on something said aloud, which no AI has heard."""
        return self.table.window is not None and self.table.window.kind != "turn"

    def floor_box(self, canvas: Canvas) -> FRect:
        """Where buzzers go: over the prompt bar and all below it."""
        top = min(self._prompt_top - 6, canvas.box.bottom - _LEAST_STRIP)
        return FRect(4, top, canvas.box.w - 8, canvas.box.bottom - top - 2)

    def curtain_button(self) -> Button | None:
        if not self.curtain.hung or self.view is None:
            return None
        verb = "Show" if self.show.viewer is None else "Hide"
        pick = Pick(self._peek, hint="Ask the others to look away.")
        return Button(f"{verb} my {self.secret} (C)", pick, theme.VIOLET, rank=0)

    @property
    def _waiting(self) -> bool:
        return self.view is not None or self.together is not None

    def _put(self, view: V) -> None:
        client, table = self.client, self.table
        self.usher.call()
        self.view = self.together = None
        if self.company and table.window and table.window.kind == "sealed":
            self.together = BallotBox(client, table, self.ballot(view), self._count)
        elif table.floor_is_open:
            self.together = Floor(client, table, self.call(view), self._buzz, self._decided)
        else:
            super()._put(view)

    def _decided(self) -> None:
        self.together = None
        self.usher.follow()
        super()._decided()

    def _buzz(self, seat: int) -> None:
        """With only one thing to do, the buzzer does it. Otherwise it wins the right to choose."""
        table, view = self.table, self.table.view(seat)
        deeds = [each for each in view.actions if each != Pass()]
        racing = table.floor_is_open
        if not deeds or seat not in table.asked:
            return
        self.client.window.on_feedback("press")
        self.show.catch_up()
        if racing:
            table.claim(seat)
        if len(deeds) == 1 and not deeds[0].free:
            self.act(deeds[0])
        elif self.view is None:
            self._sync()
        elif not self.composer and (action := self.call(view).action) and action in deeds:
            self.act(action)

    def _count(self, votes: Mapping[int, Action]) -> None:
        for seat, vote in sorted(votes.items()):
            self.table.act(seat, vote)
        self._decided()

    def _peek(self) -> None:
        person = self.table.person
        self.curtain.opened_by = person if self.curtain.opened_by is None else None
        if self.composer:
            self.curtain.refresh(person)
        else:
            self.withdraw()
            self._sync()

    def _shut_curtain(self) -> None:
        """A sheet lies on a picture of this screen, which others will be looking at."""
        if self.curtain.opened_by is not None:
            self.show.catch_up()
            self._peek()
            self.client.window.draw()

    def _pause(self) -> None:
        self._shut_curtain()
        client, extras = self.client, {}
        if self._keep:
            extras = {"Seats and pads": lambda: _open_seating(client), "Save a copy": self._copy}
        client.push(Pause(client, self.guide, extras))

    def _copy(self) -> None:
        client = self.client
        client.flush()
        if client.autosave and (problem := client.autosave.written.problem):
            client.window.notify(f"No copy was made: {problem}.")
        elif client.attempt(lambda: keep_copy(self.path)):
            client.window.notify("A copy of the match is among your saves.")

    def _may_change_hands(self) -> bool:
        person = self.table.person
        return not self.match.outcome and (
            person is None or not self.needs_ears(self.table.view(person))
        )

    def _changed_hands(self) -> Usher:
        """Everything here was made for the old seats, so a new screen takes this one's place."""
        screens = self.client.window.screens
        fresh = type(self)(self.client, self.match, self.path, self._keep)
        fresh._roll_call = False
        fresh._save()
        screens[screens.index(self)] = fresh
        return fresh.usher

    def _interrupted(self) -> bool:
        client, usher = self.client, self.usher
        if (seat := usher.unplugged()) is not None and not self.match.outcome:
            self._shut_curtain()
            client.window.draw()
            client.push(Unplugged(client, usher, seat, may_leave=self._keep))
            return True
        roll_call, self._roll_call = self._roll_call, False
        if roll_call and client.window.inputs.pads.devices:
            client.window.draw()
            client.party.introduced = True
            client.push(Seating(client, usher, roll_call=True))
            return True
        return self.show.idle and usher.settle() is not usher

    def update(self, seconds: float) -> None:
        if not self._interrupted():
            super().update(seconds)

    def tools(self) -> Tools:
        return {**super().tools(), "back": ("Menu (Esc)", Pick(self._pause))}

    @property
    def hides_pointer(self) -> bool:
        return isinstance(self.together, BallotBox)

    def draw_prompt(self, ui: Ui, box: FRect, asking: str) -> None:
        self._prompt_top = box.top
        super().draw_prompt(ui, box, asking)

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if self.together:
            self.together.draw(ui, self.floor_box(ui.canvas))

    def refuses(self, intent: Intent) -> bool:
        """Out of turn, Esc still closes a sheet or pauses, as a pad's menu button does."""
        refused = self.usher.refuses(intent)
        if refused and intent.kind == "back" and not intent.from_pad:
            if self.client.window.screens[-1] is not self:
                return False
            self._pause()
        return refused

    def intercept(self, intent: Intent) -> bool:
        table = self.table
        if intent.kind == "menu":
            self._pause()
        elif intent.kind == "peek" and self.curtain_button():
            self._peek()
        elif intent.kind == "hint" and self.view and not self.hint():
            self.client.window.notify(
                f"A hint may give away your {self.secret}. Show it first.", "barred"
            )
        elif intent.kind == "buzz" and table.window and table.window.kind == "first-come":
            seat = buzzing(self.client, table, intent) if self.company else table.person
            if seat is not None:
                self._buzz(seat)
        else:
            return self.together is not None and self.together.intercept(intent)
        return True


def _open_seating(client: Client) -> None:
    """The match's screen may have been replaced since the pause began."""
    live = next(screen for screen in client.window.screens if isinstance(screen, Live))
    client.push(Seating(client, live.usher))
