"""A match being played: the screen in front of a Table."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

from msgspec.structs import replace
from pygame import FRect

from game.content.shelf import keep_copy, new_save_path
from game.core import saves
from game.core.contract import Action, Pass
from game.core.improv import Heard
from game.core.saves import Match
from game.core.seats import Setup
from game.core.storage import BackgroundWriter
from game.core.table import Table
from game.screens.client import Client
from game.screens.couch.ballot import Ballot, BallotBox, yes_or_no
from game.screens.couch.colours import wear
from game.screens.couch.curtain import Curtain
from game.screens.couch.floor import Call, Floor, buzzing
from game.screens.couch.seating import Seating, Unplugged
from game.screens.couch.strip import GUARD_SECONDS, Together
from game.screens.couch.usher import Usher
from game.screens.match.controls import Button, Choices, Pick, Tools
from game.screens.match.hint import HintSheet
from game.screens.match.lines import Way
from game.screens.match.viewer import P, Viewer
from game.screens.pause import Pause
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.field import Field
from game.ui.intents import Intent
from game.ui.widgets import Ui

_LEAST_STRIP = 250
_RECAP_LINES = 3
_ALOUD: Way = "aloud"


class _View(Protocol):
    @property
    def actions(self) -> Sequence[Action]: ...


V = TypeVar("V", bound=_View)


class Composing(Protocol):
    """Something that a person is writing."""

    field: Field

    def update(self, seconds: float, timed: bool) -> None: ...

    def draft(self) -> Action | None:
        """What to play if the clock runs out."""


class Live(Viewer[P], Generic[P, V]):
    """A game's live screen is this, listed first, with its own Viewer."""

    no_undo = "Undo stops at a roll, a reveal or another's move."
    secret = ""
    """What each person has behind a curtain, such as "hand"; "" where nothing is hidden."""

    def __init__(
        self, client: Client, match: Match, path: Path | None = None, keep: bool = True
    ) -> None:
        """A match that is not to `keep` is never saved."""
        setup = match.game.setup
        self.company = len(setup.people) > 1
        hung = bool(self.secret) and self.company and not setup.open_hands
        viewer = None if hung else next(iter(setup.people), None)
        super().__init__(client, match, path or new_save_path(setup.game), viewer)
        wear(setup.seats)
        client.flush()
        client.autosave = BackgroundWriter(self.path) if keep else None
        self.table = Table(match, client.minds, self._save)
        self.curtain = Curtain(self.table, self.show, hung)
        self.usher = Usher(client, self.table, self._may_change_hands, self._changed_hands)
        self.together: Together | None = None
        """Buzzers or a ballot, while several people are asked at once. There is then no view."""
        self._ways: dict[int, Any] = dict.fromkeys(setup.people if self.company else (), _ALOUD)
        self._keep, self._prompt_top = keep, 0.0
        # After a restart, or straight from the command line, nobody has said which pad is whose.
        self._strangers = self.company and not (client.party.introduced and path is None)
        self.view: V | None = None
        """The deciding person's, while the screen waits for them."""
        self.composer: Composing | None = None
        self._subject: object = None
        self._following: tuple[Action, ...] = ()
        self._skipping = False
        self._guarded_until = 0.0
        self._save_problem = ""
        self.show.catch_up()
        self._sync()
        if not match.history:
            self._save(match)

    def ask(self, view: V) -> None:
        """Put a person's choices on screen."""
        raise NotImplementedError

    def withdraw(self) -> None:
        """The decision was made or undone: forget what was half chosen."""

    def only_onlooking(self, view: V) -> bool:
        """Whether "Skip to me" may pass for the person."""
        return False

    def stops_a_skip(self) -> bool:
        """Whether the beat now showing is one that a person must not miss."""
        return False

    def open_seat(self) -> int | None:
        """Whose secrets to show when no person is playing."""
        return None

    def heard(self) -> Heard:
        """What a rematch should not repeat."""
        return Heard()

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

    def compose(self, composer: Composing | None, subject: object = None) -> None:
        """Start or stop writing. A draft on the same subject outlives a visit to the title."""
        self.composer, self._subject, self.focus.id = composer, subject, ""
        if composer and self.client.draft[0] == self._draft_key():
            composer.field.set(self.client.draft[1])

    def act(self, action: Action, *following: Action) -> None:
        """`following` are taken one at a time, while they stay legal."""
        seat = self.table.person
        if seat is not None and self.client.attempt(lambda: self.table.act(seat, action)):
            self._following = following if self.table.asked == (seat,) or not self.company else ()
            self._decided()

    def _draft_key(self) -> object:
        return self.path, len(self.match.history), self._subject

    def _save(self, match: Match) -> None:
        if self.client.autosave:
            self.client.autosave.write(saves.encode(match))

    def _sync(self) -> None:
        """Show the true view, and put the waiting person's choices on screen."""
        table, person = self.table, self.table.person
        sealed = self.company and table.window is not None and table.window.kind == "sealed"
        self.curtain.refresh(person)
        self.together = None
        if person is None:
            return
        view: V = table.view(person)
        self.usher.call()
        self.compose(None)
        if sealed:
            self.together = BallotBox(self.client, table, self.ballot(view), self._count)
        elif table.floor_is_open:
            self.together = Floor(self.client, table, self.call(view), self._buzz, self._decided)
        else:
            self.view = view
            self.ask(view)
        if self._skipping and (self.company or not self.only_onlooking(view)):
            self._stop_skipping()

    def _buzz(self, seat: int) -> None:
        """With only one thing to do, the buzzer does it. Otherwise it wins the right to choose."""
        table = self.table
        deeds = [each for each in table.game.actions(self.match.state, seat) if each != Pass()]
        if not deeds:
            return
        self.client.window.on_feedback("press")
        self.show.catch_up()
        if self.company:
            table.claim(seat)
        if len(deeds) == 1 and not deeds[0].free:
            self.act(deeds[0])
        elif self.view is None:
            self._sync()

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
        self.client.flush()
        if self.client.attempt(lambda: keep_copy(self.path)):
            self.client.window.notify("A copy of the match is among your saves.")

    def _may_change_hands(self) -> bool:
        person = self.table.person
        return not self.match.outcome and (
            person is None or not self.needs_ears(self.table.view(person))
        )

    def _changed_hands(self) -> Usher:
        """Everything here was made for the old seats, so a new screen takes this one's place."""
        screens = self.client.window.screens
        fresh = type(self)(self.client, self.match, self.path, self._keep)
        fresh._strangers = False
        fresh._save(self.match)
        screens[screens.index(self)] = fresh
        return fresh.usher

    def _interrupted(self) -> bool:
        client, usher = self.client, self.usher
        if (seat := usher.unplugged()) is not None and not self.match.outcome:
            self._shut_curtain()
            client.window.draw()
            client.push(Unplugged(client, usher, seat, may_leave=self._keep))
            return True
        strangers, self._strangers = self._strangers, False
        if strangers and client.window.inputs.pads.devices:
            client.window.draw()
            client.party.introduced = True
            client.push(Seating(client, usher))
            return True
        return self.show.idle and usher.settle() is not usher

    def _stop_skipping(self) -> None:
        self._skipping = False
        if recap := self.show.headlines[-_RECAP_LINES:]:
            self.client.window.notify(f"Meanwhile: {' '.join(recap)}")

    def _decided(self) -> None:
        self.view = self.together = None
        self.curtain.follow()
        self.usher.follow()
        self.compose(None)
        self.withdraw()
        self.show.skip_beat()

    def _undo(self) -> None:
        self.table.undo()
        self._following = ()
        self.show.rewind()
        self.withdraw()
        self._sync()

    def _next(self) -> None:
        self.show.skip_beat()
        self._guarded_until = self.client.window.time + GUARD_SECONDS

    def _skip(self) -> None:
        self._skipping = self.view is None or (not self.company and self.only_onlooking(self.view))
        self.show.headlines.clear()

    def update(self, seconds: float) -> None:
        if self._interrupted():
            return
        while self._skipping and not self.show.idle:
            self.show.skip_beat()
            self.show.hush()
            if self.stops_a_skip():
                self._stop_skipping()
        super().update(seconds)
        self._report_saving()
        if not self.show.idle or self.match.outcome:
            return
        if not self.match.game.setup.people:
            self.show.viewer = self.open_seat()
            self._sync()
        elif self.view is None and not self.together and self.table.person is not None:
            self._sync()
        if self._skipping and self.view:
            self.act(Pass())
            return
        if self.view and self._following and self._following[0].blank() in self.view.actions:
            self.act(*self._following)
            return
        self._following = ()
        self.table.clocks = self.clocks()
        if self.composer:
            self.composer.update(seconds, timed=bool(self.table.clocks))
            self.table.hold(self.composer.draft())
            self.client.draft = self._draft_key(), self.composer.field.text
        if not self.client.attempt(lambda: self._tick(seconds)):
            self.client.over_title()

    def clocks(self) -> dict[str, float]:
        return self.client.settings.clocks

    def _tick(self, seconds: float) -> None:
        if self.table.tick(seconds):
            if self.view or self.together:
                self._decided()
            else:
                self.show.skip_beat()

    def _report_saving(self) -> None:
        problem = self.client.autosave.problem if self.client.autosave else ""
        if problem and problem != self._save_problem:
            self.client.window.notify(f"The match is not being saved: {problem}.")
        self._save_problem = problem

    def rematch(self) -> Callable[[], object] | None:
        game, client = self.match.game, self.client
        setup = replace(game.setup, seed=secrets.randbits(48), avoid=self.heard())
        again = type(game)(setup, self.content_for(setup))
        return lambda: client.over_title(type(self)(client, Match.begin(again)))

    def content_for(self, rematch: Setup) -> object:
        return self.match.game.content

    def onlooking(self) -> Choices:
        buttons = [Button("Next (Enter)", Pick(self._next), theme.PAPER)]
        if self.match.game.setup.people:
            buttons.append(Button("Skip to me (S)", Pick(self._skip), theme.PAPER, rank=0))
        return Choices(buttons=buttons)

    def tools(self) -> Tools:
        barred = "" if self.table.can_undo else self.no_undo
        undo, menu = ("Undo (U)", Pick(self._undo, barred)), ("Menu (Esc)", Pick(self._pause))
        return {"undo": undo, **super().tools(), "back": menu}

    def hint(self) -> Callable[[], object] | None:
        """A hint may tell of a secret, so it waits for the curtain."""
        client, view = self.client, self.view
        if view is None or (self.curtain.hung and self.show.viewer is None):
            return None
        return lambda: client.push(HintSheet(client, view, len(self.match.history), self.act))

    @property
    def replay(self) -> bool:
        return False

    @property
    def asked(self) -> int | None:
        return self.table.person if self.view else self.show.viewer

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
        refused = self.usher.refuses(intent)
        on_top = self.client.window.screens[-1] is self
        if refused and on_top and intent.kind == "back" and not intent.from_pad:
            self._pause()
        return refused

    def intercept(self, intent: Intent) -> bool:
        table = self.table
        if intent.kind == "menu":
            self._pause()
        elif intent.kind == "peek" and self.curtain_button():
            self._peek()
        elif intent.kind == "buzz" and table.window and table.window.kind == "first-come":
            seat = buzzing(self.client, table, intent) if self.company else table.person
            if (
                seat is not None
                and seat in table.waiting
                and (table.floor_is_open or not self.company)
            ):
                self._buzz(seat)
        else:
            return self.together is not None and self.together.intercept(intent)
        return True

    def seconds_left(self) -> float | None:
        return self.table.time_left if self.view or self.together else None

    def intent(self, intent: Intent) -> bool:
        if intent.kind == "confirm" and self.view:
            return self.client.window.time < self._guarded_until
        if intent.kind == "skip" and self.match.game.setup.people:
            self._skip()
            return True
        return super().intent(intent)


def _open_seating(client: Client) -> None:
    live = next(screen for screen in client.window.screens if isinstance(screen, Live))
    client.push(Seating(client, live.usher))
