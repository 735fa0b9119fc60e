"""What one seat sees, and the questions that every skill asks of it."""

from collections.abc import Iterable
from typing import TypeVar

from game.core.contract import Action
from game.core.dice import Dice
from game.core.minds import Choice
from game.theatre import course, edits
from game.theatre.events.base import Happening
from game.theatre.rules import PlaysTheThing, View
from game.theatre.wording import fill

A = TypeVar("A", bound=Action)

BAD_BLOOD = ("enemy", "wronged", "suspects", "plotting")

Scored = tuple[float, Action, str]
"""An action's worth in Applause, and the reason to give for it."""


class Sight:
    def __init__(self, game: PlaysTheThing, view: View, seat: int, dice: Dice) -> None:
        self.game, self.setup, self.play = game, game.setup, game.content
        self.view, self.world, self.seat, self.dice = view, view.world, seat, dice

    def legal(self, kind: type[A]) -> list[A]:
        return [action for action in self.view.actions if isinstance(action, kind)]

    def say(self, template: str, a: str = "", b: str = "") -> str:
        return fill(self.world, template, a, b)

    def beats_for(self, role: str) -> int:
        """How many of the beats still to come are the character's own."""
        coming = self.world.course[self.world.slot :]
        return sum(role in beat.principals for beat in coming if beat)

    def fond(self, role: str, of: str) -> bool:
        return any(
            self.world.has(bond, role, of) for bond in ("love", "forsworn", "friend", "family")
        )

    def at_odds(self, one: str, other: str) -> bool:
        return any(
            self.world.has(b, one, other) or self.world.has(b, other, one) for b in BAD_BLOOD
        )

    @property
    def left_in_act(self) -> int:
        """Beats, the coming one included."""
        return self.play.slots_in(self.world.act).stop - self.world.slot

    def foresee(self, events: list[Happening]) -> tuple[course.Course, course.Ending]:
        planned = edits.forecast(self.play, self.world, events)
        return planned, course.ending(planned.facts, self.world.cast)


def best(scores: Iterable[Scored]) -> Choice[Action]:
    _, action, reason = max(scores, key=lambda scored: scored[0])
    return Choice(action, reason)
