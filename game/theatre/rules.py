"""The Play's The Thing under the Game contract."""

from typing import cast, get_args

from msgspec import Struct

from game.core.contract import Action, Event, Formats, Game, Outcome, Window
from game.core.dice import Dice
from game.core.errors import PlayerError
from game.core.seats import Setup
from game.theatre import ambitions, applause, course
from game.theatre.actions import AnyAction
from game.theatre.company import Company
from game.theatre.events.every import AnyEvent
from game.theatre.script import Play
from game.theatre.steps.act import DraftAct
from game.theatre.steps.casting import CreateActor, OfferRole, newcomer
from game.theatre.steps.every import AnyStep
from game.theatre.world import BANK, LOT, PLAYWRIGHT, Actor, World

FEWEST_SEATS, MOST_SEATS = 3, 6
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


class PlaysTheThing(Game[State, View, Play]):
    id = "plays-the-thing"
    endings = get_args(applause.Mood)
    formats = Formats(Play, State, View, AnyAction, AnyEvent)

    def __init__(self, setup: Setup, content: Play) -> None:
        if not FEWEST_SEATS <= len(setup.seats) <= MOST_SEATS:
            raise PlayerError(
                f"The Play's The Thing seats {FEWEST_SEATS} to {MOST_SEATS} (a Playwright, then "
                f"the Actors), not {len(setup.seats)}"
            )
        super().__init__(setup, content)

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

    def _company(self, state: State) -> Company:
        return Company(self.setup, self.content, state.world, state.stack, state.dice)

    def window(self, state: State) -> Window | None:
        return self._company(state).window()

    def actions(self, state: State, seat: int) -> list[Action]:
        return [action for action, ban in self._company(state).options(seat) if not ban]

    def apply(self, state: State, seat: int, action: Action) -> list[Event]:
        return self._company(state).apply(seat, action)

    def view(self, state: State, seat: int | None) -> View:
        company = self._company(state)
        options = cast(list[tuple[AnyAction, str]], company.options(seat))
        return View(
            seat=seat,
            world=state.world.seen_by(seat),
            step=state.stack[-1] if state.stack else None,
            window=company.window(),
            actions=tuple(action for action, ban in options if not ban),
            barred=tuple(option for option in options if option[1]),
        )

    def copy(self, state: State) -> State:
        return State(state.world.copy(), state.stack[:], state.dice.copy())

    def turn(self, state: State) -> int:
        return state.world.act

    def outcome(self, state: State) -> Outcome | None:
        world, play = state.world, self.content
        if world.ending is None:
            return None
        written = course.ending(course.as_written(play).facts, tuple(r.id for r in play.cast))
        return Outcome(applause.mood(world.ending, written), applause.winners(play, world))
