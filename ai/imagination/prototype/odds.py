"""The chances in either Combat, from what one seat can see."""

from functools import cache
from math import exp

from ai.imagination.odds import pass_odds
from game.core.improv import GameId, Place, Prompt, Rule, RuleId

MEAN_POWER = 2.1
_USUAL_RULES: tuple[RuleId, ...] = ("word", "banned-letter", "place", "pirate")
# A Realist needs every card for Falls too, and often keeps them back.
_CONTESTS = 0.65


@cache
def passes(game: GameId, performers: int, rules: int) -> float:
    played = tuple(map(Rule, _USUAL_RULES[:rules]))
    return pass_odds(Prompt(game, Place(""), played, performers=performers))


def likely_power(most: int, held: int) -> float:
    """The Power of the best `most` of so many unseen cards."""
    count = min(most, held)
    return count and MEAN_POWER * count + 0.3 * min(held - count, 2 * count)


@cache
def outweighs(lead: int, most: int, held: int) -> float:
    """The chance that a lead stands, against a Realist who may lay `most` of the cards held."""
    if lead <= 0:
        return 0.0
    if not (most and held):
        return 1.0
    spread = 0.3 + 0.5 * min(most, held) ** 0.5
    return 1 - _CONTESTS / (1 + exp((lead - 0.5 - likely_power(most, held)) / spread))
