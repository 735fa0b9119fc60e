"""The shapes that steps take."""

from collections.abc import Iterable, Iterator

from game.committee.play import Play
from game.committee.world import Card
from game.core.contract import Action, Window
from game.core.steps import Decision, Option, Step


class Automatic(Step[Play], frozen=True):
    """A step that asks nobody."""


class SeatDecision(Decision[Play], frozen=True):
    """A decision for one seat."""

    seat: int

    def window(self, play: Play) -> Window:
        return Window((self.seat,))


class CardDecision(SeatDecision, frozen=True):
    """A decision with options for every card on the table, and perhaps some for none."""

    def options_for(self, play: Play, cards: Iterable[Card]) -> Iterator[Option]:
        raise NotImplementedError

    def options(self, play: Play, seat: int) -> Iterator[Option]:
        return self.options_for(play, play.world.cards.values())

    def options_like(self, play: Play, seat: int, action: Action) -> Iterator[Option]:
        card = play.world.cards.get(getattr(action, "card", 0))
        return self.options_for(play, [card] if card else [])


class Interruption(Decision[Play], frozen=True):
    """Any of `seats` may speak up. The step runs once all of them have passed."""

    seats: tuple[int, ...]

    def waits(self, play: Play) -> bool:
        return bool(self.seats)

    def window(self, play: Play) -> Window:
        return Window(self.seats, "first-come", "buzzer")

    def without(self, seat: int) -> tuple[int, ...]:
        return tuple([other for other in self.seats if other != seat])
