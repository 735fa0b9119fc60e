"""The screen in front of a Table: asking, acting, skipping, undoing and saving."""

import secrets
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Generic, Protocol, TypeVar

from msgspec.structs import replace

from game.content.shelf import autosaver, new_save_path
from game.core import saves
from game.core.contract import Action, Pass
from game.core.improv import Heard
from game.core.saves import Match
from game.core.seats import Setup
from game.core.table import Table
from game.screens.client import Client
from game.screens.couch.curtain import Curtain
from game.screens.couch.strip import GUARD_SECONDS
from game.screens.match.controls import Button, Choices, Pick, Tools
from game.screens.match.hint import HintSheet
from game.screens.match.placings import enter_scores
from game.screens.match.viewer import P, Viewer
from game.ui import theme
from game.ui.field import Field
from game.ui.intents import Intent

_RECAP_LINES = 3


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


class Playing(Viewer[P], Generic[P, V]):
    """One person at a time. Live adds what several people need."""

    no_undo = "Undo stops at a roll, a reveal or another's move."
    secret = ""
    """What each person has behind a curtain, such as "hand"; "" where nothing is hidden."""

    def __init__(
        self, client: Client, match: Match, path: Path | None = None, keep: bool = True
    ) -> None:
        """A match that is not to `keep` is never saved."""
        setup = match.game.setup
        self.company = len(setup.people) > 1
        viewer = None if self.hides_secrets(setup) else next(iter(setup.people), None)
        autosave = autosaver(path or new_save_path(setup.game))
        super().__init__(client, match, autosave.path, viewer)
        client.flush()
        client.autosave = autosave if keep else None
        self._encoder = saves.Encoder(match)
        self.table = Table(match, client.minds, lambda _: self._save())
        self.curtain = Curtain(self.table, self.show, self.hides_secrets(setup))
        self.view: V | None = None
        """The deciding person's, while the screen waits for them."""
        self.composer: Composing | None = None
        self._subject: object = None
        self._following: tuple[Action, ...] = ()
        self._skipping = False
        self._guarded_until = 0.0
        self.show.catch_up()
        if not match.history:
            self._save()

    def hides_secrets(self, setup: Setup) -> bool:
        return bool(self.secret) and len(setup.people) > 1 and not setup.open_hands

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

    def record(self) -> None:
        """Keep what the finished match has earned. It may be called more than once."""
        if self.placings is None:
            self.placings = enter_scores(self.match)

    def _save(self) -> None:
        # This comes first: a finished save cannot be played again to earn what a kill has lost.
        if self.match.outcome:
            self.record()
        if self.client.autosave:
            self.client.autosave.write(self._encoder.capture())

    @property
    def _waiting(self) -> bool:
        """Whether a question is on screen."""
        return self.view is not None

    def _put(self, view: V) -> None:
        self.view = view
        self.ask(view)

    def _sync(self) -> None:
        """Show the true view, and put the waiting person's choices on screen."""
        person = self.table.person
        self.curtain.refresh(person)
        if person is not None:
            view: V = self.table.view(person)
            self.compose(None)
            self._put(view)
            if self._skipping and (self.company or not self.only_onlooking(view)):
                self._stop_skipping()

    def _stop_skipping(self) -> None:
        self._skipping = False
        if recap := self.show.headlines[-_RECAP_LINES:]:
            self.client.window.notify(f"Meanwhile: {' '.join(recap)}")

    def _decided(self) -> None:
        self.view = None
        self.curtain.follow()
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
        while self._skipping and not self.show.idle:
            self.show.skip_beat()
            self.show.hush()
            if self.stops_a_skip():
                self._stop_skipping()
        super().update(seconds)
        if not self.show.idle or self.match.outcome:
            return
        if not self.match.game.setup.people:
            self.show.viewer = self.open_seat()
            self._sync()
        elif not self._waiting and self.table.person is not None:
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
        self._tick(seconds)

    def clocks(self) -> dict[str, float]:
        return self.client.settings.clocks

    def _tick(self, seconds: float) -> None:
        """Asked the same again, the AI would fail the same way, so a stand-in makes that move."""
        table, setbacks, place = (
            self.table,
            self.client.setbacks,
            (self.path, len(self.match.history)),
        )
        try:
            moved = (setbacks[place] and table.stand_in(setbacks[place])) or table.tick(seconds)
        except Exception:
            setbacks[place] += 1
            raise
        if moved and self._waiting:
            self._decided()
        elif moved:
            self.show.skip_beat()

    def _finish(self) -> None:
        self.record()
        super()._finish()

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
        return {"undo": ("Undo (U)", Pick(self._undo, barred)), **super().tools()}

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

    def seconds_left(self) -> float | None:
        return self.table.time_left if self._waiting else None

    def intent(self, intent: Intent) -> bool:
        if intent.kind == "confirm" and self.view:
            return self.client.window.time < self._guarded_until
        if intent.kind == "skip" and self.match.game.setup.people:
            self._skip()
            return True
        return super().intent(intent)
