"""How the Table and the screens reach the AI without importing it."""

from typing import Any, Generic, Literal, Protocol, TypeVar

from msgspec import Struct

from game.core.contract import Action, AnyGame
from game.core.improv import Heard, Piece, Prompt, RuleId, Verdict

A = TypeVar("A", bound=Action)
V = TypeVar("V")


class Question(Struct, Generic[V], frozen=True):
    """A decision put to an AI seat, or to the judge. `id` tells a fresh answer from a stale one."""

    id: int
    seat: int
    view: V
    seed: int


class Choice(Struct, Generic[A], frozen=True):
    action: A
    reason: str


class Hint(Struct, Generic[A], frozen=True):
    """What the AI would do in a person's seat, and why. With no `action`, it is only advice."""

    deed: str
    reason: str
    action: A | None = None


class Draft(Struct, frozen=True):
    """What a person has written so far, or, with `pick`, what a Realist wants ideas for."""

    prompt: Prompt
    piece: Piece = Piece()
    heard: Heard = Heard()
    text: str = ""
    seed: int = 0
    tiles: bool = False
    pick: RuleId | Literal["spelling"] | None = None
    example: bool = False
    """Asks for a whole piece, by the AI."""


class Rehearsal(Struct, Generic[V], frozen=True):
    """A line that a person is trying out. `about` says what it is for, in the game's own terms."""

    seat: int
    view: V
    about: str = ""
    text: str = ""
    seed: int = 0


class Advice(Struct, frozen=True):
    """Live help with a draft: how it would be judged, and words that could come next.

    For a Rehearsal, `tiles` are whole lines to pick from.
    """

    verdict: Verdict | None = None
    rhymes: tuple[str, ...] = ()
    tiles: tuple[str, ...] = ()
    example: str = ""


class Minds(Protocol):
    """Every call returns at once. A newer question or draft replaces the one before it."""

    def sit(self, game: AnyGame) -> None:
        """Learn the set-up and content of the match that the next questions are about."""

    def ask(self, question: Question[object]) -> None: ...

    def answer(self, question_id: int) -> Choice[Action] | None:
        """The choice for that question, or None while it is still being thought about."""

    def ask_hint(self, question: Question[object]) -> None: ...

    def hint(self, question_id: int) -> Hint[Action] | None:
        """The hint for that question, or None while it is still being thought about."""

    def consult(self, draft: Draft | Rehearsal[Any]) -> None: ...

    def advice(self) -> Advice | None:
        """Advice on the latest draft, or None while it is still being read."""
