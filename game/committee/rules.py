"""Play Right! under the Game contract."""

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
from game.core.contract import Formats, Outcome, Window
from game.core.dice import Dice
from game.core.stepped import SteppedGame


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
    stack: tuple[AnyStep, ...] = ()


class PlayRight(SteppedGame[State, View, Content]):
    id = "play-right"
    name = "Play Right!"
    endings = ("ovation", "shared")
    formats = Formats(Content, State, View, AnyAction, AnyEvent)

    def start(self) -> State:
        """The chairs (R1) are counted back so that the first person has the first scene."""
        setup, seats = self.setup, len(self.setup.seats)
        first = next(iter(setup.people), 0)
        chairs = [(first + offset) % seats for offset in (-3, -2, -1, 0)]
        world = World([Member()] * seats, chair=chairs[0])
        state = State(world, [], Dice.seeded("deal", setup.seed))
        play = self.machine(state)
        mapping = MapSituation if setup.by_hand else DealSituation
        play.then(mapping(chairs[0]), Investment(chairs[1]), Casting(chairs[2]), Playing(chairs[3]))
        play.settle()
        return state

    def machine(self, state: State) -> Play:
        return Play(self.setup, self.content, state.world, state.stack, state.dice)

    def seen(self, state: State, seat: int | None) -> World:
        """Nothing on the table is hidden."""
        return state.world.copy()

    def turn(self, state: State) -> int:
        """A view holds the story so far, so the history keeps one a sitting, not one a scene."""
        return state.world.sitting

    def outcome(self, state: State) -> Outcome | None:
        if state.world.phase != "over":
            return None
        winners = state.world.winners()
        return Outcome("ovation" if len(winners) == 1 else "shared", winners)
