"""What the campaign's screens share: the hall, a framed board, Robin, and an open book."""

from functools import cache

from pygame import FRect

from game.content.boards import load_board
from game.content.campaign import Chapter
from game.imagination.board import Board
from game.screens.board.preview import draw_preview
from game.ui import art, theme
from game.ui.canvas import Canvas
from game.ui.geometry import around, columns, inset

WOOD, DARK_WOOD = "#c98a4b", "#7d4a30"
_CHILD_WIDTH = 0.4


@cache
def board_of(chapter: Chapter) -> Board:
    return load_board(chapter.path)


def draw_wall(canvas: Canvas, floor: float) -> None:
    """Wallpaper, with floorboards from that height down."""
    left, _, width, bottom = canvas.box
    canvas.backdrop("scenes/hall")
    canvas.panel(FRect(left - 30, floor - 44, width + 60, 70), theme.CARDBOARD, drop=0)
    canvas.fill(FRect(left, floor - 30, width, 3), WOOD)
    canvas.fill(FRect(left, floor, width, bottom - floor + 1), DARK_WOOD)
    for y in range(round(floor), round(bottom), 46):
        canvas.fill(FRect(left, y, width, 3), art.blend(DARK_WOOD, theme.INK, 0.35))


def draw_board(canvas: Canvas, chapter: Chapter, box: FRect) -> None:
    canvas.panel(box, theme.NIGHT, radius=12, line=3, drop=0)
    draw_preview(canvas, board_of(chapter), inset(box, 8))


def draw_robin(canvas: Canvas, age: int, x: float, floor: float, height: float, grey: bool) -> None:
    """`age` counts the chapters, from 1."""
    box = around((x, floor - height / 2), height * _CHILD_WIDTH, height)
    canvas.picture(f"props/child-{age}", box, grey)


def draw_star(canvas: Canvas, box: FRect, won: bool, zoom: float = 1) -> None:
    canvas.picture("icons/star" if won else "icons/star-empty", box, zoom=zoom)


def draw_book(canvas: Canvas, box: FRect) -> list[FRect]:
    """Returns the room on its two pages."""
    canvas.panel(box, theme.DARK_RED, radius=30, line=5, drop=10)
    pages = columns(inset(box, 18, 16), 2, -3)
    for page in pages:
        canvas.panel(page, radius=22, drop=4)
    return [inset(page, 36, 24) for page in pages]
