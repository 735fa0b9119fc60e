"""Arranges groups of cards on the felt, as large as they can be and never too small to read."""

import math
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from game.ui.geometry import Point, around

LABEL_HEIGHT = 32


_SMALLEST = (168, 100)
_SHAPE = 0.68
_ROOMY = range(256, 0, -8)
_GAP, _EDGE = 15, 11
_TIGHT_GAP = 10
_KEPT_TOGETHER = 3


class Group(NamedTuple):
    label: str
    colour: str
    cards: tuple[int, ...]


class Mat(NamedTuple):
    """The part of a group that lies in one row."""

    group: Group
    box: FRect


class Page(NamedTuple):
    slots: dict[int, FRect]
    mats: list[Mat]
    """None on a crowded table, where the cards' emblems and colours show the groups."""


def spread(groups: tuple[Group, ...], box: FRect, text_scale: float) -> list[Page]:
    """Larger text keeps the cards larger, on more pages."""
    growth = 1 + (text_scale - 1) * 0.3
    least = _SMALLEST[0] * growth, _SMALLEST[1] * growth
    return _spread(tuple(group for group in groups if group.cards), tuple(box), least)


@lru_cache(maxsize=16)
def _spread(groups: tuple[Group, ...], area: tuple[float, ...], least: Point) -> list[Page]:
    box = FRect(area)
    for width in (width for width in _ROOMY if width >= least[0]):
        rows = _flow(groups, box.w, width)
        if len(rows) * (_row_height(width) + _GAP) - _GAP <= box.h:
            return [_on_mats(rows, box, width)]
    cards = [card for group in groups for card in group.cards]
    across = int((box.w + _TIGHT_GAP) // (least[0] + _TIGHT_GAP))
    down = int((box.h + _TIGHT_GAP) // (least[1] + _TIGHT_GAP))
    each = math.ceil(len(cards) / math.ceil(len(cards) / (across * down)))
    shapes = [(n, math.ceil(each / n)) for n in range(math.ceil(each / down), across + 1)]
    shape = max(shapes, key=lambda shape: min(box.w / shape[0] * _SHAPE, box.h / shape[1]))
    return [
        _in_grid(cards[at : at + each], box, *shape, least) for at in range(0, len(cards), each)
    ]


def _row_height(width: float) -> float:
    return LABEL_HEIGHT + round(width * _SHAPE) + _EDGE


def _mat_width(cards: int, width: float) -> float:
    return cards * (width + _GAP) - _GAP + 2 * _EDGE


def _flow(groups: tuple[Group, ...], room: float, width: float) -> list[list[Group]]:
    """Rows of groups. A long group runs on into the next row."""
    rows: list[list[Group]] = []
    left = 0.0
    for group in groups:
        cards = group.cards
        while cards:
            if _mat_width(min(len(cards), _KEPT_TOGETHER), width) > left:
                rows.append([])
                left = room
            fitting = max(1, int((left - 2 * _EDGE + _GAP) // (width + _GAP)))
            part, cards = cards[:fitting], cards[fitting:]
            rows[-1].append(group._replace(cards=part))
            left -= _mat_width(len(part), width) + _GAP
    return rows


def _on_mats(rows: list[list[Group]], box: FRect, width: float) -> Page:
    page, height = Page({}, []), _row_height(width)
    pitch = min(height + 44, (box.h + _GAP) / max(1, len(rows)))
    for index, row in enumerate(rows):
        widths = [_mat_width(len(group.cards), width) for group in row]
        gap = min(44, (box.w - sum(widths)) / max(1, len(row) - 1))
        x = box.centerx - (sum(widths) + gap * (len(row) - 1)) / 2
        y = box.centery + (index - (len(rows) - 1) / 2) * pitch - height / 2
        for group, span in zip(row, widths, strict=True):
            page.mats.append(Mat(group, FRect(x, y, span, height)))
            for place, card in enumerate(group.cards):
                left = x + _EDGE + place * (width + _GAP)
                page.slots[card] = FRect(left, y + LABEL_HEIGHT, width, round(width * _SHAPE))
            x += span + gap
    return page


def _in_grid(cards: list[int], box: FRect, across: int, down: int, least: Point) -> Page:
    step = (box.w + _TIGHT_GAP) / across, (box.h + _TIGHT_GAP) / down
    width = int(min(224, max(least[0], step[0] * 0.92)))
    height = int(min(width * 0.72, max(least[1], step[1] * 0.92)))
    slots = {}
    for index, card in enumerate(cards):
        row, column = divmod(index, across)
        x = box.centerx + (column - (across - 1) / 2) * step[0]
        slots[card] = around((x, box.centery + (row - (down - 1) / 2) * step[1]), width, height)
    return Page(slots, [])
