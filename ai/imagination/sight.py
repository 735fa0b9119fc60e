"""A seat's view, with the sums that every heuristic needs."""

from collections.abc import Collection
from functools import cached_property
from typing import TypeVar

from ai.imagination.routes import Routes, routes
from game.core.contract import Action
from game.core.dice import Dice
from game.core.minds import Choice
from game.imagination import measures
from game.imagination.cards import GameCard
from game.imagination.mode import Stats
from game.imagination.rules import ImagiNation, View
from game.imagination.world import Creature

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
    def playable(self) -> list[GameCard]:
        return measures.playable_games(self.content, self.me)

    @cached_property
    def games(self) -> int:
        """How many Games this seat could play now."""
        return len(self.playable)

    @cached_property
    def may_restore(self) -> bool:
        """Whether this seat could Bring Back Faith this turn, given a Fallen Land."""
        return not self.me.battled and any(game.group for game in self.playable)

    @cached_property
    def limits(self) -> Stats:
        return measures.limits(self.content, self.me)

    @cached_property
    def lairs(self) -> dict[str, list[Creature]]:
        """The creatures on each space that has any."""
        lairs: dict[str, list[Creature]] = {}
        for creature in self.world.creatures.values():
            lairs.setdefault(creature.space, []).append(creature)
        return lairs

    @cached_property
    def standing(self) -> dict[str, int]:
        """How many Bronze Lands stand in each Realm."""
        standing = {realm: len(lands) for realm, lands in self.board.bronze.items()}
        for space in map(self.board.named.__getitem__, self.world.fallen):
            standing[space.realm] -= space.ring == "bronze"
        return standing

    def may(self, kind: type[A]) -> list[A]:
        return [action for action in self.view.actions if isinstance(action, kind)]

    def name(self, seat: int) -> str:
        return self.setup.seats[seat].name

    def standing_beside(self, space: str) -> int:
        """How many Bronze Lands stand in this space's Realm."""
        return self.standing.get(self.board.named[space].realm, 0)

    def routes(self, start: str, shut: Collection[str] = (), stops: Collection[str] = ()) -> Routes:
        """The ways round the Tollbooth that enter no `shut` space and go no further than a stop."""
        return routes(self.board, start, self.world.tollbooth, shut, stops)

    def best(self, options: list[Scored]) -> Choice[Action]:
        """The highest score, with ties broken by the dice."""
        top = max(score for score, _, _ in options)
        _, action, reason = self.dice.choice([option for option in options if option[0] == top])
        return Choice(action, reason)
