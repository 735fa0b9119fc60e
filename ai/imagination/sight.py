"""A seat's view, with the sums that every heuristic needs."""

from collections.abc import Callable
from functools import cached_property
from typing import TypeVar

from game.core.contract import Action
from game.core.dice import Dice
from game.core.minds import Choice
from game.imagination import measures
from game.imagination.rules import ImagiNation, View

A = TypeVar("A", bound=Action)

Scored = tuple[float, Action, str]
"""How good an action looks, and why."""


class Sight:
    def __init__(self, game: ImagiNation, view: View, seat: int, dice: Dice) -> None:
        self.setup = game.setup
        self.content = game.content
        self.board = game.content.board
        self.view = view
        self.world = view.world
        self.seat = seat
        self.dice = dice
        self.me = view.world.believers[seat]

    @cached_property
    def games(self) -> int:
        """How many Games this seat could play now."""
        return len(measures.playable_games(self.content, self.me))

    def may(self, kind: type[A]) -> list[A]:
        return [action for action in self.view.actions if isinstance(action, kind)]

    def name(self, seat: int) -> str:
        return self.setup.seats[seat].name

    def standing_beside(self, space: str) -> int:
        """How many Bronze Lands stand in this space's Realm."""
        realm = self.board.named[space].realm
        return measures.standing(self.content, self.world, realm) if realm else 0

    def routes(self, start: str, open_: Callable[[str, str], bool]) -> dict[str, tuple[int, str]]:
        """For every space that can be reached: how many steps away, and the first of them."""
        found, queue = {start: (0, start)}, [start]
        for space in queue:
            steps, first = found[space]
            for to in self.board.neighbours[space]:
                if to not in found and open_(space, to):
                    found[to] = (steps + 1, first if steps else to)
                    queue.append(to)
        return found

    def best(self, options: list[Scored]) -> Choice[Action]:
        """The highest score, with ties broken by the dice."""
        top = max(score for score, _, _ in options)
        _, action, reason = self.dice.choice([option for option in options if option[0] == top])
        return Choice(action, reason)
