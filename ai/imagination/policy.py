"""Which skill answers a question about the board game."""

from ai.imagination import scorers, stagecraft
from ai.imagination.sight import Sight
from ai.imagination.strong import seat as strong
from game.core.contract import Action
from game.core.dice import Dice
from game.core.minds import Choice
from game.core.seats import JUDGE
from game.imagination.actions import Say
from game.imagination.rules import ImagiNation, View


def decide(game: ImagiNation, seat: int, view: View, dice: Dice) -> Choice[Action]:
    if seat == JUDGE:
        return stagecraft.assess(game, view)
    sight = Sight(game, view, seat, dice)
    if sight.may(Say):
        return stagecraft.speak(sight)
    skill = (seat == view.world.realist and game.setup.realist) or game.setup.seats[seat].skill
    if skill == "random":
        choice: Choice[Action] = Choice(dice.choice(view.actions), "Eeny, meeny, miny, moe.")
    elif skill == "strong":
        choice = strong.choose(sight)
    else:
        choice = sight.best(scorers.scores(sight))
    return stagecraft.with_value(sight, choice)
