"""What a scene is likely to pay, if each side brings cards for as long as that suits it."""

from bisect import bisect_left
from functools import lru_cache
from typing import NamedTuple

from ai.committee import habits
from ai.committee.sight import Sight
from game.committee import odds
from game.committee.world import Scene

Pair = tuple[int, int]
Payoffs = tuple[float, float]

# In points, before the Climaxes multiply them. Winning the roll steers the story.
WINNING = 1.5
# What each of a side's lines is worth to the scene. Past two it drags, unless the rival wants it.
_LINES = (4.0, 1.8, -1.0, -2.0, -3.0)
# Below this rashness, a rival is trusted to mind the score.
_HEEDFUL = 0.2


class Contest(NamedTuple):
    """Looks two picks ahead, at dice alone. In each pair this seat comes first."""

    threats: tuple[float, float]
    """What each side loses by a point for the other."""
    most: Pair
    """The picks that each side can hope to get past the vetoes."""
    rash: float
    urges: tuple[tuple[float, ...], tuple[float, ...]]
    """What each side thinks that each of its lines adds to the scene."""
    sizes: tuple[int, ...]
    """The dice that the cards still to be had would give, in order."""

    @classmethod
    def against(cls, sight: Sight, scene: Scene, rival: int) -> "Contest":
        world, most, taken = sight.world, sight.mode.most_picks, scene.cards
        spoilers, rash = habits.spoilers(world), habits.rashness(sight, rival)
        # With a spoiler at the table every score is low, so giving them any is dear.
        threat = 2.0 if rival in spoilers else round(sight.threats[rival], 1)
        silenced = any(seat not in scene.seats for seat in spoilers)
        loose = {c.strength for c in world.cards.values() if not (c.is_chosen or c.id in taken)}
        lively, brisk = not spoilers, max(0.0, 1 - 2 * rash)
        return cls(
            (threat, 1 / (len(world.members) - 1)),
            (0 if silenced else most, 0 if spoilers else most),
            rash,
            (_urges(lively * sight.care, brisk * sight.care, most), _urges(lively, brisk, most)),
            tuple(sorted(loose)),
        )

    def value(self, dice: Pair, picks: Pair = (0, 0), turns: tuple[int, ...] = ()) -> float:
        """This seat's payoff, when the picks in `turns` are still to come."""
        return _values(self, dice, picks, turns)[0]


@lru_cache(maxsize=256)
def _urges(lively: float, brisk: float, most: int) -> tuple[float, ...]:
    worths = (_LINES[min(picks, len(_LINES) - 1)] for picks in range(most))
    return tuple(worth * (lively if worth > 0 else brisk) for worth in worths)


@lru_cache(maxsize=1 << 13)
def _values(contest: Contest, dice: Pair, picks: Pair, turns: tuple[int, ...]) -> Payoffs:
    threats, most, rash, urges, sizes = contest
    stop = _payoffs(dice, threats)
    if not turns or picks[turns[0]] >= most[turns[0]] or not sizes:
        return stop
    (mine, theirs), who, later = dice, turns[0], turns[1:]
    counts = picks[0] + 1 - who, picks[1] + who

    def after(size: int) -> Payoffs:
        grown = (mine, theirs + size) if who else (mine + size, theirs)
        return _values(contest, grown, counts, later) if later else _payoffs(grown, threats)

    # The only cards worth a thought: the biggest that leaves a side the underdog, and the biggest.
    fits = bisect_left(sizes, dice[1 - who] - dice[who])
    snug, big = after(sizes[max(0, fits - 1)]), after(sizes[-1])
    best = snug if snug[who] >= big[who] else big
    chosen = best if best[who] + urges[who][picks[who]] > stop[who] else stop
    if not who or rash < _HEEDFUL:
        return chosen
    blind = sum([after(size)[0] for size in sizes]) / len(sizes)
    return (1 - rash) * chosen[0] + rash * blind, chosen[1]


@lru_cache(maxsize=1 << 15)
def _payoffs(dice: Pair, threats: tuple[float, float]) -> Payoffs:
    (won, paid), chance = odds.points(*dice), odds.chance(*dice)
    return (
        won - threats[0] * paid + WINNING * chance,
        paid - threats[1] * won + WINNING * (1 - chance),
    )
