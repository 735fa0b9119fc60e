"""Refuses a board that cannot be played."""

from collections import Counter

from game.core.errors import PlayerError
from game.core.text import fold
from game.imagination.board import Board


def check_board(board: Board) -> None:
    names = [space.name for space in board.spaces] + [realm.name for realm in board.realms]
    counts = Counter(map(fold, names))
    for name in names:
        if (count := counts[fold(name)]) > 1:
            raise PlayerError(f"{count} spaces or Realms are called {name!r}: rename one")
    spots: dict[tuple[int, int], str] = {}
    for space in board.spaces:
        if (other := spots.setdefault((space.x, space.y), space.name)) != space.name:
            raise PlayerError(f"space {space.name!r} lies on top of {other!r}: drag it aside")
    if not board.realms:
        raise PlayerError("it has only a Heart: add some places, and draw paths to them")
    for realm, lands in board.bronze.items():
        if not lands:
            raise PlayerError(
                f"realm {realm!r} has no Bronze Land: put a space whose ring is bronze inside it"
            )
    _check_reach(board)


def _check_reach(board: Board) -> None:
    if not board.neighbours[board.heart]:
        raise PlayerError(f"the Heart, {board.heart!r}, leads nowhere: draw a path from it")
    waiting, reached = [board.heart], {board.heart}
    while waiting:
        fresh = set(board.neighbours[waiting.pop()]) - reached
        reached |= fresh
        waiting += fresh
    for name in board.named:
        if name not in reached:
            raise PlayerError(f"space {name!r} cannot be reached from the Heart: draw it a path")
