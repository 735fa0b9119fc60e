"""An Actor at the casting table: what to be, what to claim, and what to bid."""

from collections.abc import Iterator

from ai.theatre.sight import Scored, Sight
from game.core.contract import Pass
from game.theatre import ambitions, offers
from game.theatre.actions import Bid, Claim, MakeActor
from game.theatre.aspects import CRAFTS, Aspect
from game.theatre.events.base import Gained
from game.theatre.script import ACTS
from game.theatre.steps.casting import Haggle, uncast_actors
from game.theatre.wording import label
from game.theatre.world import LOT

_POINT = 0.4
"""What a story point is worth, in beats on stage."""
_SPARE_PART = 0.5
"""What a Part that Logos leaves behind is worth to a Lead in each Act, in the same."""
_SCHEMING, _MISCHIEF = 0.35, 0.14
_MOST_ASPECTS = 6


def make_actor(sight: Sight) -> Iterator[Scored]:
    taken = [actor.type for actor in sight.world.actors.values()]
    for action in sight.legal(MakeActor):
        # Most Edits that matter are to events or to hearts.
        worth = sight.dice.fraction() - 0.5 * taken.count(action.type) - 0.1 * action.chops.ethos
        yield worth, action, f"I was born to be {CRAFTS[action.type].name}."


def _appeal(sight: Sight, role: str) -> float:
    """In beats on stage."""
    actor, world = sight.world.actors[sight.seat], sight.world
    spare = actor.type == "lead" and len(world.roles[role].parts) > actor.chops.logos
    return sight.beats_for(role) + _SPARE_PART * spare * (ACTS - world.act)


def recast(sight: Sight) -> Iterator[Scored]:
    for action in sight.legal(Claim):
        if action.role in sight.world.roles:
            reason = sight.say("{A} has plenty still to do.", action.role)
            yield _appeal(sight, action.role), action, reason
        else:
            yield 0.5 + sight.dice.fraction(), action, "This story needs a new face."


def haggle(sight: Sight, step: Haggle) -> Iterator[Scored]:
    world = sight.world
    assert world.lot
    role = world.lot.role
    if sight.legal(Pass):
        cast = world.actors[sight.seat].role
        yield 0, Pass(), "I have my part." if cast else "I shall wait for something better."
    for claim in sight.legal(Claim):
        rest = sorted((_appeal(sight, who) for who in world.uncast if who != role), reverse=True)
        likely = rest[: len(uncast_actors(world))] or [0]
        gain = _appeal(sight, role) + _POINT * world.points[LOT] - sum(likely) / len(likely)
        # Holding out for a lap may fatten the role, and leaves room for others to want it.
        patience = 6 * sight.dice.fraction() * (step.turn < len(world.lot.order))
        rich = world.points[LOT] > 2
        reason = "All those coins! {A} is mine." if rich else "{A} is a part worth having."
        yield gain - patience, claim, sight.say(reason, role)
    if sight.legal(Bid) and world.points[sight.seat] > 3 and sight.seat not in world.lot.bidders:
        yield from _bids(sight, role)


def _bids(sight: Sight, role: str) -> Iterator[Scored]:
    world, wish = sight.world, sight.world.actors[sight.seat].ambition
    assert wish
    if len(world.roles[role].aspects) >= _MOST_ASPECTS:
        return

    def serves(aspect: Aspect) -> bool:
        return ambitions.met(wish, sight.foresee([Gained(role, aspect)])[1])

    whim = sight.dice.fraction()
    if whim < _SCHEMING and not ambitions.met(wish, world.foreseen):
        for aspect in offers.aspects_for(world, role):
            near = aspect.toward in (wish.who, wish.whom) and aspect.kind in ("love", "enemy")
            if near and serves(aspect):
                yield 3, Bid(aspect), f"{label(world, aspect)}. I have my reasons."
    if whim < _MISCHIEF:
        aspects = offers.aspects_for(world, role)
        parts = [each for each in aspects if each.kind in ("fool", "hero", "magician", "knight")]
        strangers = (each for each in aspects if not sight.fond(role, each.toward))
        plots = [each for each in strangers if each.kind in ("friend", "enemy", "forsworn")]
        if choices := parts if parts and sight.dice.chance(0.5) else plots:
            aspect = sight.dice.choice(choices)
            yield 0.5, Bid(aspect), f"{label(world, aspect)}! That is how I always heard it."
