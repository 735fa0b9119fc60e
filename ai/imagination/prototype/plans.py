"""What a `strong` Prototype seat thinks worth imagining, with `quick`'s own choice first."""

from ai.imagination.prototype import quick
from ai.imagination.sight import Sight
from ai.imagination.strong.plans import Plan
from game.core.contract import Action
from game.imagination.actions import PlayRule
from game.imagination.prototype.believer import CharacterActs
from game.imagination.prototype.cards import Reminisce
from game.imagination.prototype.combat import ChooseCombat, LayCards, SetRules
from game.imagination.prototype.realist import RealityActs
from game.imagination.prototype.whimsy import LayRules

MOST_PLANS = 5
_WEIGHTY = CharacterActs | RealityActs | ChooseCombat | LayCards | SetRules | LayRules | Reminisce


def plans(sight: Sight) -> list[Plan]:
    scored = quick.scores(sight)
    favourite = sight.best(scored)
    reasons: dict[Action, str] = {favourite.action: favourite.reason}
    if isinstance(sight.view.step, _WEIGHTY):
        for _, action, reason in sorted(scored, key=lambda option: -option[0]):
            # One Rule is much like another: the question is whether to play any.
            if not (isinstance(action, PlayRule) and any(isinstance(a, PlayRule) for a in reasons)):
                reasons.setdefault(action, reason)
    return [Plan((action,), reason) for action, reason in reasons.items()][:MOST_PLANS]
