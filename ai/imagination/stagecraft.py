"""The words that an AI seat supplies. Every skill performs in earnest."""

from typing import Literal

from msgspec.structs import replace

from ai.imagination.sight import Sight
from ai.language import performer
from ai.language.judge import judge
from ai.language.picks import picks
from game.core.contract import Action, Pass
from game.core.improv import RuleId
from game.core.minds import Choice
from game.imagination.actions import Assess, PlayRule, Say
from game.imagination.cards import RuleCard
from game.imagination.prototype.answer import Explain
from game.imagination.rules import ImagiNation, View
from game.imagination.steps.challenge import NameWord
from game.imagination.steps.performance import AnswerWhy, AskWhy, Spell

# Three questions every time would outstay the joke.
_ASKS_AGAIN = 0.45
_IDEAS = 5
_FOR_THE_TABLE = "I cannot judge what the handwritten card asks, so the table decides."
_NO_TABLE = "Only people can judge the handwritten card, and none is here, so I have left it out."


def speak(sight: Sight) -> Choice[Action]:
    world, dice, step = sight.world, sight.dice, sight.view.step
    prompt, piece, voice = world.prompt, world.staged.piece, sight.setup.seats[sight.seat].character
    if isinstance(step, NameWord):
        return Choice(Say(_fresh_pick(sight, "spelling")), "Hard, but fair.")
    if isinstance(step, Spell):
        letters = performer.spell(prompt, piece.spelling, voice, dice, slips=True)
        return Choice(Say(letters), "Sounding it out.")
    if isinstance(step, AskWhy):
        if piece.questions and not dice.chance(_ASKS_AGAIN):
            return Choice(Pass(), "No further questions.")
        line = performer.ask_why(prompt, piece, world.heard, voice, dice)
        return Choice(Say(line.text, line.frames), "Something does not add up.")
    if isinstance(step, Explain):
        line = performer.explain_away(prompt, world.heard, voice, dice)
        return Choice(Say(line.text, line.frames), "There is a simple explanation.")
    write = performer.answer_why if isinstance(step, AnswerWhy) else performer.perform
    line = write(prompt, piece, world.heard, voice, dice, slips=True)
    return Choice(Say(line.text, line.frames), "Making it up on the spot.")


def with_value(sight: Sight, choice: Choice[Action]) -> Choice[Action]:
    """Fill in the letter, word, title or place of a Rule that needs one."""
    action = choice.action
    if not isinstance(action, PlayRule):
        return choice
    rule = sight.content.card_of(RuleCard, action.card).rule
    return Choice(PlayRule(action.card, _fresh_pick(sight, rule)), choice.reason)


def _fresh_pick(sight: Sight, what: RuleId | Literal["spelling"]) -> str:
    """The best idea that no earlier piece has used, or "" for a Rule that needs none."""
    voice = sight.setup.seats[sight.seat].character
    ideas = picks(sight.world.prompt, what, sight.dice, _IDEAS, voice)
    heard = " ".join(sight.world.heard.texts).lower()
    return min(ideas, key=lambda idea: len(idea) > 1 and idea.lower() in heard, default="")


def assess(game: ImagiNation, view: View) -> Choice[Action]:
    """The judge speaks with the tastes of whichever toy wears the tie."""
    world = view.world
    realist = game.setup.seats[world.realist]
    voice = "" if realist.is_person else realist.character
    verdict = judge(world.prompt, world.staged.piece, world.heard, voice)
    if world.prompt.value("table") is not None:
        caveat = _FOR_THE_TABLE if game.setup.people else _NO_TABLE
        verdict = replace(verdict, notes=(*verdict.notes[:2], caveat))
    return Choice(Assess(verdict), "")
