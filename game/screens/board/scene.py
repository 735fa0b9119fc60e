"""Everything that the parts of the match screen need in order to draw one frame."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from game.imagination.world import World
from game.screens.board.dossier import Dossier, Dossiers
from game.screens.board.faces import Faces
from game.screens.board.geography.atlas import Atlas
from game.screens.board.geography.camera import Camera
from game.screens.board.geography.steering import Steering
from game.screens.board.layout import Layout, lay_out
from game.screens.board.menu import Menu
from game.screens.board.show import Show
from game.screens.match.controls import Pick
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.still import Still
from game.ui.widgets import Ui, offer


class Fittings:
    """What is worked out once for a window size and text scale."""

    def __init__(self, canvas: Canvas, show: Show) -> None:
        self.canvas = canvas
        self.layout: Layout = lay_out(canvas)
        self.camera = Camera(canvas, show.content.board, self.layout.map)
        self.steering = Steering(self.camera, self.layout.overview)
        self.faces = Faces(canvas)
        self.stills: dict[str, Still] = defaultdict(Still)

    @property
    def atlas(self) -> Atlas:
        return self.camera.atlas


@dataclass
class Scene:
    ui: Ui
    show: Show
    menu: Menu
    fittings: Fittings
    inspect: Callable[[Dossier], object]
    dossiers: Dossiers

    @property
    def canvas(self) -> Canvas:
        return self.ui.canvas

    @property
    def layout(self) -> Layout:
        return self.fittings.layout

    @property
    def world(self) -> World:
        return self.show.world

    @property
    def progress(self) -> float:
        return self.show.progress

    def still(self, name: str, key: object, paint: Callable[[], object]) -> None:
        """Something that depends only on the world and the key, and so is seldom worked out."""
        self.fittings.stills[name].draw(self.canvas, self.canvas.box, (self.world, key), paint)

    def offer(
        self,
        name: str,
        box: FRect,
        pick: Pick | None,
        dossier: Callable[[], Dossier],
        round: bool = False,
        rank: int = 3,
        glow: bool = True,
    ) -> bool:
        """A thing that can always be inspected, and glows when it can be picked."""
        target = Target(name, box, rank=rank, round=round, inspect=lambda: self.inspect(dossier()))
        if pick:
            target.press, target.barred = pick.press, pick.barred
        if self.ui.focus.id == name:
            target.hint = (pick and pick.hint) or dossier().summary
        return offer(self.ui, target, glow=glow and target.live)
