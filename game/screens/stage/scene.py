"""Everything that the parts of the theatre's screen need in order to draw one frame."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from game.screens.match.controls import Pick
from game.screens.stage.dossiers import Dossier
from game.screens.stage.layout import Layout
from game.screens.stage.pages.page import Page
from game.screens.stage.show import Show
from game.theatre.world import World
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.widgets import Ui, offer


@dataclass
class Scene:
    ui: Ui
    show: Show
    page: Page
    layout: Layout
    inspect: Callable[[Dossier], object]
    deciding: int | None
    """The seat whose turn it is, or whose move is being shown."""

    @property
    def still(self) -> bool:
        """Reduced motion: things are simply where they end up."""
        return self.ui.calm

    def moved(self, seconds: float) -> float:
        """How far along a movement of this length is, that began with the beat: 0 to 1."""
        beat = self.show.beat
        return 1.0 if self.still or beat is None else min(1.0, beat.elapsed / seconds)

    @property
    def canvas(self) -> Canvas:
        return self.ui.canvas

    @property
    def world(self) -> World:
        return self.show.world

    def target(
        self, name: str, box: FRect, dossier: Callable[[], Dossier], pick: Pick | None = None
    ) -> Target:
        """A thing that can always be inspected."""
        target = pick.target(name, box, 5) if pick else Target(name, box)
        target.inspect = lambda: self.inspect(dossier())
        if self.ui.focus.id == name:
            target.hint = target.hint or dossier().summary
        return target

    def offer(
        self, name: str, box: FRect, dossier: Callable[[], Dossier], pick: Pick | None = None
    ) -> bool:
        target = self.target(name, box, dossier, pick)
        return offer(self.ui, target, glow=target.live)
