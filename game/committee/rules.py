"""Play Right! under the Game contract."""

from typing import cast

from msgspec import Struct

from game.committee.actions import AnyAction
from game.committee.events import AnyEvent
from game.committee.play import Play
from game.committee.steps.casting import Casting, Investment
from game.committee.steps.every import AnyStep
from game.committee.steps.mapping import DealSituation, MapSituation
from game.committee.steps.sittings import Playing
from game.committee.story import Content
from game.committee.world import Member, World
from game.core.contract import Action, Event, Formats, Game, Outcome, Window
from game.core.dice import Dice
from game.core.errors import PlayerError
from game.core.seats import Setup

FEWEST_SEATS, MOST_SEATS = 3, 6


class State(Struct):
    world: World
    stack: list[AnyStep]
    dice: Dice


class View(Struct):
    """What one seat knows: the world, the step being decided, and its own options."""

    seat: int | None
    world: World
    step: AnyStep | None
    window: Window | None
    actions: tuple[AnyAction, ...]
    barred: tuple[tuple[AnyAction, str], ...]


class PlayRight(Game[State, View, Content]):
    id = "play-right"
    endings = ("ovation", "shared")
    formats = Formats(Content, State, View, AnyAction, AnyEvent)

    def __init__(self, setup: Setup, content: Content) -> None:
        if not FEWEST_SEATS <= len(setup.seats) <= MOST_SEATS:
            raise PlayerError(
                f"Play Right! seats {FEWEST_SEATS} to {MOST_SEATS}, not {len(setup.seats)}"
            )
        super().__init__(setup, content)

    def start(self) -> State:
        """The chairs (R1) are counted back so that the first person has the first scene."""
        setup, seats = self.setup, len(self.setup.seats)
        first = next(iter(setup.people), 0)
        chairs = [(first + offset) % seats for offset in (-3, -2, -1, 0)]
        world = World([Member()] * seats, chair=chairs[0])
        state = State(world, [], Dice.seeded("deal", setup.seed))
        play = self._play(state)
        mapping = MapSituation if setup.by_hand else DealSituation
        play.then(mapping(chairs[0]), Investment(chairs[1]), Casting(chairs[2]), Playing(chairs[3]))
        play.settle()
        return state

    def _play(self, state: State) -> Play:
        return Play(self.setup, self.content, state.world, state.stack, state.dice)

    def window(self, state: State) -> Window | None:
        return self._play(state).window()

    def actions(self, state: State, seat: int) -> list[Action]:
        return [action for action, ban in self._play(state).options(seat) if not ban]

    def apply(self, state: State, seat: int, action: Action) -> list[Event]:
        return self._play(state).apply(seat, action)

    def view(self, state: State, seat: int | None) -> View:
        play = self._play(state)
        options = cast(list[tuple[AnyAction, str]], play.options(seat))
        return View(
            seat=seat,
            world=state.world.copy(),
            step=state.stack[-1] if state.stack else None,
            window=play.window(),
            actions=tuple(action for action, ban in options if not ban),
            barred=tuple(option for option in options if option[1]),
        )

    def copy(self, state: State) -> State:
        return State(state.world.copy(), state.stack[:], state.dice.copy())

    def turn(self, state: State) -> int:
        """A view holds the story so far, so the history keeps one a sitting, not one a scene."""
        return state.world.sitting

    def outcome(self, state: State) -> Outcome | None:
        if state.world.phase != "over":
            return None
        winners = state.world.winners()
        return Outcome("ovation" if len(winners) == 1 else "shared", winners)
