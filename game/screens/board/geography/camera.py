"""What part of the board is in view. A board that can be read whole has only the one view."""

import math

from pygame import FRect

from game.imagination.board import Board
from game.screens.board.geography.atlas import Atlas
from game.screens.board.geography.regions import PACE
from game.screens.board.geography.sheet import Sheet
from game.screens.board.geography.survey import survey
from game.screens.board.geography.terrain import Terrain
from game.ui.canvas import Canvas
from game.ui.geometry import Point, between

# How far apart spaces are in close-up: the first of these that leaves room for every name.
_CLOSE_PACES = (165, 200, 250, 330)
_ZOOM_STEP = 1.6
_GLIDE_SECONDS = 0.13
# Something in this middle share of the view is seen well enough for the camera to stay still.
_COMFORT = 0.45


class Camera:
    def __init__(self, canvas: Canvas, board: Board, view: FRect) -> None:
        self._canvas, self.survey, self.view = canvas, survey(board), view
        whole = Sheet(canvas, self.survey, view)
        self._sheets = [whole] if whole.readable else self._closer_than(whole)
        self.roams = len(self._sheets) > 1
        self._terrains: dict[Sheet, Terrain] = {}
        self._level = len(self._sheets) - 1
        self._at = self._goal = self.survey.centres[board.heart]
        self._time: float | None = None
        self.atlas = self._aimed()

    def _closer_than(self, whole: Sheet) -> list[Sheet]:
        close = whole
        for pace in _CLOSE_PACES:
            if not close.readable and pace > whole.pace:
                close = self._sheet(pace)
        steps = max(1, min(4, round(math.log(close.pace / whole.pace, _ZOOM_STEP))))
        ratio = (close.pace / whole.pace) ** (1 / steps)
        between_them = [self._sheet(whole.pace * ratio**step) for step in range(1, steps)]
        return [whole, *between_them] + [close] * (close is not whole)

    def _sheet(self, pace: float) -> Sheet:
        width, height = (side * pace / PACE for side in self.survey.extent.size)
        box = FRect(self.view.topleft, (max(width, self.view.w), max(height, self.view.h)))
        return Sheet(self._canvas, self.survey, box)

    @property
    def terrain(self) -> Terrain:
        sheet = self.atlas.sheet
        if sheet not in self._terrains:
            self._terrains[sheet] = Terrain(self._canvas, sheet, self.view, self.roams)
        return self._terrains[sheet]

    @property
    def moving(self) -> bool:
        return self._at != self._goal

    def surveyed(self, point: Point) -> Point:
        """What is under a point on the screen."""
        shift = self.atlas.shift
        return self.atlas.sheet.fit.unplace((point[0] - shift[0], point[1] - shift[1]))

    def show(self, space: str) -> None:
        """Set off for a space, unless it will be in plain sight."""
        sheet = self.atlas.sheet
        if not self._window(self._goal).scale_by(_COMFORT).collidepoint(sheet.centres[space]):
            self._goal = sheet.fit.unplace(self._window(self.survey.centres[space]).center)

    def glide(self, time: float, calm: bool) -> None:
        """A long way is mostly cut, so that ground which nobody could see is never painted."""
        first, seconds, self._time = self._time is None, time - (self._time or time), time
        if self.moving:
            way = math.dist(self._window(self._at).center, self._window(self._goal).center)
            left = 0.0 if calm or first or way < 1.5 else math.exp(-seconds / _GLIDE_SECONDS)
            left *= 0.3 * self.view.h / way if way > self.view.w else 1
            self._at = between(self._goal, self._at, left)
            self.atlas = self._aimed()

    def jump(self, to: Point) -> None:
        self._at = self._goal = self.atlas.sheet.fit.unplace(self._window(to).center)
        self.atlas = self._aimed()

    def hold(self, spot: Point, under: Point) -> None:
        """Move so that a surveyed spot lies under a point on the screen."""
        fit, middle = self.atlas.sheet.fit, self.view.center
        x, y = fit.place(spot)
        self.jump(fit.unplace((x + middle[0] - under[0], y + middle[1] - under[1])))

    def zoom(self, steps: int, spot: Point, under: Point) -> None:
        self._level = max(0, min(len(self._sheets) - 1, self._level + steps))
        self.atlas = self._aimed()
        self.hold(spot, under)

    def _window(self, at: Point) -> FRect:
        sheet = self._sheets[self._level]
        return self.view.move_to(center=sheet.fit.place(at)).clamp(sheet.box)

    def _aimed(self) -> Atlas:
        """Moved by whole pixels, so that the ground and what stands on it move as one."""
        canvas, window = self._canvas, self._window(self._at)
        x, y = canvas.px(self.view.x - window.x), canvas.px(self.view.y - window.y)
        return Atlas(self._sheets[self._level], self.view, (x / canvas.unit, y / canvas.unit))
