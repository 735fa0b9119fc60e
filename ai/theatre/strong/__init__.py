"""The `strong` skill: `quick`'s ideas and a few more, tried out before one is chosen."""

from collections.abc import Iterable
from functools import partial

from ai.lookahead import weigh
from ai.theatre import quick
from ai.theatre.sight import Sight, best
from ai.theatre.strong import acting, directing
from ai.theatre.strong.futures import Idea, imagine
from game.core.contract import Action
from game.core.minds import Choice
from game.theatre.actions import Bid
from game.theatre.steps.act import SetTheAct
from game.theatre.steps.casting import Haggle, Recast
from game.theatre.steps.cut import ChooseEdit, Contest, GatherDice, MayReroll, RuleOnEdit
from game.theatre.steps.notes import AnswerCompel, GiveNotes
from game.theatre.steps.wings import Wings

WORK = 200
"""For one decision, in the units of `futures.imagine`."""


def _ideas(sight: Sight) -> Iterable[Idea]:
    """None where looking ahead has nothing to add."""
    match sight.view.step:
        case Wings():
            return acting.wings(sight)
        case ChooseEdit():
            return acting.proposals(sight)
        case Contest():
            return acting.contest(sight)
        case SetTheAct():
            return [directing.set_the_act(sight)]
        case RuleOnEdit():
            return directing.rule(sight)
        case GiveNotes():
            return directing.notes(sight)
        case Haggle() | Recast() | GatherDice() | MayReroll() | AnswerCompel():
            # What a bid does for the story lies beyond any future, so `quick` is believed.
            scores = quick.scores(sight)
            return [Idea((x,), why, worth * isinstance(x, Bid)) for worth, x, why in scores]
    return ()


def decide(sight: Sight) -> Choice[Action]:
    ideas = list(_ideas(sight))
    if not ideas:
        return best(quick.scores(sight))
    chosen = ideas[0]
    if ideas[1:]:
        _, chosen = weigh(ideas, partial(imagine, sight), WORK, sight.dice)[0]
    return Choice(chosen.actions[0], chosen.reason)
