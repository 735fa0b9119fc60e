"""What a chapter of the campaign asks for, counted from a match's events."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal

from msgspec import Struct

from game.core.contract import Event
from game.imagination.board import Board
from game.imagination.events.battle import BattleBegan, Settled
from game.imagination.events.board import RealmFell, Restored, Scored, TrophiesReturned

Count = Literal["lands-restored", "own-trophies-bolstered", "own-realms-won-in", "realms-lost"]


def _restored(board: Board, events: Sequence[Event], seat: int) -> int:
    return sum(isinstance(event, Restored) for event in events)


def _bolstered(board: Board, events: Sequence[Event], seat: int) -> int:
    returned = (event for event in events if isinstance(event, TrophiesReturned))
    return sum(len(event.kinds) for event in returned if event.bolstered and event.seat == seat)


def _battles_won(events: Sequence[Event]) -> Iterator[BattleBegan]:
    battle = None
    for event in events:
        if isinstance(event, BattleBegan):
            battle = event
        elif isinstance(event, Settled) and event.won and battle and battle.creature is not None:
            yield battle


def _realms_won_in(board: Board, events: Sequence[Event], seat: int) -> int:
    spaces = (battle.space for battle in _battles_won(events) if battle.seat == seat)
    return len({board.named[space].realm for space in spaces if space != board.heart})


def _realms_lost(board: Board, events: Sequence[Event], seat: int) -> int:
    return sum(isinstance(event, RealmFell) for event in events)


_COUNTS: dict[Count, Callable[[Board, Sequence[Event], int], int]] = {
    "lands-restored": _restored,
    "own-trophies-bolstered": _bolstered,
    "own-realms-won-in": _realms_won_in,
    "realms-lost": _realms_lost,
}


class Goal(Struct, frozen=True, forbid_unknown_fields=True):
    """A count to reach, or with `at_most` one not to pass. An `own-` count is one seat's."""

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
