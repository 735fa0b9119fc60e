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
_TIMBER = "#a8693c"
_CREST, _FOAM = "q55 46 110 0", "q22 13 46 13m12-1 10-2m42-10"
_SHIP = (
    f'<path d="M-5-30v-184h10v184z" fill="{_TIMBER}"/>'
    f'<path d="M5-214q26-10 58 8-30 2-58 20z" fill="{theme.RED}"/>'
    f'<path d="M-66-176h132q24 56 4 112-70-16-140 0 22-56 4-112z" fill="{theme.PAPER}"/>'
    f'<path d="M-38-176h28q16 54 0 104l-30 3q20-53 2-107zm54 0h26q20 54 2 107l-26-3q14-50-2-104z" '
    f'fill="{theme.RED}" stroke-width="0"/>'
    f'<path d="M-78-182h156v10h-156z" fill="{_TIMBER}"/>'
    f'<path d="M-116-66h44v20h140l58-22q-14 76-62 98h-132q-40-26-48-96z" fill="{_TIMBER}"/>'
    f'<path d="M-111-38h226l-6 14h-215z" fill="{theme.YELLOW}" stroke-width="3"/>'
    '<path d="M-96-6h194" fill="none" stroke-width="2"/>'
)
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
    count = int(width / 110 + 2)
    for row, colour in enumerate(("#4056b8", theme.TEAL, theme.SKY)):
        left, top = -55 * row, floor - 200 + 44 * row
        if row == 1:
            at = f"translate({width * 0.8} {top + 6}) rotate(-4)"
            yield f'<g transform="{at}" {_EDGE}>{_SHIP}</g>'
        crests, foam = _CREST * count, _FOAM * count
        yield f'<path d="M{left} {top}{crests}V{floor - 52}H-110z" fill="{colour}" {_EDGE}/>'
        pale = art.blend(colour, theme.WHITE, 0.6)
        yield (
            f'<path d="M{left + 14} {top + 21}{foam}" fill="none" stroke="{pale}" '
            'stroke-width="5" stroke-linecap="round"/>'
        )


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
