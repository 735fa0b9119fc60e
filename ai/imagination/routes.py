"""Shortest ways across the board."""

from collections.abc import Collection

from game.imagination.board import Board, Path

Routes = dict[str, tuple[int, str]]
"""For every space that can be reached: how many steps away, and the first of them."""


def routes(
    board: Board,
    start: str,
    blocked: Path | None = None,
    shut: Collection[str] = (),
    stops: Collection[str] = (),
) -> Routes:
    found, queue, neighbours = {start: (0, start)}, [start], board.neighbours
    for space in queue:
        steps, first = found[space]
        if steps and space in stops:
            continue
        barrier = blocked if blocked and space in blocked else ()
        for to in neighbours[space]:
            if to not in found and to not in shut and to not in barrier:
                found[to] = (steps + 1, first if steps else to)
                queue.append(to)
    return found
