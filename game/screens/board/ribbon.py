"""A big moment, on a ribbon across the map, with those whom it concerns standing on it."""

from typing import NamedTuple

from pygame import FRect

from game.screens.board.scene import Scene
from game.ui import art, theme
from game.ui.canvas import Canvas
from game.ui.geometry import around, columns, inset, overshoot

_HEIGHT, _TAILS, _FIGURE = 170, 130, 200


class News(NamedTuple):
    text: str
    pictures: tuple[str, ...] = ()
    grey: bool = False


def draw_ribbon(scene: Scene, news: News) -> None:
    rise = 0 if scene.ui.calm else 70 * (1 - overshoot(scene.progress * 5))
    paint_ribbon(scene.canvas, scene.layout.map.move(0, rise), news)


def paint_ribbon(canvas: Canvas, area: FRect, news: News) -> None:
    text, pictures, grey = news
    style = theme.BANNER.coloured(theme.WHITE if grey else theme.YELLOW)
    words = canvas.flow(text, 9999, style).width / canvas.unit
    box = around(area.center, min(area.w, words + 2 * _TAILS + 70), _HEIGHT)
    box.y += _FIGURE / 3 * bool(pictures)
    shelf = FRect(box.x, box.y + 24 - _FIGURE, box.w, _FIGURE)
    for picture, spot in zip(pictures, columns(shelf, len(pictures), 10, _FIGURE), strict=True):
        disc = around(spot.center, spot.w)
        canvas.ring(disc, theme.INK, 5, theme.MIST if grey else theme.PAPER)
        canvas.picture(picture, disc.scale_by(0.8))
    cloth = art.stretched("props/ribbon-grey" if grey else "props/ribbon", canvas.size(box), 0.17)
    canvas.sprite(cloth, box.center)
    canvas.text(text, inset(box, _TAILS, 22).move(0, -15), style, "centre")
