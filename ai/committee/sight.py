"""A seat's view, with the sums that every heuristic needs."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TypeVar

from ai.committee import books
from game.committee import phrasing
from game.committee.rules import PlayRight, View
from game.committee.world import Card
from game.core.contract import Action
from game.core.dice import Dice
from game.core.minds import Choice

A = TypeVar("A", bound=Action)

Scored = tuple[float, Action, str]
"""How good an action looks, and why."""

# A rival this many points ahead of the field matters twice as much as the others.
_THREAT = 15


class Sight:
    wordless = False
    """True in an imagined future, where nothing is written."""

    def __init__(self, game: PlayRight, view: View, seat: int, dice: Dice, care: float = 1) -> None:
        self.game = game
        self.setup = game.setup
        self.content = game.content
        self.story = game.content.story
        self.mode = game.content.mode
        self.view = view
        self.world = view.world
        self.seat = seat
        self.dice = dice
        self.care = care
        """How much the story weighs against the points."""
        self.me = view.world.members[seat]
        self.toy = books.toy(game.setup.seats[seat].character)

    def may(self, kind: type[A]) -> list[A]:
        return [action for action in self.view.actions if isinstance(action, kind)]

    def name(self, seat: int) -> str:
        return self.setup.seats[seat].name

    @cached_property
    def said(self) -> str:
        return phrasing.told(self.world)

    @cached_property
    def threats(self) -> list[float]:
        """What each seat's point costs this one. They add up to one, and leaders cost most."""
        scores = [member.points for member in self.world.members]
        mean = sum(scores) / len(scores)
        sizes = [2 ** max(-1, min(1, (score - mean) / _THREAT)) for score in scores]
        sizes[self.seat] = 0
        return [size / sum(sizes) for size in sizes]

    def gain(self, points: Sequence[int]) -> float:
        """How far these points, one figure a seat, put this seat ahead of the field."""
        return points[self.seat] - sum(p * t for p, t in zip(points, self.threats, strict=True))

    @cached_property
    def outings(self) -> Counter[int]:
        """How many scenes each card has been in."""
        return Counter(card for scene in self.world.past for card in scene.cards)

    def favours(self, card: Card) -> bool:
        return card.kind in self.toy.favours

    def because(self, reason: str) -> str:
        """One of the ways to put a reason that comes up often."""
        return self.dice.choice(books.frames("reasons")[reason])

    def whim(self, size: float) -> float:
        return size * self.dice.fraction()

    def best(self, options: Iterable[Scored]) -> Choice[Action]:
        _, action, reason = max(options, key=lambda option: round(option[0], 6))
        return Choice(action, reason)
