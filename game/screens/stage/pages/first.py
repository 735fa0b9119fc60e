"""The page that each decision opens on."""

from game.screens.stage.pages import acts, cuts, notes, roles, rolls, speeches, wings
from game.screens.stage.pages.page import Ask, Leaf, Page
from game.theatre.steps import act, casting, cut, lines
from game.theatre.steps.notes import AnswerCompel, GiveNotes
from game.theatre.steps.wings import Wings

PAGES: dict[type, Leaf] = {
    casting.CreateActor: roles.create_actor,
    casting.OfferRole: roles.offer_role,
    casting.Haggle: roles.haggle,
    casting.Recast: roles.recast,
    act.SetTheAct: acts.set_the_act,
    act.BringAspects: acts.bring_aspects,
    GiveNotes: notes.give_notes,
    AnswerCompel: notes.answer_compel,
    Wings: wings.wings,
    cut.ChooseEdit: cuts.choose_edit,
    cut.SizeEdit: cuts.size_edit,
    cut.RuleOnEdit: cuts.rule_on_edit,
    cut.GatherDice: rolls.gather_dice,
    cut.Contest: rolls.contest,
    cut.MayReroll: rolls.may_reroll,
    lines.Speak: speeches.speak,
    lines.RateLines: speeches.rate_lines,
    lines.AskTheHouse: speeches.ask_the_house,
}


def first_page(ask: Ask) -> Page:
    return PAGES[type(ask.view.step)](ask)
