"""Delivering lines, and rating them."""

from ai.theatre.sight import Sight
from game.core.contract import Action, Pass
from game.core.minds import Advice, Choice, Rehearsal
from game.theatre.actions import Reward, Say
from game.theatre.rules import PlaysTheThing, View
from game.theatre.steps.lines import RateLines, Speak


def _written(game_view: View, take_lines: tuple[tuple[str, str], ...], role: str) -> list[str]:
    return [text for who, text in take_lines if who == role and text not in game_view.world.heard]


def deliver(sight: Sight, step: Speak) -> Choice[Action]:
    beat = sight.world.beat
    take = beat and sight.play.take(sight.world.slot, beat)
    lines = _written(sight.view, take.lines if take else (), step.role)
    return Choice(Say(sight.dice.choice(lines)) if lines else Pass(), "")


def rate(sight: Sight, step: RateLines) -> Choice[Action]:
    return Choice(Reward(step.seats), "")


def with_words(sight: Sight, choice: Choice[Action]) -> Choice[Action]:
    """The choice, with the words of a rumour if it is one."""
    return choice


def advise(game: PlaysTheThing, rehearsal: Rehearsal[View]) -> Advice:
    world, step = rehearsal.view.world, rehearsal.view.step
    take = world.beat and game.content.take(world.slot, world.beat)
    if not take or not isinstance(step, Speak):
        return Advice()
    return Advice(tiles=tuple(_written(rehearsal.view, take.lines, step.role)))
