"""Rock-Paper-Scissors for the first tie."""

from collections.abc import Iterator
from typing import get_args

from game.core.contract import Action, Window
from game.core.steps import Decision, Option
from game.imagination.actions import Throw
from game.imagination.events.board import Thrown
from game.imagination.play import Play
from game.imagination.steps.base import legal
from game.imagination.steps.turn import Turn
from game.imagination.world import Sign

SIGNS: tuple[Sign, ...] = get_args(Sign)
BEATS: dict[Sign, Sign] = {"rock": "scissors", "paper": "rock", "scissors": "paper"}
MOST_ROUNDS = 4


def throw_for_the_tie(play: Play) -> "RockPaperScissors":
    return RockPaperScissors(tuple(range(len(play.world.believers))))


class RockPaperScissors(Decision[Play], frozen=True, tag="rock-paper-scissors"):
    """Whoever beats the most hands, less those they lose to, stays in."""

    seats: tuple[int, ...]
    round: int = 1

    def window(self, play: Play) -> Window:
        thrown = dict(play.world.sealed)
        return Window(tuple(seat for seat in self.seats if seat not in thrown), "sealed")

    def options(self, play: Play, seat: int) -> Iterator[Option]:
        return legal(map(Throw, SIGNS))

    def choose(self, play: Play, seat: int, action: Action) -> None:
        assert isinstance(action, Throw)
        play.world.sealed += ((seat, action.sign),)
        if self.window(play).seats:
            play.then(self)
            return
        thrown, play.world.sealed = dict(play.world.sealed), ()
        signs = {s: sign for s in self.seats for sign in SIGNS if sign == thrown[s]}
        margins = {
            s: sum((BEATS[sign] == other) - (BEATS[other] == sign) for other in signs.values())
            for s, sign in signs.items()
        }
        winners = tuple(s for s in self.seats if margins[s] == max(margins.values()))
        if by_lot := len(winners) > 1 and self.round == MOST_ROUNDS:
            winners = (play.dice.choice(winners),)
        play.emit(Thrown(tuple(signs.items()), winners, by_lot))
        if len(winners) == 1:
            play.then(Turn(winners[0]))
        else:
            play.then(RockPaperScissors(winners, self.round + 1))
