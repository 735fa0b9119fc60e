"""What is still to happen in a match: a stack of small frozen steps."""

from collections.abc import Iterable, Iterator
from typing import Any, Generic, TypeVar

from msgspec import Struct

from game.core.contract import Action, Event, Window
from game.core.dice import Dice
from game.core.errors import IllegalActionError

P = TypeVar("P", bound="Machine")

Option = tuple[Action, str]
"""An action worth showing, with the reason it is barred, or "" when it is legal."""


class Step(Struct, Generic[P], frozen=True, tag_field="step", omit_defaults=True):
    """One paragraph of a rulebook. Steps hold nothing secret, so views may show them."""

    def waits(self, play: P) -> bool:
        """Whether somebody must be asked. If not, the step runs by itself."""
        return False

    def run(self, play: P) -> None:
        """What happens when nobody is asked."""


class Decision(Step[P], frozen=True):
    """A step that asks. It is off the stack by the time `choose` is called."""

    def waits(self, play: P) -> bool:
        return True

    def window(self, play: P) -> Window:
        raise NotImplementedError

    def options(self, play: P, seat: int) -> Iterator[Option]:
        raise NotImplementedError

    def refusal(self, play: P, seat: int, blank: Action) -> str:
        """Why that is not a legal option, or ""."""
        for option, why in self.options_like(play, seat, blank):
            if option == blank:
                return why
        return "That is not one of your choices right now."

    def options_like(self, play: P, seat: int, action: Action) -> Iterable[Option]:
        """Where to look for one action. A step with many options may narrow the search."""
        return self.options(play, seat)

    def objection(self, play: P, action: Action) -> str:
        """What is wrong with a legal action's free text, or ""."""
        return ""

    def choose(self, play: P, seat: int, action: Action) -> None:
        raise NotImplementedError


class Machine:
    """Runs a stack of steps. Each game extends it with its own world and verbs."""

    def __init__(self, stack: list[Any], dice: Dice) -> None:
        self.stack = stack
        self.dice = dice
        self.events: list[Event] = []

    @property
    def over(self) -> bool:
        raise NotImplementedError

    @property
    def decision(self) -> Decision[Any] | None:
        return self.stack[-1] if self.stack else None

    def then(self, *steps: Step[Any]) -> None:
        """Do these next, in the order given, before anything already waiting."""
        self.stack.extend(reversed(steps))

    def settle(self) -> None:
        """Run steps until one must ask somebody, or the match ends."""
        stack = self.stack
        while not self.over:
            if stack[-1].waits(self):
                return
            stack.pop().run(self)
        stack.clear()

    def window(self) -> Window | None:
        decision = self.decision
        return decision.window(self) if decision else None

    def options(self, seat: int | None) -> list[Option]:
        decision = self.decision
        if decision is None or seat is None or seat not in decision.window(self).seats:
            return []
        return list(decision.options(self, seat))

    def apply(self, seat: int, action: Action) -> list[Event]:
        decision = self.decision
        if decision is None:
            raise IllegalActionError("The match is over.")
        if seat not in decision.window(self).seats:
            raise IllegalActionError("It is not your turn to decide.")
        reason = decision.refusal(self, seat, action.blank()) or decision.objection(self, action)
        if reason:
            raise IllegalActionError(reason)
        self.take(seat, action)
        return self.events

    def take(self, seat: int, action: Action) -> None:
        """Play an action that is known to be legal, as an AI does when it looks ahead."""
        self.stack.pop().choose(self, seat, action)
        self.settle()
