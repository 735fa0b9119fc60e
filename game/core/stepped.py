"""The part of the Game contract that is the same for every game written as a stack of steps."""

from abc import abstractmethod
from typing import Any, ClassVar, TypeVar

from game.core.contract import Action, C, Event, Game, V, Window
from game.core.errors import PlayerError
from game.core.seats import Setup
from game.core.steps import Machine

FEWEST_SEATS, MOST_SEATS = 3, 6

S = TypeVar("S", bound=Any)


class SteppedGame(Game[S, V, C]):
    """Its state is a `world`, a `stack` and `dice`. Its view is a seat, that seat's world, the
    step being decided, its window, the seat's legal and barred actions, and the whole stack, in
    that order. A spectator's view, which saves keep, leaves the stack out.
    """

    name: ClassVar[str]
    seating: ClassVar[str] = ""
    """Who sits where, if the seats differ."""

    def __init__(self, setup: Setup, content: C) -> None:
        if not FEWEST_SEATS <= len(setup.seats) <= MOST_SEATS:
            seats = f"{FEWEST_SEATS} to {MOST_SEATS}" + f" ({self.seating})" * bool(self.seating)
            raise PlayerError(f"{self.name} seats {seats}, not {len(setup.seats)}")
        super().__init__(setup, content)

    @abstractmethod
    def machine(self, state: S) -> Machine:
        """The game's own verbs, over this state."""

    def seen(self, state: S, seat: int | None) -> Any:
        """A copy of the world, without what is hidden from the seat."""
        return state.world.seen_by(seat)

    def window(self, state: S) -> Window | None:
        return self.machine(state).window()

    def actions(self, state: S, seat: int) -> list[Action]:
        return [action for action, ban in self.machine(state).options(seat) if not ban]

    def apply(self, state: S, seat: int, action: Action) -> list[Event]:
        return self.machine(state).apply(seat, action)

    def view(self, state: S, seat: int | None) -> V:
        machine = self.machine(state)
        options = machine.options(seat)
        legal = tuple(action for action, ban in options if not ban)
        barred = tuple(option for option in options if option[1])
        parts = seat, self.seen(state, seat), machine.decision, machine.window(), legal, barred
        view: V = self.formats.view(*parts, () if seat is None else tuple(state.stack))
        return view

    def copy(self, state: S) -> S:
        copy: S = type(state)(state.world.copy(), state.stack[:], state.dice.copy())
        return copy
