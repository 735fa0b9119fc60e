"""The shapes that the theatre's steps share."""

from game.core.contract import Window
from game.core.steps import Decision, Step
from game.theatre.company import Company
from game.theatre.world import PLAYWRIGHT


class Cue(Step[Company], frozen=True):
    """A step that asks nobody."""


class Choice(Decision[Company], frozen=True):
    """A step that asks."""


class ActorChoice(Choice, frozen=True):
    seat: int

    def window(self, play: Company) -> Window:
        return Window((self.seat,))


class PlaywrightChoice(Choice, frozen=True):
    def window(self, play: Company) -> Window:
        return Window((PLAYWRIGHT,))
