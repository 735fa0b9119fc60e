"""What a scene is likely to pay, if each side brings cards for as long as that suits it."""

from functools import cache, lru_cache
from operator import itemgetter

from ai.committee import listening
from ai.committee.sight import Sight
from game.committee import odds
from game.committee.world import Scene

Pair = tuple[int, int]

# In points, before the Climaxes multiply them. Winning the roll steers the story.
_WINNING = 1.5
# What each of a side's lines is worth to the scene. Past two it drags, unless the rival wants it.
_LINES = (4.0, 1.8, -1.0, -2.0, -3.0)
_GREEDY, _CARELESS = 5, 0.25


class Contest:
    """Looks two picks ahead, at dice alone. Each side's payoff allows for what the other gets."""

    def __init__(self, sight: Sight, scene: Scene, rival: int) -> None:
        world = sight.world
        spoilers = listening.spoilers(world)
        # With a spoiler at the table every score is low, so giving them any is dear.
        threat = 2.0 if rival in spoilers else round(sight.threats[rival], 1)
        self.threats = threat, 1 / (len(world.members) - 1)
        silenced = any(seat not in scene.seats for seat in spoilers)
        self.most = [sight.mode.most_picks * (not gagged) for gagged in (silenced, bool(spoilers))]
        self.lively = not spoilers
        self.rash = _rashness(sight, rival)
        self.taste = _CARELESS if self.rash == 1 else 1.0
        """How much the story weighs against the points: little, if the rival ignores it."""
        loose = (c for c in world.cards.values() if c.kind != "character" or c.owner is None)
        self.sizes = sorted({card.strength for card in loose if card.id not in scene.cards})
        self.value = cache(self._value)

    def urge(self, picks: int) -> float:
        worth = _LINES[min(picks, len(_LINES) - 1)]
        return worth * self.lively if worth > 0 else worth * max(0.0, 1 - 2 * self.rash)

    def _value(self, dice: Pair, picks: Pair, turns: tuple[int, ...]) -> tuple[float, float]:
        """The payoffs, this seat's first, when the picks in `turns` are still to come."""
        stop = _payoffs(*dice, self.threats)
        if not turns or picks[turns[0]] >= self.most[turns[0]] or not self.sizes:
            return stop
        (mine, theirs), who, later = dice, turns[0], turns[1:]
        after = [(mine, theirs + size) if who else (mine + size, theirs) for size in self.sizes]
        if later:
            counts = picks[0] + 1 - who, picks[1] + who
            onward = [self.value(each, counts, later) for each in after]
        else:
            onward = [_payoffs(*each, self.threats) for each in after]
        best = max(onward, key=itemgetter(who))
        chosen = best if best[who] + self.urge(picks[who]) > stop[who] else stop
        if not who:
            return chosen
        blind = sum(map(itemgetter(0), onward)) / len(onward)
        return (1 - self.rash) * chosen[0] + self.rash * blind, chosen[1]


@lru_cache(maxsize=1 << 15)
def _payoffs(mine: int, theirs: int, threats: tuple[float, float]) -> tuple[float, float]:
    won, paid = odds.points(mine, theirs)
    chance = odds.chance(mine, theirs)
    return (
        won - threats[0] * paid + _WINNING * chance,
        paid - threats[1] * won + _WINNING * (1 - chance),
    )


def _rashness(sight: Sight, rival: int) -> float:
    """How often this member has gone on grabbing cards, whatever the score."""
    if sight.setup.seats[rival].skill == "random":
        return 1.0
    picks = [
        past.picks[past.seats.index(rival)] for past in sight.world.past if rival in past.seats
    ]
    return (sum(count >= _GREEDY for count in picks) + 0.1) / (len(picks) + 1)
