"""The board and the cards as a mode has them."""

from functools import cache

from msgspec.structs import replace

from game.content.board_cards import teleports_for
from game.content.decks import load_cards, load_pack
from game.content.paths import shipped
from game.core.text import fold
from game.imagination.board import Board, Space, path_between
from game.imagination.cards import AnyCard, FallEvent
from game.imagination.mode import Content, Landmark, Mode


def content_for(board: Board, mode: Mode) -> Content:
    if mode.heart:
        board = _with_heart(board, mode.heart)
    if mode.powers:
        board = replace(board, spaces=tuple(_empowered(space, mode) for space in board.spaces))
    cards = load_cards(board)
    return Content(board, _dealt(board, cards, mode) if mode.decks else cards, mode)


def _with_heart(board: Board, heart: Landmark) -> Board:
    """A board that has a place of that name already is left as its author drew it."""
    if fold(heart.name) in map(fold, board.named):
        return board
    old = board.named[board.heart]
    new = replace(old, name=heart.name, about=heart.about, art=heart.art)
    ends = ([new.name if end == old.name else end for end in path] for path in board.paths)
    return replace(
        board,
        spaces=tuple(new if space is old else space for space in board.spaces),
        paths=tuple(sorted(path_between(*pair) for pair in ends)),
    )


def _empowered(space: Space, mode: Mode) -> Space:
    power = mode.powers.get(space.name) or mode.powers.get(space.power, space.power)
    return replace(space, power=power)


@cache
def _pack(name: str) -> tuple[AnyCard, ...]:
    return load_pack(shipped("assets", "cards", "modes", f"{name}.toml")) if name else ()


def _dealt(board: Board, printed: tuple[AnyCard, ...], mode: Mode) -> tuple[AnyCard, ...]:
    known = {card.id: card for card in (*printed, *teleports_for(board, _pack(mode.pack)))}
    lands = board.named.keys() - {board.heart}
    falls = {c.land: c for c in known.values() if isinstance(c, FallEvent) and c.land in lands}
    listed = (replace(known[card], copies=count) for card, count in mode.decks.items() if count)
    return (*listed, *falls.values())
