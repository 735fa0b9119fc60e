"""The Prototype's realistic answer: a Realist explains a place away."""

from ai.language.performer.books import place_key
from ai.language.performer.grammar import capital
from ai.language.performer.pen import Line, Pen
from ai.language.performer.stage import compose
from game.core.dice import Dice
from game.core.improv import Heard, Piece, Prompt


def _answer(pen: Pen) -> str:
    own = f"really-{place_key(pen.prompt.place.name)}"
    return capital(pen.write(own, "really"))


def explain_away(prompt: Prompt, heard: Heard, character: str, dice: Dice) -> Line:
    return compose(_answer, prompt, Piece(), heard, character, dice, placed=True)
