"""Where the spaces and the pieces are on the screen."""

from collections import defaultdict

from pygame import FRect

from game.imagination.board import Path, path_between
from game.imagination.world import World
from game.screens.board.geography.roads import along
from game.screens.board.geography.sheet import Sheet
from game.ui.geometry import Point

Piece = tuple[str, int]
"""("seat", its number) or ("creature", its id)."""

_SMALLEST_PIECE = 44


class Atlas:
    """A sheet, moved by `shift` and seen through the `view`."""

    def __init__(self, sheet: Sheet, view: FRect, shift: Point) -> None:
        self.sheet, self.view, self.shift = sheet, view, shift
        self.board, self.radius = sheet.board, sheet.radius
        self.centres = {n: (x + shift[0], y + shift[1]) for n, (x, y) in sheet.centres.items()}
        self.window = view.move(-shift[0], -shift[1])
        """The part of the sheet that is in view."""
        near = self.window.inflate(self.radius, self.radius)
        self.in_view = {name for name, disc in sheet.discs.items() if near.colliderect(disc)}

    def disc(self, space: str) -> FRect:
        return self.sheet.discs[space].move(self.shift)

    def shows(self, box: FRect) -> bool:
        """Whether enough of it is in view to be pointed at."""
        return self.view.contains(box.scale_by(0.6))

    def on_road(self, start: str, end: str, share: float) -> Point:
        path = path_between(start, end)
        x, y = along(self.sheet.roads[path], share if path[0] == start else 1 - share)
        return x + self.shift[0], y + self.shift[1]

    def midway(self, path: Path) -> Point:
        """Off centre where another path crosses at the middle, so that each can be told apart."""
        return self.on_road(*path, 0.33 if path in self.sheet.crossed else 0.5)

    def piece_box(self, feet: Point) -> FRect:
        height = max(_SMALLEST_PIECE, self.radius * 1.6)
        return FRect(feet[0] - height * 0.4, feet[1] - height, height * 0.8, height)

    def spots(self, world: World) -> dict[Piece, Point]:
        """Where each piece's feet are: toys from the left of a space, creatures from the right."""
        crowds: dict[str, list[Piece]] = defaultdict(list)
        for seat in sorted(world.in_play()):
            crowds[world.believers[seat].space].append(("seat", seat))
        for creature in world.creatures.values():
            crowds[creature.space].append(("creature", creature.id))
        spots = {}
        for space, crowd in crowds.items():
            x, y = self.centres[space]
            reach = self.radius * min(1.7, 0.62 + 0.36 * max(0, len(crowd) - 2))
            for index, piece in enumerate(crowd):
                share = index / (len(crowd) - 1) if len(crowd) > 1 else piece[0] == "creature"
                spots[piece] = x + reach * (2 * share - 1), y + self.radius * 0.72
        return spots
