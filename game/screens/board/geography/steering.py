"""Who moves the camera: the action, or a player with the mouse, the keys or a pad."""

from pygame import FRect

from game.screens.board.geography.camera import Camera
from game.screens.board.geography.survey import Fit
from game.ui.focus import Focus, Target
from game.ui.geometry import Point
from game.ui.intents import DIRECTIONS, MOUSE, Intent

_SPACE = "space:"


class Steering:
    """`overview` is where the small map of the whole board is drawn."""

    def __init__(self, camera: Camera, overview: FRect) -> None:
        self._camera, self.overview = camera, Fit(camera.survey.extent, overview)
        self.looking = False
        """The arrows go from space to space, and the action is left to itself."""
        self._cue: object = None
        self._keyed = False
        self._pointer: Point = camera.view.center
        self._grip: Point | None = None

    def follow(self, space: str, cue: object, focus: Focus) -> None:
        """Once for each cue, so that a player who has looked away is not pulled back."""
        self.looking = self.looking and focus.id.startswith(_SPACE)
        if cue != self._cue and not self.looking:
            self._cue = cue
            if space:
                self._camera.show(space)

    def reveal(self, space: str) -> None:
        """The focus is on something out of sight. Go there if a key has just put it there."""
        if self._keyed:
            self._keyed = False
            self._camera.show(space)

    def toggle_looking(self, focus: Focus) -> None:
        self.looking, self._cue = not self.looking, None
        if self.looking:
            middle, centres = complex(*self._camera.view.center), self._camera.atlas.centres
            focus.id = _SPACE + min(centres, key=lambda n: abs(complex(*centres[n]) - middle))
        else:
            focus.id = ""

    def handle(self, intent: Intent, focus: Focus) -> bool:
        self._keyed = intent.kind in (*DIRECTIONS, "next", "previous")
        if intent.kind == "outline" or (self.looking and intent.kind == "back"):
            self.toggle_looking(focus)
        elif intent.kind == "scroll":
            self._zoom(intent, focus)
        elif self.looking and intent.kind in DIRECTIONS and focus.id.startswith(_SPACE):
            self._step(intent.kind, focus)
        else:
            return intent.at is not None and self._point(intent, intent.at, focus)
        return True

    def _step(self, direction: str, focus: Focus) -> None:
        spaces, sheet = Focus(), self._camera.atlas.sheet
        for name, disc in sheet.discs.items():
            spaces.add(Target(name, disc))
        spaces.id = start = focus.id.removeprefix(_SPACE)
        spaces.move(direction)
        across = sheet.centres[spaces.id][0] - sheet.centres[start][0]
        if direction == ("left" if across > 0 else "right"):
            # A row of a menu wraps round, but the edge of a map is the edge.
            return
        focus.id = _SPACE + spaces.id
        self._camera.show(spaces.id)

    def _zoom(self, intent: Intent, focus: Focus) -> None:
        """About the pointer, or else the space in focus, or else whatever the action is."""
        camera, steps = self._camera, (intent.amount < 0) - (intent.amount > 0)
        if intent.repeated:
            return
        if intent.device == MOUSE and camera.view.collidepoint(self._pointer):
            camera.zoom(steps, camera.surveyed(self._pointer), self._pointer)
        elif self.looking and focus.id.startswith(_SPACE):
            spot = camera.survey.centres[focus.id.removeprefix(_SPACE)]
            camera.zoom(steps, spot, camera.view.center)
        else:
            camera.zoom(steps, camera.surveyed(camera.view.center), camera.view.center)
            self._cue = None

    def _point(self, intent: Intent, at: Point, focus: Focus) -> bool:
        """The ground can be dragged, and so can the frame on the overview."""
        camera, self._pointer = self._camera, at
        pressed, dragged = intent.kind == "confirm", intent.kind == "point" and intent.amount > 0
        if not dragged:
            bare = pressed and camera.view.collidepoint(at) and focus.at(at) is None
            self._grip = camera.surveyed(at) if bare else None
        if self._grip:
            camera.hold(self._grip, at)
        elif (pressed or dragged) and self.overview.box.collidepoint(at):
            camera.jump(self.overview.unplace(at))
        else:
            return False
        return pressed
