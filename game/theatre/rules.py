"""The Play's The Thing under the Game contract."""

from typing import get_args

from msgspec import Struct

from game.core.contract import Formats, Outcome, Window
from game.core.dice import Dice
from game.core.stepped import SteppedGame
from game.theatre import ambitions, applause, course
from game.theatre.actions import AnyAction
from game.theatre.company import Company
from game.theatre.events.every import AnyEvent
from game.theatre.script import Play
from game.theatre.steps.act import DraftAct
from game.theatre.steps.casting import CreateActor, OfferRole, newcomer
from game.theatre.steps.every import AnyStep
from game.theatre.world import BANK, LOT, PLAYWRIGHT, Actor, World

STORY_POINTS = 5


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


class PlaysTheThing(SteppedGame[State, View, Play]):
    id = "plays-the-thing"
    name = "The Play's The Thing"
    seating = "a Playwright, then the Actors"
    endings = get_args(applause.Mood)
    formats = Formats(Play, State, View, AnyAction, AnyEvent)

    def start(self) -> State:
        play, dice = self.content, Dice.seeded("deal", self.setup.seed)
        seats = range(1, len(self.setup.seats))
        roles = {role.id: role for role in play.cast}
        while len(roles) < len(seats):
            extra = newcomer(play, roles)
            roles[extra.id] = extra
        facts = play.facts.union(*(role.facts for role in roles.values()))
        planned = course.plan(play, facts, tuple(roles))
        wishes = ambitions.deal(play, len(seats), dice)
        world = World(
            roles=roles,
            actors={seat: Actor(ambition=wish) for seat, wish in zip(seats, wishes, strict=True)},
            points={BANK: 0, LOT: 0, PLAYWRIGHT: 0} | dict.fromkeys(seats, STORY_POINTS),
            applause={seat: {} for seat in (PLAYWRIGHT, *seats)},
            facts=facts,
            course=planned.beats,
            foreseen=course.ending(planned.facts, tuple(roles)),
            pinned={},
            uncast=tuple(roles),
        )
        return State(world, [DraftAct(), OfferRole(), *map(CreateActor, reversed(seats))], dice)

    def machine(self, state: State) -> Company:
        return Company(self.setup, self.content, state.world, state.stack, state.dice)

    def turn(self, state: State) -> int:
        return state.world.act

    def outcome(self, state: State) -> Outcome | None:
        world, play = state.world, self.content
        if world.ending is None:
            return None
        written = course.ending(course.as_written(play).facts, tuple(r.id for r in play.cast))
        return Outcome(applause.mood(world.ending, written), applause.winners(play, world))
