"""The Prototype's own actions, in the words of a hint."""

from ai.imagination.sight import Sight
from game.core.contract import Action, Pass
from game.core.minds import Hint
from game.imagination.prototype import actions as do
from game.imagination.prototype.believer import CharacterActs
from game.imagination.prototype.combat import LayCards
from game.imagination.prototype.realist import RealityActs
from game.imagination.prototype.whimsy import LayRules


def deed(sight: Sight, action: Action) -> str:
    """Or "", for an action that the Final rules have too."""
    mode, step = sight.content.mode, sight.view.step

    def held(card: str, trophy: bool) -> str:
        if trophy:
            return f"your {mode.creatures[card].name} trophy"
        return sight.content.card[card].name

    match action:
        case do.ChooseCharacter(key):
            return f"Be the {mode.characters[key].name}"
        case do.CommonCombat():
            return "Choose Common Combat"
        case do.Lay(card, trophy):
            return f"Lay {held(card, trophy)} face down"
        case do.SendBack():
            return "Send a Rule back"
        case do.PassCards():
            return "Pass cards"
        case do.Give(card, to, trophy):
            return f"Give {held(card, trophy)} to {sight.name(to)}"
        case do.Search():
            return "Search the deck for a Song"
        case do.Switch(seat):
            return f"Change places with {sight.name(seat)}"
        case do.GroupWhimsy():
            return "Call a Group Whimsy"
        case do.BolsterWith(kind):
            return f"Bolster the Heart with {held(kind, True)}"
        case do.Assault():
            return "Assault the Cottage"
        case Pass() if isinstance(step, CharacterActs | RealityActs):
            return "End your turn"
        case Pass() if isinstance(step, LayCards | LayRules):
            return "Lay no more cards"
    return ""


def on_answer(sight: Sight) -> Hint[Action]:
    return Hint(
        f"Name something from {sight.world.prompt.place.name}, and say what it really is",
        "An answer that is about the place cannot be refused. Any other goes to a vote.",
    )
