"""A hint for a person: the `quick` seat's choice, in words."""

from ai.imagination import scorers, stagecraft
from ai.imagination.prototype import hint as prototype
from ai.imagination.sight import Sight
from game.core.contract import Action
from game.core.dice import Dice
from game.core.minds import Hint
from game.core.text import counted
from game.imagination import actions as do
from game.imagination.prototype.answer import Explain
from game.imagination.rules import ImagiNation, View
from game.imagination.steps.believer import BelieverActs
from game.imagination.steps.challenge import NameWord
from game.imagination.steps.performance import AnswerWhy, AskWhy, Spell
from game.imagination.steps.realist import RealistActs


def _deed(sight: Sight, action: Action) -> str:
    def card(card_id: str) -> str:
        return sight.content.card[card_id].name

    def creature(number: int) -> str:
        found = sight.world.creatures[number]
        return f"the {sight.content.mode.creatures[found.kind].name} at {found.space}"

    match action:
        case do.Move(to, mover):
            return f"Step to {to}" if mover is None else f"Move {creature(mover)} to {to}"
        case do.Fight(mover):
            return "Battle where you stand" if mover is None else f"Attack with {creature(mover)}"
        case do.BringTheFall(mover):
            return f"Bring the Fall with {creature(mover)}"
        case do.BreakTheHeart():
            return "Break the Heart"
        case do.BringBackFaith():
            return "Bring Back Faith"
        case do.Bolster(trophies):
            return f"Bolster the Heart with {counted(trophies, 'trophy', 'trophies')}"
        case do.UseCard(which):
            return f"Use {card(which)}"
        case do.Discard(which):
            return f"Discard {card(which)}"
        case do.PickCard(which):
            return f"Take {card(which)}"
        case do.PlayGame(which, group):
            return f"Play {card(which)}" + " as a Group" * group
        case do.PlayRule(which, value):
            return f"Play {card(which)}" + f", with “{value}”" * bool(value)
        case do.DiscardTrophy():
            return "Give up a trophy"
        case do.Draw():
            return "Draw a card"
        case do.Redraw():
            return "Trade in your whole hand"
        case do.Guess(kind):
            return f"Guess {kind.title()}"
        case do.Throw(sign):
            return f"Throw {sign.title()}"
        case do.PickSpace(space):
            return f"Choose {space}"
        case do.PickSeat(seat):
            return f"Choose {sight.name(seat)}"
        case do.PickCreature(number):
            return f"Choose {creature(number)}"
        case do.PickPath((one, other)):
            return f"Choose the path from {one} to {other}"
        case do.Join():
            return "Join in"
    return "End your turn" if isinstance(sight.view.step, BelieverActs | RealistActs) else "Pass"


def _on_words(sight: Sight) -> Hint[Action]:
    """The words must be the person's own."""
    step = sight.view.step
    if isinstance(step, Explain):
        return prototype.on_answer(sight)
    if isinstance(step, NameWord):
        return Hint("Name a long word", "Silent and doubled letters trip a speller up.")
    if isinstance(step, Spell):
        return Hint("Sound it out", "The word must be spelt right before the piece counts.")
    if isinstance(step, AskWhy):
        return Hint("Pick on one detail", "The odder the question, the harder it is to answer.")
    if isinstance(step, AnswerWhy):
        return Hint("Give any reason", "A silly one will do. Start with “Because”, and keep going.")
    return Hint(
        f"Name two things that you would find at {sight.world.prompt.place.name}",
        "A piece passes if it is real language, is about the place, and keeps every Rule. "
        "If you are stuck, Tiles offer words that fit.",
    )


def hint(game: ImagiNation, seat: int, view: View, dice: Dice) -> Hint[Action]:
    sight = Sight(game, view, seat, dice)
    if sight.may(do.Say):
        return _on_words(sight)
    if any(isinstance(action, do.Decide | do.Overrule) for action in view.actions):
        return Hint("Only you can judge this", "Was it about the place, and did it keep the Rules?")
    choice = stagecraft.with_value(sight, sight.best(scorers.scores(sight)))
    deed = prototype.deed(sight, choice.action) or _deed(sight, choice.action)
    return Hint(deed, choice.reason, choice.action)
