"""Big moments: a banner, and a shake."""

import math

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import around, overshoot


def banner(
    canvas: Canvas, area: FRect, text: str, progress: float, colour: str = theme.YELLOW
) -> None:
    style = theme.BANNER.coloured(colour)
    block = canvas.flow(text, area.w - 120, style)
    box = around(area.center, block.width / canvas.unit + 110, block.height / canvas.unit + 44)
    box.y += 70 * (1 - overshoot(progress * 5))
    canvas.panel(box, theme.QUILT, theme.PAPER, 30, 5, 10)
    canvas.block(block, box, style, "centre", "middle")


def shake(canvas: Canvas, progress: float) -> None:
    """Call it last: it moves everything drawn so far."""
    if progress < 0.3:
        canvas.surface.scroll(canvas.px(12 * (1 - progress / 0.3) * math.sin(progress * 110)), 0)
