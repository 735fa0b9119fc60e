"""A match as versioned JSON: set-up, content, a snapshot, and the history."""

import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Raw, Struct, json
from msgspec.structs import replace

from game.core.contract import AnyGame, Outcome
from game.core.errors import PlayerError, unknown
from game.core.history import AnyEntry, Entry, Handover
from game.core.seats import Setup, Skill
from game.core.storage import read_versioned

FORMAT = 1

C = TypeVar("C")
S = TypeVar("S")
V = TypeVar("V")
H = TypeVar("H")


@dataclass
class Match:
    """A match in progress or finished. `opening` is a spectator's view before the first action."""

    game: AnyGame
    state: Any
    opening: Any
    history: list[AnyEntry] = field(default_factory=list)
    handovers: tuple[Handover, ...] = ()
    """The set-up holds the seats as they are now; these say what they were before."""
    stopwatch: tuple[int, int] | None = None
    """Which sitting people are in, and for how many seconds. It is shown, and no rule reads it."""

    @classmethod
    def begin(cls, game: AnyGame) -> "Match":
        state = game.start()
        return cls(game, state, game.view(state, None))

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome(self.state)

    def hand_over(self, seat: int, skill: Skill) -> None:
        """The rules read the set-up, so the match gets a new game, and then needs a new Table."""
        game, seats = self.game, list(self.game.setup.seats)
        self.handovers += (Handover(len(self.history), seat, seats[seat].skill, skill),)
        seats[seat] = replace(seats[seat], skill=skill)
        self.game = type(game)(replace(game.setup, seats=tuple(seats)), game.content)


class _Body(Struct, Generic[C, S, V, H], omit_defaults=True):
    setup: Setup
    content: C
    snapshot: S
    opening: V
    history: list[H]
    handovers: tuple[Handover, ...] = ()
    stopwatch: tuple[int, int] | None = None


class _Envelope(Struct):
    format: int
    game: str
    checksum: int
    match: Raw


def _raw(value: object) -> Raw:
    return Raw(json.encode(value))


def _sealed(game: str, body: _Body[Raw, Raw, Raw, Raw]) -> bytes:
    data = json.encode(body)
    return json.encode(_Envelope(FORMAT, game, zlib.crc32(data), Raw(data)))


class Encoder:
    """For saving one match again and again: what cannot change is encoded only once."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._content, self._opening = _raw(match.game.content), _raw(match.opening)
        self._entries: list[AnyEntry] = []
        self._encoded: list[Raw] = []

    def capture(self) -> Callable[[], bytes]:
        """The match as it is now. Calling that gives its save, at any time and on any thread."""
        match, game = self._match, self._match.game
        parts = game.setup, self._content, _raw(match.state), self._opening, self._history()
        return partial(_sealed, game.id, _Body(*parts, match.handovers, match.stopwatch))

    def _history(self) -> list[Raw]:
        """It changes only at its end, by actions and undos."""
        history = self._match.history
        kept = min(len(history), len(self._entries))
        while kept and history[kept - 1] is not self._entries[kept - 1]:
            kept -= 1
        self._entries[kept:] = history[kept:]
        self._encoded[kept:] = map(_raw, history[kept:])
        return self._encoded.copy()


def encode(match: Match) -> bytes:
    return Encoder(match).capture()()


def decode(data: bytes, games: Mapping[str, type[AnyGame]]) -> Match:
    """Raises PlayerError with the cause when the data is not a whole save."""
    envelope = read_versioned(data, _Envelope, FORMAT)
    if envelope.game not in games:
        raise PlayerError(unknown("game", envelope.game, games))
    rules = games[envelope.game]
    content, state, view, action, event = rules.formats
    body_type: Any = _Body
    entry_type: Any = Entry
    try:
        body = json.decode(
            envelope.match, type=body_type[content, state, view, entry_type[action, event, view]]
        )
        # Encoding afresh forgives an editor's indentation and escapes, and nothing else.
        checksum = zlib.crc32(json.encode(json.decode(envelope.match)))
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise PlayerError(f"it is damaged ({error})") from error
    if checksum != envelope.checksum:
        raise PlayerError("it is damaged (its contents do not match its checksum)")
    game = rules(body.setup, body.content)
    return Match(game, body.snapshot, body.opening, body.history, body.handovers, body.stopwatch)


def load(path: Path, games: Mapping[str, type[AnyGame]]) -> Match:
    """Only ever reads the file, so a refused save is left untouched."""
    try:
        return decode(path.read_bytes(), games)
    except OSError as error:
        raise PlayerError(f"cannot open the save {path}: {error.strerror}") from error
    except PlayerError as error:
        raise PlayerError(f"cannot open the save {path}: {error}") from error
