"""The one contract that every game keeps with the Table, the screens and the AI."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache
from typing import Any, ClassVar, Generic, Literal, NamedTuple, Self, TypeVar

from msgspec import Struct, structs

from game.core.seats import Setup

S = TypeVar("S")
V = TypeVar("V")
C = TypeVar("C")

Clock = Literal["buzzer", "performance", "sprint"]


class Action(Struct, frozen=True, tag_field="do", omit_defaults=True):
    """Something a seat does. Legal actions are listed with their `free` fields left blank."""

    free: ClassVar[tuple[str, ...]] = ()

    def blank(self) -> Self:
        return structs.replace(self, **_blanks(type(self))) if self.free else self


@cache
def _blanks(kind: type[Action]) -> dict[str, Any]:
    return {field.name: field.default for field in structs.fields(kind) if field.name in kind.free}


class Pass(Action, frozen=True, tag="pass"):
    """Decline, finish, or let the clock run out."""

    timed_out: bool = False
    free = ("timed_out",)


class Event(Struct, frozen=True, tag_field="event", omit_defaults=True):
    """Something that happened. The log, the animations, replays and exports all read these."""

    reveals: ClassVar[bool] = False
    """True when it shows something hidden or follows a roll, so that undo stops here."""

    def seen_by(self, seat: int | None) -> Self:
        """The event with whatever that seat, or a spectator, may not know left out."""
        return self


class Window(Struct, frozen=True):
    """The seats that must decide now.

    `sealed` choices stay hidden until all are in; in a `first-come` window the order matters,
    and the Table gives people first chance. `clock` names the timer that people are held to.
    """

    seats: tuple[int, ...]
    kind: Literal["turn", "sealed", "first-come"] = "turn"
    clock: Clock | None = None


class Outcome(Struct, frozen=True):
    ending: str
    winners: tuple[int, ...]


class Formats(NamedTuple):
    """The concrete types that a game's JSON is read back into."""

    content: Any
    state: Any
    view: Any
    action: Any
    event: Any


class Game(ABC, Generic[S, V, C]):
    """The rules of one match. `S` is its state, `V` a seat's view, `C` its board and cards."""

    id: ClassVar[str]
    endings: ClassVar[tuple[str, ...]]
    formats: ClassVar[Formats]

    def __init__(self, setup: Setup, content: C) -> None:
        self.setup = setup
        self.content = content

    @abstractmethod
    def start(self) -> S:
        """The state at the first decision."""

    @abstractmethod
    def window(self, state: S) -> Window | None:
        """Who must decide; None once the match is over."""

    @abstractmethod
    def actions(self, state: S, seat: int) -> Sequence[Action]:
        """What that seat may do now; never empty for a seat in the window."""

    def stand_ins(self, state: S, seat: int) -> Sequence[Action]:
        """What to try for an AI that has failed."""
        return self.actions(state, seat)

    @abstractmethod
    def apply(self, state: S, seat: int, action: Action) -> list[Event]:
        """Change the state, or raise IllegalActionError and leave it as it was."""

    @abstractmethod
    def view(self, state: S, seat: int | None) -> V:
        """All that the seat, or a spectator, may know. It shares nothing mutable with the state."""

    @abstractmethod
    def copy(self, state: S) -> S:
        """An independent copy."""

    @abstractmethod
    def turn(self, state: S) -> int:
        """A number that changes with each turn; the history keeps a view whenever it does."""

    @abstractmethod
    def outcome(self, state: S) -> Outcome | None:
        """How the match ended; None while it goes on."""


AnyGame = Game[Any, Any, Any]
