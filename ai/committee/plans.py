"""The few things that a `strong` seat thinks worth playing out."""

from collections.abc import Iterable, Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple

from ai.committee import tactics
from ai.committee.sight import Scored, Sight
from game.committee import measures
from game.committee.actions import Invest, Join
from game.committee.steps.conflict import Pick, StartConflict, TakeSides
from game.committee.steps.resolution import Reinvest
from game.committee.steps.sittings import Turn
from game.core.contract import Action, Pass
from game.core.text import counted

_IDEAS, _WITHIN = 5, 8.0
# How far `quick`'s opinion, which minds the story, counts beside the points that are foreseen.
_INSTINCT = 0.5
# The points that a bead kept for a later Climax is likely to earn.
_BEAD = 1.5


class Plan(NamedTuple):
    """Actions to take one after another. `bonus` is any worth that the next roll will not show."""

    actions: tuple[Action, ...]
    reason: str
    bonus: float = 0.0


def turns_left(stack: Sequence[object]) -> list[int]:
    """Those whose turn in this sitting has not begun, in order."""
    return [step.seat for step in reversed(stack) if isinstance(step, Turn)]


def heroes_to_come(sight: Sight) -> list[int]:
    """Those who have yet to face a Climax, in order, once no other scene is left."""
    world, faces, turns = sight.world, sight.mode.faces_climaxes, turns_left(sight.view.stack)
    if faces(world.sitting):
        return turns
    eve = faces(world.sitting + 1) and not turns and isinstance(sight.view.step, Reinvest)
    return world.seats_from(world.left_of(world.chair)) if eve else []


def _shortlist(options: Iterable[Scored]) -> list[Plan]:
    """Choices with the same reason make the same dice, so the best stands for them all."""
    plans: dict[str, Plan] = {}
    for worth, action, reason in sorted(options, key=itemgetter(0), reverse=True):
        if len(plans) < _IDEAS or isinstance(action, Pass):
            plans.setdefault(reason, Plan((action,), reason, _INSTINCT * worth))
    return list(plans.values())


def _sides(sight: Sight) -> Iterator[Plan]:
    world, scene = sight.world, sight.world.staged
    for join in sight.may(Join):
        joined = measures.with_card(scene, world.character(sight.seat).id, join.side)
        ours, theirs = (measures.side_dice(world, joined, s) for s in (join.side, 1 - join.side))
        score = f"{counted(ours, 'die', 'dice')} to {theirs}"
        yield Plan((join,), f"That makes {score}, and I like what that does to the scores.")


def _bids(sight: Sight, heroes: list[int]) -> Iterator[Plan]:
    """For each Climax, just enough beads to play it in the next scene; or none at all."""
    pool, hero = sight.me.pool, heroes[0]
    if hero == sight.seat or len(heroes) == 1:
        why = sight.because("raise" if hero == sight.seat else "last-beads")
        yield from (Plan((Invest(card.id),) * pool, why) for card in sight.world.of_kind("climax"))
        return
    yield Plan((Pass(),), sight.because("keep"), _BEAD * pool)
    for card in sight.world.of_kind("climax"):
        rivals = (beads for seat, beads in enumerate(card.beads) if seat not in (sight.seat, hero))
        bid = max(1, max(rivals) - card.beads[sight.seat] + 1)
        if bid <= pool:
            actions = (Invest(card.id),) * bid + (Pass(),) * (bid < pool)
            why = f"If {sight.name(hero)} faces this Climax, I mean to be the one who plays it."
            yield Plan(actions, why, _BEAD * (pool - bid))


def plans(sight: Sight) -> list[Plan]:
    """No plans, where a choice pays off too late for a look at one scene to tell."""
    match step := sight.view.step:
        case StartConflict():
            return _shortlist(tactics.conflicts(sight))
        case Pick():
            return _shortlist(tactics.picks(sight, step, _WITHIN))
        case TakeSides() if sight.world.character(sight.seat).text not in sight.world.staged.names:
            return list(_sides(sight))
        case Reinvest() if heroes := heroes_to_come(sight):
            return list(_bids(sight, heroes))
    return []
