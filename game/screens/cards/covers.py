"""The pictures of the tales and twists."""

from pygame import FRect, Surface

from game.committee.story import Story
from game.screens.cards.faces import tilted
from game.ui import art, theme
from game.ui.canvas import Canvas
from game.ui.geometry import around, inset


def draw_cover(canvas: Canvas, picture: str, box: FRect, angle: float = 0) -> None:
    """A tale's or twist's picture, in a paper mount."""

    def mount() -> Surface:
        sheet, edge = canvas.scratch(box.w, box.h + 6), max(5.0, box.w * 0.045)
        square = FRect(0, 0, box.w, box.h)
        sheet.panel(square, theme.WHITE, radius=10, line=3, drop=5)
        sheet.fill(inset(square, edge - 2), theme.INK)
        sheet.picture(f"tales/{picture}", inset(square, edge))
        return tilted(sheet.surface, angle)

    key = "cover", picture, canvas.size(box), angle
    canvas.sprite(art.cached(key, mount), box.move(0, 3).center)


def draw_covers(canvas: Canvas, story: Story, box: FRect) -> None:
    """The tale, with its twist leaning on it."""
    side = min(box.h, box.w * 0.66) if story.twist else min(box.size)
    if story.twist:
        small = round(side * 0.62)
        draw_cover(canvas, story.id, around((box.x + side / 2, box.centery), side), 3)
        spot = box.right - small / 2, box.centery + side * 0.2
        draw_cover(canvas, story.twist, around(spot, small), -7)
    else:
        draw_cover(canvas, story.id, around(box.center, side), 2)
