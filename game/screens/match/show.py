"""Plays a match's history as a run of timed beats, and keeps the log."""

from collections import deque
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from game.core.contract import Event, Pass
from game.core.history import AnyEntry
from game.core.saves import Match

_LETTERS_A_SECOND = 20
# Once the people have only watched for this many seconds, routine moves go by faster.
_PATIENCE, _HURRY = 6.0, 2.0
_TEMPOS = {"arcade": 1.3}


class _World(Protocol):
    def copy(self) -> Self: ...


W = TypeVar("W", bound=_World)


class Caption(NamedTuple):
    """`seat` is whom it is about. With no text it leaves no line in the log, and with no
    seconds it gets no beat. A `headline` goes in the recap after a skip. A caption that is a
    `quotation` stands without the AI's reason for it.
    """

    text: str = ""
    seconds: float = 0.0
    seat: int | None = None
    headline: bool = False
    quotation: bool = False


class LogLine(NamedTuple):
    entry: int
    text: str
    seat: int | None
    reason: str


@dataclass
class Beat(Generic[W]):
    """One event on screen. The shown world already holds its result; `before` does not."""

    event: Event | None
    before: W
    caption: Caption
    reason: str
    elapsed: float = 0.0

    @property
    def progress(self) -> float:
        return min(1.0, self.elapsed / self.caption.seconds)


def reading_time(text: str) -> float:
    return 0.35 + (" " in text) * 0.8 + min(18, len(text) / _LETTERS_A_SECOND)


class Playback(Generic[W]):
    """`viewer` is the seat whose secrets are shown; in a replay, nobody's."""

    def __init__(self, match: Match, viewer: int | None) -> None:
        self.match, self.viewer = match, viewer
        self.seats = match.game.setup.seats
        self.world: W = match.opening.world.copy()
        self.beat: Beat[W] | None = None
        self.log: list[LogLine] = []
        self.headlines: list[str] = []
        """What matters most in the log, for a recap. Whoever reads it clears it."""
        self.acting: int | None = None
        """The seat whose action is being shown."""
        self._read = 0
        self._events: deque[Any] = deque()
        self._reason = ""
        self._watched = 0.0

    def caption(self, event: Event, before: W) -> Caption:
        """What to call an event. `self.world` already holds its result."""
        raise NotImplementedError

    def passed(self, entry: AnyEntry) -> Caption:
        """What to call a Pass, before its events."""
        return Caption()

    def played(self, event: Event, before: W) -> None:
        """Called once for each event, skipped or not."""

    def hush(self) -> None:
        """Drop whatever lingers after its beat, such as a speech bubble."""

    @property
    def event(self) -> Event | None:
        return self.beat.event if self.beat else None

    @property
    def progress(self) -> float:
        return self.beat.progress if self.beat else 1.0

    @property
    def idle(self) -> bool:
        return self.beat is None and not self._events and self._read == len(self.match.history)

    def foreseen(self) -> W:
        """The world once the action now showing has played out."""
        world = self.world.copy()
        for event in self._events:
            event.happen(world)
        return world

    def advance(self, seconds: float) -> None:
        if self.beat:
            self.beat.elapsed += seconds
        if self.progress >= 1:
            self.skip_beat()

    def skip_beat(self) -> None:
        self.beat = None
        while self.beat is None and not self.idle:
            if self._events:
                self._play(self._events.popleft())
            else:
                self._open_entry()

    def catch_up(self) -> None:
        while not self.idle:
            self.skip_beat()
        self.hush()

    @property
    def position(self) -> int:
        """How many of the history's actions have begun to play."""
        return self._read

    def seek(self, position: int) -> None:
        """Stop on the first beat of that action, or of the next one that has a beat."""
        if position <= self._read:
            # Each game's playback keeps more than the world, and starting afresh resets it all.
            type(self).__init__(self, self.match, self.viewer)
        self.skip_beat()
        while self._read < position and not self.idle:
            self.hush()
            self.skip_beat()

    def rewind(self) -> None:
        """Forget what was undone. The caller then supplies the world."""
        self._read, self.beat = len(self.match.history), None
        self._events.clear()
        self.log = [line for line in self.log if line.entry < self._read]

    def _open_entry(self) -> None:
        entry = self.match.history[self._read]
        if self.viewer is None and self._read and (kept := self.match.history[self._read - 1].view):
            self.world = kept.world
        self._read += 1
        self._events.extend(event.seen_by(self.viewer) for event in entry.events)
        self.acting, self._reason = entry.seat, entry.reason
        if entry.seat in self.match.game.setup.people:
            self._watched = 0.0
        if isinstance(entry.action, Pass):
            self._begin(None, self.world, self.passed(entry))

    def _play(self, event: Any) -> None:
        before = self.world
        self.world = before.copy()
        event.happen(self.world)
        # Everyone at the table reads the one log, so with company it keeps everyone's secrets.
        told = event.seen_by(None) if len(self.match.game.setup.people) > 1 else event
        self._begin(event, before, self.caption(told, before))
        self.played(event, before)

    def _tempo(self, caption: Caption) -> float:
        setup = self.match.game.setup
        routine = not (caption.quotation or caption.headline) and caption.seconds < 2.5
        hurried = routine and bool(setup.people) and self._watched > _PATIENCE
        return _TEMPOS.get(setup.mode, 1.0) * (_HURRY if hurried else 1.0)

    def _begin(self, event: Event | None, before: W, caption: Caption) -> None:
        reason = ""
        if caption.text:
            reason, self._reason = "" if caption.quotation else self._reason, ""
            self.log.append(LogLine(self._read - 1, caption.text, caption.seat, reason))
        if caption.headline:
            self.headlines.append(caption.text)
        if caption.seconds:
            caption = caption._replace(seconds=caption.seconds / self._tempo(caption))
            self._watched += caption.seconds
            self.beat = Beat(event, before, caption, reason)
