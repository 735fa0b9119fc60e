"""Cardboard weather and water, wheeled on when a Place's name calls for them."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

from pygame import FRect, Surface

from game.ui import art, theme
from game.ui.canvas import Canvas

Effect = Literal["storm", "sea", "mist"]

_CALLED_FOR: dict[Effect, str] = {
    "storm": r"storm\w*|rain|rainy|tempest|thunder\w*",
    "sea": r"sea|seaside|harbou?r|shore|beach|cliffs?|docks?|quay|ship|island",
    "mist": r"mist|misty|fog|foggy|moor|marsh|swamp",
}
_EDGE = f'stroke="{theme.INK}" stroke-width="4" stroke-linejoin="round"'
_CLOUD = "M0 0a52 52 0 0 1 30-96a74 74 0 0 1 138-26a62 62 0 0 1 104 36a44 44 0 0 1 8 86z"
_BOLT = "M0 0h70l-36 76h48l-108 150 30-112h-46z"
_HAZE = 'fill="#ffffff" opacity="0.2"'
_DROPS = 70


@lru_cache(maxsize=64)
def effects(places: tuple[str, ...]) -> tuple[Effect, ...]:
    names = " ".join(places).casefold()
    return tuple(each for each, words in _CALLED_FOR.items() if re.search(rf"\b({words})\b", names))


def _storm(width: float, floor: float) -> Iterable[str]:
    yield f'<rect width="{width}" height="{floor + 80}" fill="#141836" opacity="0.55"/>'
    for share in (0.17, 0.8):
        at = f"translate({width * share} {floor * 0.38})"
        yield f'<path d="{_BOLT}" transform="{at}" fill="{theme.YELLOW}" {_EDGE}/>'
    for number, x in enumerate(range(40, int(width), 250)):
        at = f"translate({x} {floor * (0.36 + 0.06 * (number % 2))})"
        grey = "#474a63" if number % 2 else theme.SLATE
        yield f'<path d="{_CLOUD}" transform="{at}" fill="{grey}" {_EDGE}/>'


def _sea(width: float, floor: float) -> Iterable[str]:
    for row, colour in enumerate(("#4056b8", theme.TEAL, theme.SKY)):
        top, crests = floor - 200 + 44 * row, "q55 46 110 0" * int(width / 110 + 2)
        if row == 1:
            yield (
                f'<g transform="translate({width * 0.8} {top + 6})" {_EDGE}>'
                f'<path d="M0-30v-130l84 116h-160l66-90" fill="{theme.PAPER}"/>'
                f'<path d="M-96-30h200l-36 60h-128z" fill="{theme.RED}"/></g>'
            )
        yield f'<path d="M{-55 * row} {top}{crests}V{floor - 52}H-110z" fill="{colour}" {_EDGE}/>'


def _mist(width: float, floor: float) -> Iterable[str]:
    for number in range(int(width / 130)):
        x, y = number * 150 - 200, floor - 90 - number * 67 % 190
        yield f'<rect x="{x}" y="{y}" width="460" height="58" rx="29" {_HAZE}/>'


def scenery(
    canvas: Canvas, stage: FRect, floor: float, wanted: tuple[Effect, ...]
) -> list[Surface]:
    """At most one picture, the size of the stage. Slow: it is for baking into the Set."""
    makers = {"storm": _storm, "sea": _sea, "mist": _mist}
    shapes = "".join(part for each in wanted for part in makers[each](stage.w, floor - stage.y))
    body = f'<g transform="scale({canvas.unit})">{shapes}</g>'
    return [art.from_markup(body, canvas.size(stage))] if shapes else []


def draw_rain(canvas: Canvas, stage: FRect, time: float) -> None:
    sky = canvas.rect(FRect(stage.x + 200, stage.y + 120, stage.w - 360, stage.h - 230))
    width, slant, length = max(1, canvas.px(3)), canvas.px(5), canvas.px(34)
    streak = art.line((width + slant, width), (width, width + length), theme.SKY, width, False)
    for drop in range(_DROPS):
        fallen = (time * 1.3 + drop * 0.377) % 1
        x, y = sky.x + sky.w * (drop * 0.618 % 1) - canvas.px(60 * fallen), sky.y + sky.h * fallen
        canvas.blit(streak, (x - width - slant, y - width))
