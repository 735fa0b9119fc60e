"""The shapes that steps take."""

from game.committee.play import Play
from game.core.contract import Window
from game.core.steps import Decision, Step


class Automatic(Step[Play], frozen=True):
    """A step that asks nobody."""


class SeatDecision(Decision[Play], frozen=True):
    """A decision for one seat."""

    seat: int

    def window(self, play: Play) -> Window:
        return Window((self.seat,))


class Interruption(Decision[Play], frozen=True):
    """Any of `seats` may speak up. The step runs once all of them have passed."""

    seats: tuple[int, ...]

    def waits(self, play: Play) -> bool:
        return bool(self.seats)

    def window(self, play: Play) -> Window:
        return Window(self.seats, "first-come", "buzzer")

    def without(self, seat: int) -> tuple[int, ...]:
        return tuple(other for other in self.seats if other != seat)
