"""Paints a frame's strokes, but only where they differ from the last frame's."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

import pygame
from pygame import Rect, Surface

Box = tuple[int, int, int, int]
Stroke = tuple[Surface | str, Box, Box | None]
"""A picture or a colour, where it goes, and which part of the picture."""

# Painting this many pixels for nothing costs about as much as going over one more patch.
_SLACK = 12_000
_NEAR = 48
_SEE_THROUGH = pygame.SRCALPHA | pygame.SRCCOLORKEY


class Easel:
    """It paints each stroke at once, except between `begin` and `finish`."""

    def __init__(self, surface: Surface) -> None:
        self.strokes: list[Stroke] = []
        self.exposures = 0
        """How often the surface has been handed out, to be painted on in ways unknown."""
        self._surface = surface
        self._shown: list[Stroke] | None = None
        self._holding = False

    def holds(self, surface: Surface) -> bool:
        return surface is self._surface

    def forget(self) -> None:
        """The next frame is painted whole."""
        self._shown = None

    def begin(self) -> None:
        self.strokes, self._holding = [], True

    def add(self, strokes: Sequence[Stroke]) -> None:
        self.strokes += strokes
        if not self._holding:
            self.forget()
            _paint(self._surface, strokes)

    def finish(self) -> list[Rect]:
        """Returns the patches that it painted."""
        if not self._holding:
            return []
        whole, strokes = self._surface.get_rect(), self.strokes
        patches = [whole] if self._shown is None else _merged(_changed(self._shown, strokes))
        if sum(map(_area, patches)) > _area(whole):
            patches = [whole]
        boxes = [Rect(stroke[1]) for stroke in strokes] if patches else []
        for patch in patches:
            self._surface.set_clip(patch)
            _paint(
                self._surface, _visible([strokes[n] for n in patch.collidelistall(boxes)], patch)
            )
        self._surface.set_clip(None)
        self._shown, self._holding = strokes, False
        return patches

    def expose(self) -> Surface:
        """The surface, up to date. The rest of this frame and all of the next are painted whole."""
        self.finish()
        self.forget()
        self.exposures += 1
        return self._surface


def _paint(surface: Surface, strokes: Iterable[Stroke]) -> None:
    for paint, box, part in strokes:
        if isinstance(paint, str):
            surface.fill(paint, box)
        else:
            surface.blit(paint, box, part)


def _changed(old: list[Stroke], new: list[Stroke]) -> Iterator[Box]:
    """Where strokes came, went, or changed places in the order of painting."""
    if old == new:
        return
    differing = set(old).symmetric_difference(new)
    yield from (stroke[1] for stroke in differing)
    kept = ([stroke for stroke in strokes if stroke not in differing] for strokes in (old, new))
    for pair in zip_longest(*kept):
        if pair[0] != pair[1]:
            yield from (stroke[1] for stroke in pair if stroke)


def _area(rect: Rect) -> int:
    return rect.w * rect.h


def _merged(boxes: Iterable[Box]) -> list[Rect]:
    """Fewer patches that cover the boxes. They may overlap, since each is painted from the back."""
    patches: list[Rect] = []
    for rect in sorted(map(Rect, set(boxes)), key=_area, reverse=True):
        for index in rect.inflate(_NEAR, _NEAR).collidelistall(patches):
            both = rect.union(patches[index])
            if _area(both) <= _area(rect) + _area(patches[index]) + _SLACK:
                patches[index] = both
                break
        else:
            patches.append(rect)
    return patches


def _visible(strokes: list[Stroke], patch: Rect) -> list[Stroke]:
    """From the last one that hides everything under it."""
    for index in range(len(strokes) - 1, 0, -1):
        paint, box, _ = strokes[index]
        solid = isinstance(paint, str) or not paint.get_flags() & _SEE_THROUGH
        if solid and Rect(box).contains(patch):
            return strokes[index:]
    return strokes
