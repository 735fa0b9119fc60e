"""Delivering lines, and rating them. docs/performer.md and docs/judge.md explain how."""

from msgspec.structs import replace

from ai.theatre.lines import manners, speaking
from ai.theatre.lines.moment import Moment
from ai.theatre.lines.notes import note
from ai.theatre.lines.prompter import advise
from ai.theatre.lines.rating import rating
from ai.theatre.lines.rumours import rumours
from ai.theatre.sight import Sight
from game.core.contract import Action, Pass
from game.core.minds import Choice
from game.theatre.actions import Reward, Rumour, Say
from game.theatre.steps.lines import RateLines, Speak
from game.theatre.world import PLAYWRIGHT

__all__ = ["advise", "deliver", "rate", "with_words"]


def deliver(sight: Sight, step: Speak) -> Choice[Action]:
    moment, dice = Moment(sight.play, sight.world, step.role, step.soliloquy), sight.dice
    if step.seat != PLAYWRIGHT and not step.soliloquy:
        if manners.keeps_quiet(moment, dice):
            return Choice(Pass(), "")
        if slip := manners.slip(moment, dice):
            return Choice(Say(slip), "")
    return Choice(Say(speaking.line(moment, dice)), "")


def rate(sight: Sight, step: RateLines) -> Choice[Action]:
    """A Ham who has spoken twice earns the one point for either line (T10)."""
    world, earned, notes = sight.world, [], {}
    for at, line in enumerate(world.lines):
        if line.seat in step.seats and line.seat not in earned:
            before = replace(world, lines=world.lines[:at])
            moment = Moment(sight.play, before, line.role, line.soliloquy)
            rated = rating(moment, line.text)
            notes[line.seat] = note(moment, rated, sight.dice)
            earned += [line.seat] * rated.earned
    return Choice(Reward(tuple(earned), tuple(notes.items())), "")


def with_words(sight: Sight, choice: Choice[Action]) -> Choice[Action]:
    """The choice, with the words of a rumour if it is one."""
    action = choice.action
    if not isinstance(action, Rumour):
        return choice
    moment = Moment(sight.play, sight.world, sight.world.actors[sight.seat].role)
    text = rumours(moment, action.hearer, action.about, sight.dice)[0]
    return Choice(replace(action, text=text), choice.reason)
