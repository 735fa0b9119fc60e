"""A `strong` seat's choice: the plan whose futures are brightest for its side."""

from ai.imagination.sight import Sight
from ai.imagination.strong.futures import Imagination
from ai.imagination.strong.plans import Plan
from ai.imagination.strong.schools import school
from ai.lookahead import Future, weigh
from game.core.contract import Action
from game.core.dice import Dice
from game.core.minds import Choice

WORK_A_PLAN, MOST_WORK = 350, 4000
TRUST = 0.02
"""How much better, in log-odds, a plan must look to be preferred to `quick`'s."""


def choose(sight: Sight) -> Choice[Action]:
    taught = school(sight.content.mode)
    options = taught.plans(sight)
    best = options[0]
    if len(options) > 1:
        imagination = Imagination(sight)

        def imagine(plan: Plan, luck: Dice) -> Future:
            worth, work = imagination.imagine(plan, luck)
            return Future(worth + TRUST * worth * (1 - worth) * (plan is options[0]), work)

        work = round(taught.effort * min(MOST_WORK, WORK_A_PLAN * len(options)))
        best = weigh(options, imagine, work, sight.dice)[0][1]
    return Choice(best.actions[0], best.reason)
