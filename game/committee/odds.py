"""The arithmetic of a roll: who wins it, how likely that is, and what it pays."""

from collections.abc import Sequence
from functools import cache
from math import comb

from game.committee.world import AGAINST, FOR

FACES = 6


def compare(first: Sequence[int], second: Sequence[int]) -> tuple[int, int, int] | None:
    """The tied pairs, winning side and successes of two hands sorted high to low (R13).

    None if both run out.
    """
    tied = 0
    while tied < min(len(first), len(second)) and first[tied] == second[tied]:
        tied += 1
    left = list(first[tied:]), list(second[tied:])
    if not any(left):
        return None
    winner = FOR if left[FOR] > left[AGAINST] else AGAINST
    to_beat = max(left[1 - winner], default=0)
    return tied, winner, sum(die > to_beat for die in left[winner])


def chance(mine: int, theirs: int) -> float:
    """The exact chance that `mine` dice beat `theirs`."""
    # Only equal hands can both run out, and then neither side has an edge.
    return 0.5 if mine == theirs else _wins_outright(mine, theirs, FACES)


@cache
def _showing(dice: int, face: int) -> tuple[float, ...]:
    """The chance of each count of `face`, among dice that show no more than it."""
    return tuple(comb(dice, n) * (face - 1) ** (dice - n) / face**dice for n in range(dice + 1))


@cache
def _wins_outright(mine: int, theirs: int, face: int) -> float:
    """Whoever shows more of the top face wins; with as many each, the next face decides."""
    if face == 1 or not mine or not theirs:
        return float(mine > theirs)
    others = _showing(theirs, face)
    total = fewer = 0.0
    for count, odds in enumerate(_showing(mine, face)):
        total += odds * fewer
        if count <= theirs:
            total += odds * others[count] * _wins_outright(mine - count, theirs - count, face - 1)
            fewer += others[count]
    return total


def points(mine: int, theirs: int, multiplier: int = 1) -> tuple[int, int]:
    """What each side scores, whoever wins: the underdog its dice, the other half that (R15)."""
    fewer = min(mine, theirs)
    first, second = (fewer if mine < theirs else fewer // 2), fewer // 2
    if theirs < mine:
        second = fewer
    return first * multiplier, second * multiplier
