"""What a chapter of the campaign asks for, counted from a match's events."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal

from msgspec import Struct

from game.core.contract import Event
from game.imagination.board import Board
from game.imagination.events.battle import BattleBegan, Settled
from game.imagination.events.board import Aged, Scored, TrophiesReturned

Count = Literal["lands-restored", "trophies-bolstered", "realms-won-in", "age"]


def _restored(board: Board, events: Sequence[Event], seat: int) -> int:
    return sum(battle.creature is None for battle in _battles_won(events, seat))


def _bolstered(board: Board, events: Sequence[Event], seat: int) -> int:
    returned = (event for event in events if isinstance(event, TrophiesReturned))
    return sum(len(event.kinds) for event in returned if event.bolstered and event.seat == seat)


def _battles_won(events: Sequence[Event], seat: int) -> Iterator[BattleBegan]:
    """Bringing Back Faith is a battle with no creature."""
    battle = None
    for event in events:
        if isinstance(event, BattleBegan):
            battle = event
        elif isinstance(event, Settled) and event.won and battle and battle.seat == seat:
            yield battle


def _realms_won_in(board: Board, events: Sequence[Event], seat: int) -> int:
    spaces = (battle.space for battle in _battles_won(events, seat) if battle.creature is not None)
    return len({board.named[space].realm for space in spaces if space != board.heart})


def _age(board: Board, events: Sequence[Event], seat: int) -> int:
    return max((event.age for event in events if isinstance(event, Aged)), default=1)


_COUNTS: dict[Count, Callable[[Board, Sequence[Event], int], int]] = {
    "lands-restored": _restored,
    "trophies-bolstered": _bolstered,
    "realms-won-in": _realms_won_in,
    "age": _age,
}


class Goal(Struct, frozen=True, forbid_unknown_fields=True):
    """A count to reach, or with `at_most` one not to pass. All but Age are one seat's own."""

    text: str
    count: Count
    number: int
    at_most: bool = False

    def tally(self, board: Board, events: Sequence[Event], seat: int) -> int:
        return _COUNTS[self.count](board, events, seat)

    def holds(self, tally: int) -> bool:
        return tally <= self.number if self.at_most else tally >= self.number


def realist_points(events: Sequence[Event], seat: int) -> int:
    scores = (event for event in events if isinstance(event, Scored))
    return sum(event.points for event in scores if event.as_realist and event.seat == seat)
