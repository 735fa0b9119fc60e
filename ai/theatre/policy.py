"""Which skill answers a question about the theatre."""

from ai.theatre import chance, lines, quick, strong
from ai.theatre.lines import advise
from ai.theatre.sight import Sight, best
from game.core.contract import Action
from game.core.dice import Dice
from game.core.minds import Choice
from game.theatre.rules import PlaysTheThing, View
from game.theatre.steps.lines import RateLines, Speak

__all__ = ["advise", "decide"]


def decide(game: PlaysTheThing, seat: int, view: View, dice: Dice) -> Choice[Action]:
    """Every skill delivers and rates lines in earnest."""
    sight = Sight(game, view, seat, dice)
    if isinstance(view.step, Speak):
        return lines.deliver(sight, view.step)
    if isinstance(view.step, RateLines):
        return lines.rate(sight, view.step)
    match game.setup.seats[seat].skill:
        case "random":
            choice: Choice[Action] = Choice(chance.any_action(sight), "Eeny, meeny, miny, moe.")
        case "strong":
            choice = strong.decide(sight)
        case _:
            choice = best(quick.scores(sight))
    return lines.with_words(sight, choice)
