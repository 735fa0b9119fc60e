"""The `quick` skill, which hints and the `strong` skill's rollouts use too."""

from collections.abc import Iterable

from ai.theatre import actor, casting, playwright
from ai.theatre.sight import Scored, Sight
from game.theatre.steps import act, cut, notes, wings
from game.theatre.steps.casting import CreateActor, Haggle, OfferRole, Recast


def scores(sight: Sight) -> Iterable[Scored]:
    """Each choice worth a thought, with what it is worth."""
    match step := sight.view.step:
        case CreateActor():
            return casting.make_actor(sight)
        case Haggle():
            return casting.haggle(sight, step)
        case Recast():
            return casting.recast(sight)
        case act.BringAspects():
            return [actor.bring(sight)]
        case wings.Wings():
            return actor.wings(sight)
        case cut.ChooseEdit():
            return actor.choose_edit(sight)
        case cut.GatherDice():
            return actor.gather(sight)
        case cut.Contest():
            return actor.contest(sight)
        case cut.MayReroll():
            return actor.reroll(sight)
        case notes.AnswerCompel():
            return actor.answer_compel(sight, step)
        case OfferRole():
            return playwright.offer(sight)
        case act.SetTheAct():
            return playwright.set_the_act(sight)
        case notes.GiveNotes():
            return playwright.give_notes(sight)
        case cut.SizeEdit():
            return playwright.size_up(sight, step.seat)
        case cut.RuleOnEdit():
            return playwright.rule(sight)
    raise LookupError(f"the AI is never asked to decide {step}")
