"""The shapes that the theatre's steps share."""

from game.core.contract import Pass, Window
from game.core.stepped import MOST_SEATS
from game.core.steps import Decision, Option, Step
from game.theatre.company import Company
from game.theatre.world import PLAYWRIGHT

MAY_PASS: Option = Pass(), ""
_TURNS = [Window((seat,)) for seat in range(MOST_SEATS)]


class Cue(Step[Company], frozen=True):
    """A step that asks nobody."""


class Choice(Decision[Company], frozen=True):
    """A step that asks."""


class ActorChoice(Choice, frozen=True):
    seat: int

    def window(self, play: Company) -> Window:
        return _TURNS[self.seat]


class PlaywrightChoice(Choice, frozen=True):
    def window(self, play: Company) -> Window:
        return _TURNS[PLAYWRIGHT]
