"""Plays a match's history as a run of timed beats, and keeps the log."""

from collections import Counter, deque
from dataclasses import dataclass
from typing import NamedTuple, cast

from game.content.talk import Moment, remark
from game.core.contract import Event, Pass
from game.core.saves import Match
from game.imagination.events.base import Happening
from game.imagination.events.battle import Assessed, Said, Settled, Volunteered
from game.imagination.events.board import (
    Aged,
    Captured,
    Destroyed,
    Fell,
    RealmFell,
    Restored,
    Thrown,
    TurnBegan,
)
from game.imagination.rules import ImagiNation
from game.imagination.world import World
from game.screens.board.captions import Caption, Cue, Narrator

_REMARK_SECONDS = 3.4


class LogLine(NamedTuple):
    entry: int
    text: str
    seat: int | None
    reason: str


@dataclass
class Beat:
    """One event on screen. The shown world already holds its result; `before` does not."""

    event: Event | None
    before: World
    caption: Caption
    reason: str
    elapsed: float = 0.0

    @property
    def progress(self) -> float:
        return min(1.0, self.elapsed / self.caption.seconds)


@dataclass
class Remark:
    seat: int
    text: str
    left: float = _REMARK_SECONDS


class Show:
    def __init__(self, match: Match, viewer: int | None) -> None:
        self.match = match
        self.game = cast(ImagiNation, match.game)
        self.content, self.seats = self.game.content, self.game.setup.seats
        self.viewer = viewer
        self.world: World = match.opening.world.copy()
        self.beat: Beat | None = None
        self.log: list[LogLine] = []
        self.remark: Remark | None = None
        self.headlines: list[str] = []
        """What matters most in the log, for a recap. Whoever reads it clears it."""
        self._narrator = Narrator(self.game)
        self._read = 0
        self._events: deque[Event] = deque()
        self._reason = ""
        self._remarks: Counter[tuple[int, Moment]] = Counter()

    @property
    def event(self) -> Event | None:
        return self.beat.event if self.beat else None

    @property
    def idle(self) -> bool:
        return self.beat is None and not self._events and self._read == len(self.match.history)

    def advance(self, seconds: float) -> None:
        if self.remark:
            self.remark.left -= seconds
            self.remark = self.remark if self.remark.left > 0 else None
        if self.beat:
            self.beat.elapsed += seconds
        if self.beat is None or self.beat.progress >= 1:
            self.skip_beat()

    def skip_beat(self) -> None:
        self.beat = None
        while self.beat is None and not self.idle:
            if self._events:
                self._play(cast(Happening, self._events.popleft()))
            else:
                self._open_entry()

    def catch_up(self) -> None:
        while not self.idle:
            self.skip_beat()
        self.remark = None

    def rewind(self) -> None:
        """Forget what was undone. The caller then supplies the world."""
        self._read, self.beat = len(self.match.history), None
        self._events.clear()
        self.log = [line for line in self.log if line.entry < self._read]

    def say(self, cue: Cue) -> None:
        """Only toys that the AI plays speak, and the wearer of the tie is no onlooker."""
        speakers = [cue.seat]
        if cue.onlooker:
            speakers = [seat for seat in self.world.in_play() if seat != cue.seat]
        if speakers := [seat for seat in speakers if not self.seats[seat].is_person]:
            seat = speakers[len(self.log) % len(speakers)]
            self._remarks[seat, cue.moment] += 1
            turn = self._remarks[seat, cue.moment] + self.game.setup.seed
            text = remark(self.seats[seat].character, cue.moment, turn, **(cue.names or {}))
            self.remark = Remark(seat, text) if text else None

    def _open_entry(self) -> None:
        entry = self.match.history[self._read]
        if self.viewer is None and self._read and (kept := self.match.history[self._read - 1].view):
            self.world = kept.world
        self._read += 1
        self._events.extend(event.seen_by(self.viewer) for event in entry.events)
        self._reason = entry.reason
        told = entry.events and isinstance(entry.events[0], Volunteered | Settled | Said | Assessed)
        if isinstance(entry.action, Pass) and not told:
            ended = any(isinstance(event, TurnBegan | Aged) for event in entry.events)
            deed = (
                "had nothing to add"
                if self.world.battle
                else "ended the turn"
                if ended
                else "passed"
            )
            deed = "ran out of time" if entry.action.timed_out else deed
            text = f"{self.seats[entry.seat].name} {deed}."
            self._begin(None, self.world, Caption(text, 0.35 * bool(entry.reason), entry.seat))

    def _play(self, event: Happening) -> None:
        before = self.world
        self.world = before.copy()
        event.happen(self.world)
        # Everyone at the table reads the one log, so with company it names nobody's draws.
        told = event.seen_by(None) if len(self.game.setup.people) > 1 else event
        self._begin(event, before, self._narrator.caption(told, before))
        if cue := self._narrator.cue(event, before):
            self.say(cue)

    def _begin(self, event: Event | None, before: World, caption: Caption) -> None:
        reason = ""
        if caption.text:
            reason, self._reason = "" if isinstance(event, Said | Thrown) else self._reason, ""
            self.log.append(LogLine(self._read - 1, caption.text, caption.seat, reason))
        if isinstance(event, Fell | RealmFell | Restored | Captured | Destroyed):
            self.headlines.append(caption.text)
        if caption.seconds:
            self.beat = Beat(event, before, caption, reason)
