"""Which skill answers a question about the theatre."""

from collections.abc import Iterable

from ai.theatre import actor, casting, chance, lines, playwright
from ai.theatre.lines import advise
from ai.theatre.sight import Scored, Sight, best
from game.core.contract import Action
from game.core.dice import Dice
from game.core.minds import Choice
from game.theatre import offers
from game.theatre.actions import Bring
from game.theatre.rules import PlaysTheThing, View
from game.theatre.steps import act, cut, notes, wings
from game.theatre.steps.casting import CreateActor, Haggle, OfferRole, Recast
from game.theatre.steps.lines import RateLines, Speak

__all__ = ["advise", "decide"]


def scores(sight: Sight) -> Iterable[Scored]:
    """The `quick` skill's opinion of its choices."""
    match step := sight.view.step:
        case CreateActor():
            return casting.make_actor(sight)
        case Haggle():
            return casting.haggle(sight, step)
        case Recast():
            return casting.recast(sight)
        case act.BringAspects():
            aspects = offers.to_bring(sight.play, sight.world, sight.seat)
            return [(0, Bring(aspects), "These suit the Act best.")]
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


def decide(game: PlaysTheThing, seat: int, view: View, dice: Dice) -> Choice[Action]:
    """Every skill delivers and rates lines in earnest."""
    sight = Sight(game, view, seat, dice)
    if isinstance(view.step, Speak):
        return lines.deliver(sight, view.step)
    if isinstance(view.step, RateLines):
        return lines.rate(sight, view.step)
    if game.setup.seats[seat].skill == "random":
        choice: Choice[Action] = Choice(chance.any_action(sight), "Eeny, meeny, miny, moe.")
    else:
        choice = best(scores(sight))
    return lines.with_words(sight, choice)
