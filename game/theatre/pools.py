"""The dice that an Actor can gather for an Edit, and their exact odds (T11)."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from game.theatre.aspects import MEANINGS, TARGETS, Aspect, Chop
from game.theatre.kinds import KINDS
from game.theatre.script import Beat
from game.theatre.wording import label
from game.theatre.world import Edit, Side, World

ASPECT_DICE, PLACE_DICE = 2, 1

_MATTERS = {
    "ruler": {"banish", "return", "forgive", "crown", "abdicate", "capture", "feast", "reveal"},
    "maiden": {"woo", "wed", "spurn", "love"},
    "magician": {"enchant", "disenchant", "prophesy", "haunt", "poison", "heal", "cure", "set"},
    "knight": {"duel", "wound", "murder", "capture", "rescue", "quarrel"},
}


class Stakes(NamedTuple):
    """Whom an Edit touches, helps and hurts, and the kinds of thing that it is about."""

    touched: set[str]
    helped: set[str]
    hurt: set[str]
    matters: set[str]
    stayed: set[str]
    """Whoever it keeps from doing harm."""


def stakes(world: World, edit: Edit, opposing: bool = False) -> Stakes:
    found = Stakes({edit.who} - {""}, set(), set(), {edit.kind}, set())

    def weigh(beat: Beat, wanted: bool) -> None:
        found.touched.update(beat.principals)
        found.matters.add(beat.kind)
        stance = KINDS[beat.kind].stance
        if stance != "none" and not beat.foiled:
            (found.helped if (stance == "help") == wanted else found.hurt).add(beat.subject)
            if stance == "harm" and not wanted and beat.whom:
                found.hurt.add(beat.who)
                if edit.kind == "prevent" and not opposing:
                    found.stayed.add(beat.who)

    if edit.beat and world.beat:
        weigh(world.beat, False)
        weigh(edit.beat, True)
    elif edit.aspect:
        found.touched.update(filter(None, [edit.aspect.toward]))
        found.matters.add(edit.aspect.kind)
        hostile = edit.aspect.kind in ("enemy", "betrayer", "exile")
        (found.hurt if hostile else found.helped).add(edit.aspect.toward or edit.who)
    elif edit.kind in ("wound", "poison"):
        found.hurt.add(edit.who)
    elif edit.kind == "cure":
        found.helped.add(edit.who)
    elif edit.kind == "free":
        found.touched.update(world.onstage)
    return found._replace(helped=found.hurt, hurt=found.helped) if opposing else found


def fits(world: World, me: str, aspect: Aspect, at: Stakes) -> bool:
    """Whether the aspect's Invoke covers what is at stake."""
    kind, others = aspect.kind, at.touched - {me}
    if not at.matters.isdisjoint(_MATTERS.get(kind, ())):
        return True
    match kind:
        case "exile":
            return any(
                world.has("wronged", x, me) or world.has("crowned", x) for x in at.hurt - {me}
            )
        case "maiden":
            return any(world.has(b, x, me) for x in others for b in ("love", "dotes", "courted"))
        case "fool":
            return any(world.has("crowned", x) or world.has("ruler", x) for x in others)
        case "hero":
            return bool(at.helped - {me})
        case "family" | "invented":
            return (aspect.toward or me) in at.touched
        case "love":
            return aspect.toward in at.helped or aspect.toward in at.touched - at.hurt
        case "knight":
            return any(world.has("crowned", x) for x in at.stayed - {me})
        case "friend":
            return aspect.toward in at.helped | at.stayed
        case "forsworn":
            return aspect.toward in at.helped
        case "betrayer" | "enemy":
            return aspect.toward in at.hurt
    return False


def invocations(
    world: World, seat: int, edit: Edit, opposing: bool = False
) -> Iterator[tuple[tuple[Aspect, ...], str]]:
    """At most one Part and one Plot, with the reason that a choice is barred, or ""."""
    actor, purse = world.actors[seat], world.points[seat]
    yield (), ""
    if not world.alive(seat):
        return
    at, usable = stakes(world, edit, opposing), []
    for aspect in world.roles[actor.role].aspects:
        if aspect not in actor.brought:
            yield (aspect,), f"You did not bring {label(world, aspect)} to this Act."
        elif not fits(world, actor.role, aspect, at):
            yield (aspect,), f"{label(world, aspect)} helps only {MEANINGS[aspect.kind].invoke}."
        else:
            usable.append(aspect)
            yield (aspect,), "" if purse else "It costs a story point, and you have none."
    for part in (aspect for aspect in usable if not aspect.is_plot):
        for plot in (aspect for aspect in usable if aspect.is_plot):
            yield (part, plot), "" if purse >= 2 else "Both together cost two story points."


def pool(world: World, seat: int, chop: Chop, invoked: Sequence[Aspect] = ()) -> int:
    """An Act always has a Place, whose die is free."""
    return world.actors[seat].chops.of(chop) + ASPECT_DICE * len(invoked) + PLACE_DICE


@cache
def totals(dice: int) -> tuple[float, ...]:
    """The chance of each sum, from 0."""
    if not dice:
        return (1.0,)
    fewer = totals(dice - 1)
    return tuple(sum(fewer[max(0, total - 6) : total]) / 6 for total in range(6 * dice + 1))


def odds(dice: int, target: int) -> float:
    return sum(totals(dice)[target:])


def winner(world: World, sides: Sequence[Side]) -> Side | None:
    """The highest total that meets its own target. A tie goes to the caller, then clockwise."""
    order = world.clockwise(sides[0].seat)
    met = [side for side in sides if sum(side.dice) >= TARGETS[side.size]]
    return max(met, key=lambda side: (sum(side.dice), -order.index(side.seat)), default=None)


def chance(world: World, sides: Sequence[Side], mine: Side) -> float:
    """The exact chance that `mine` wins when it and the other sides roll their pools (T12)."""
    others = [side for side in sides if side.seat != mine.seat]
    order = world.clockwise(sides[0].seat if sides else mine.seat)
    total_chance = 0.0
    for total, likelihood in enumerate(totals(mine.pool)):
        if total >= TARGETS[mine.size]:
            for other in others:
                beats_me = total + (order.index(mine.seat) < order.index(other.seat))
                likelihood *= 1 - odds(other.pool, max(beats_me, TARGETS[other.size]))
            total_chance += likelihood
    return total_chance
