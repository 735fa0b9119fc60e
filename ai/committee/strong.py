"""The `strong` skill: plays each of a few plans out to the next roll, again and again."""

from collections.abc import Sequence
from functools import partial
from math import exp, log, sqrt

from ai.committee import habits, quick
from ai.committee.contest import WINNING
from ai.committee.plans import Plan, heroes_to_come, plans, turns_left
from ai.committee.playout import Playout
from ai.committee.sight import Sight
from ai.lookahead import Future, weigh
from game.committee import odds
from game.core.contract import Action
from game.core.dice import Dice
from game.core.minds import Choice

# The work for one decision, and the weight of the story, in a scene that pays single points.
_WORK, _CARE = 400, 0.6
# In points: what a line past the second costs the story, and what a hero takes from a Climax.
_DRAG, _FINALE = 0.3, 40
# How far the scores may yet move: before the last sitting, at its end, and for each of its scenes.
_DOUBT_EARLY, _DOUBT_LAST, _DOUBT_SCENE = 40, 6, 9


def _lead(playout: Playout, seat: int, points: Sequence[int]) -> float:
    """How far ahead of the field these points leave the seat. The likeliest winners count most."""
    world, doubt = playout.world, float(_DOUBT_EARLY)
    ends = [member.points + more for member, more in zip(world.members, points, strict=True)]
    if playout.mode.faces_climaxes(world.sitting):
        heroes = turns_left(playout.stack)
        doubt = _DOUBT_LAST + _DOUBT_SCENE * sqrt(len(heroes))
        for hero in heroes:
            ends[hero] += _FINALE
    mine, top = ends.pop(seat), max(ends)
    field = top + doubt * log(sum(exp((end - top) / doubt) for end in ends))
    # Rounded, because the last digit of a logarithm may differ between machines.
    return round(mine - field, 6)


def _imagine(sight: Sight, cares: Sequence[float], plan: Plan, dice: Dice) -> Future:
    playout = Playout(sight.game, sight.view, dice, cares)
    for action in plan.actions:
        playout.take(sight.seat, action)
    roll, scene = playout.to_the_roll(), playout.world.staged
    worth = plan.bonus + _lead(playout, sight.seat, roll.points)
    if sight.seat in scene.seats:
        side = scene.seats.index(sight.seat)
        # The exact odds, in place of the one throw that this future happened to see.
        worth += WINNING * odds.chance(len(roll.hands[side]), len(roll.hands[1 - side]))
        worth -= _DRAG * max(0, scene.picks[side] - 2)
    return Future(worth, playout.work)


def _pay(sight: Sight) -> int:
    """The most that the next roll's points could be multiplied by."""
    if sight.mode.faces_climaxes(sight.world.sitting) or heroes_to_come(sight):
        return sight.mode.final_pay
    return sight.mode.rising_pay if sight.world.of_kind("climax") else 1


def choose(sight: Sight) -> Choice[Action]:
    """The more a scene pays, the harder it thinks and the less it minds the story."""
    world, pay = sight.world, _pay(sight)
    sight = Sight(sight.game, sight.view, sight.seat, sight.dice, _CARE / pay)
    if not (options := plans(sight)):
        return sight.best(quick.scores(sight))
    best = options[0]
    if len(options) > 1:
        cares = [
            sight.care if seat == sight.seat else 1 - habits.rashness(sight, seat)
            for seat in range(len(world.members))
        ]
        _, best = weigh(options, partial(_imagine, sight, cares), _WORK * pay, sight.dice)[0]
    return Choice(best.actions[0], best.reason)
