"""The Play's The Thing's adapter. It makes things up as freely as a person might."""

from typing import get_args

from msgspec.structs import replace

from game.content.catalog import new_game
from game.content.characters import seat_toys
from game.content.plays import playbills
from game.core.seats import Setup
from game.theatre import actions as do
from game.theatre import offers
from game.theatre.aspects import PARTS, PLOTS, SETS, Aspect
from game.theatre.company import Company
from game.theatre.events.stage import Voted
from game.theatre.kinds import KINDS
from game.theatre.rules import PlaysTheThing
from game.theatre.script import Beat
from game.theatre.steps.act import facts_at
from game.theatre.world import Ambition, Edit, EditKind
from tests.conformance.adapter import Adapter

ODD = (
    "Alas!",
    "Ö",
    " b\u200b\n c ",
    "{A} {0} %s",
    "<b>*",
    "🎩 “Hat”",
    "a, not dead b",
    ". .",
    "@1",
)
WRITTEN = (
    *("{} kills {}", "{} marries {}", "{} is banished", "{} relents", "{} is secretly a spy"),
    *("{} loves {}", "{} is the twin of {}", "I poison {}", "{} recovers", "{} becomes king"),
    *("{} is mortally wounded", "The scene moves to the forest", "{} sneezes at {}", *ODD[4:]),
)
EDIT_KINDS = get_args(EditKind)


def any_aspect(world, dice):
    kind = dice.choice([*PARTS, *PLOTS, "invented", "invented"])
    plot = kind in PLOTS or (kind == "invented" and dice.chance(0.5))
    name = dice.choice(ODD) if kind in ("invented", "family") else ""
    return Aspect(kind, dice.choice(world.cast) * plot, name)


def any_beat(world, dice):
    kind = dice.choice(list(KINDS))
    whom = dice.choice(world.cast) * (KINDS[kind].whom != "nobody")
    words = dice.choice(ODD) * dice.chance(0.2)
    return Beat(kind, dice.choice(world.cast), whom, foiled=dice.chance(0.1), words=words)


def any_edit(world, dice):
    """Every field is filled, whether or not the kind uses it."""
    kind = dice.choice(EDIT_KINDS)
    return Edit(
        kind,
        dice.choice(world.cast),
        any_beat(world, dice),
        any_aspect(world, dice),
        dice.chance(0.3),
        dice.choice(SETS if kind == "set" else ODD),
        dice.choice(ODD) * (kind == "free" or dice.chance(0.1)),
    )


def some(items, dice):
    return tuple(item for item in items if dice.chance(0.5))


def _attempt(game, state, action, dice):
    """The action filled in somehow, which the rules may well refuse."""
    world, step, text = state.world, state.stack[-1], dice.choice(ODD)
    match action:
        case do.Bid():
            return do.Bid(any_aspect(world, dice))
        case do.Rewrite(slot) if dice.chance(0.3):
            facts = facts_at(game.content, world, slot)
            beats = offers.alternatives(game.content, world, slot, facts)
            return do.Rewrite(slot, dice.choice([*beats, None]))
        case do.Rewrite(slot):
            return do.Rewrite(slot, any_beat(world, dice))
        case do.Bring():
            return do.Bring(some(world.roles[world.actors[step.seat].role].aspects, dice))
        case do.Propose() if dice.chance(0.2):
            return do.Propose(dice.choice(offers.edits_for(game.content, world, step.seat)))
        case do.Propose() | do.Decree():
            return type(action)(any_edit(world, dice))
        case do.Write():
            names = [world.roles[dice.choice(world.cast)].name for _ in range(2)]
            return do.Write(dice.choice(WRITTEN).format(*names))
        case do.Reward():
            return do.Reward(some(step.seats, dice), some([(s, text) for s in step.seats], dice))
        case do.ChoosePlace() | do.Say():
            return type(action)(text)
        case do.Rumour() | do.Accept() | do.Refuse() | do.SpeakAloud():
            return replace(action, **{action.free[0]: text * dice.chance(0.7)})
    return action


class Theatre(Adapter):
    seat_counts = range(3, 7)
    most_actions = 5000
    matches = 1
    idleness = 0.5

    def new_game(self, seats, people, dice):
        toys = seat_toys(["human" if seat in people else "random" for seat in range(seats)])
        source = dice.choice(playbills()).id
        return new_game(
            Setup(PlaysTheThing.id, toys, dice.below(1 << 32), "classic", source=source)
        )

    def fill(self, game, state, action, dice):
        if not isinstance(action, do.Bid | do.Rewrite | do.Bring | do.Propose | do.Decree):
            return _attempt(game, state, action, dice)
        company = Company(game.setup, game.content, state.world, state.stack, state.dice)
        for _ in range(1000):
            filled = _attempt(game, state, action, dice)
            if not state.stack[-1].objection(company, filled):
                return filled
        raise AssertionError(f"{action} is listed, and nothing that fills it is allowed")

    def spoil(self, game, state, action):
        world, long = state.world, "a" * (do.MAX_LINE + 1)
        who = (world.living or world.cast)[0]
        aspects = [
            *(None, Aspect("invented"), Aspect("invented", name=long), Aspect("love")),
            *(Aspect("love", "nobody"), Aspect("ruler", who), Aspect("fool", name="Named")),
        ]
        beats = [
            *(Beat("juggle", who), Beat("die", "nobody"), Beat("murder", who, who)),
            *(Beat("murder", who), Beat("brood", who, take=99), Beat("brood", who, take=-1)),
            *(Beat("brood", who, motive="whim"), Beat("die", who, motive="alone")),
        ]
        edits = [
            *(None, Edit(), Edit("wound", "nobody"), Edit("wound", who, words=long)),
            *(
                Edit("place", value=" "),
                Edit("place", value=world.places[0] if world.places else ""),
            ),
            *(Edit("set", value="moon"), Edit("detail", value=long), Edit("replace")),
            *(Edit(kind, who, aspect=each) for each in aspects for kind in ("part", "plot")),
            *(Edit("replace", beat=beat) for beat in beats),
            *(Edit("poison", dead) for dead in world.cast if dead not in world.living),
        ]
        match action:
            case do.Bid():
                return [*map(do.Bid, aspects), do.Bid(Aspect("enemy", world.lot.role))]
            case do.Rewrite(slot):
                return [do.Rewrite(slot, b) for b in (*beats, Beat("brood", who, words=long))]
            case do.Bring():
                sheet = world.roles[world.actors[state.stack[-1].seat].role].aspects
                return [*map(do.Bring, [sheet, sheet[:1] * 2, (Aspect("invented", name="New"),)])]
            case do.Propose():
                return [*map(do.Propose, edits)]
            case do.Decree():
                return [*map(do.Decree, [*edits, Edit("prevent"), Edit("detail", value="Rain.")])]
            case do.Reward():
                return [do.Reward((0,)), do.Reward((), ((state.stack[-1].seats[0], long),))]
            case do.ChoosePlace() | do.Write() | do.Say():
                return [type(action)(text) for text in ("", " \n\x00", long)]
            case do.Rumour() | do.Accept() | do.Refuse() | do.SpeakAloud():
                return [replace(action, **{action.free[0]: long})]
        return []

    def inventory(self, game, state):
        """The bank goes into debt for every story point that it pays out."""
        return sum(state.world.points.values())

    def scramble(self, game, state, seat, dice):
        world = state.world
        for other in world.actors:
            if other != seat and world.ending is None:
                kind = dice.choice(["survive", "fall", "crown"])
                world.change_actor(other, ambition=Ambition(kind, dice.choice(world.cast)))
        world.votes = tuple((s, vote if s == seat else dice.chance(0.5)) for s, vote in world.votes)
        state.dice.state = dice.below(1 << 64)

    def scramble_event(self, event, seat):
        if isinstance(event, Voted) and event.seat != seat:
            return replace(event, yes=not event.yes)
        return event

    def dice(self, state):
        return state.dice

    def secrets(self, state, seat):
        world = state.world
        ambitions = [actor.ambition for actor in world.actors.values()]
        return ambitions, [vote for vote in world.votes if vote[0] != seat]
