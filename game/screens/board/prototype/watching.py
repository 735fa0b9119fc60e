"""A Prototype match, as anyone watching sees it. On its own it is the replay viewer."""

from collections.abc import Iterator
from functools import partial

from game.imagination.prototype.events import Clashed, TurnedUp
from game.screens.board.prototype import effects
from game.screens.board.prototype.answer import draw_answer
from game.screens.board.prototype.arena import ARENA, OFFICE
from game.screens.board.prototype.combat import draw_combat
from game.screens.board.prototype.dossiers import DOSSIERS
from game.screens.board.prototype.figures import draw_figure
from game.screens.board.prototype.gathering import draw_gathering, gathering
from game.screens.board.prototype.guide import PrototypeGuide
from game.screens.board.prototype.results import PrototypeResults
from game.screens.board.prototype.sheets import choosing, draw_sheets
from game.screens.board.prototype.show import PrototypeShow
from game.screens.board.scene import Scene
from game.screens.board.sidebars import draw_seats
from game.screens.board.watching import Watching
from game.ui.chores import Chore
from game.ui.window import Screen


class PrototypeWatching(Watching):
    playback = PrototypeShow
    guide = PrototypeGuide
    dossiers = DOSSIERS
    show: PrototypeShow

    @property
    def setting(self) -> str:
        if choosing(self.show):
            return "sheets"
        if (setting := super().setting) == "board":
            return setting
        battle = self.show.world.staged
        if battle.kind == "answer":
            return "answer"
        return "gathering" if gathering(self.show) else setting if battle.prompt else "combat"

    def results(self) -> Screen:
        return PrototypeResults(self)

    def look_ahead(self, scene: Scene) -> Iterator[Chore]:
        yield from super().look_ahead(scene)
        for backdrop in ARENA, OFFICE:
            yield partial(scene.canvas.unseen().backdrop, backdrop)

    def begin_beat(self, scene: Scene) -> None:
        effects.scatter(scene, self.client.window.sparkles)

    def draw_seats(self, scene: Scene) -> None:
        draw_seats(scene, draw_figure)

    def draw_effects(self, scene: Scene) -> None:
        effects.draw_effects(scene)

    def draw_answer(self, scene: Scene) -> None:
        draw_answer(scene, self.stage.scroller, None)

    def draw_scenery(self, scene: Scene) -> None:
        match self.setting:
            case "sheets":
                draw_sheets(scene)
            case "combat":
                draw_combat(scene, self.show)
            case "gathering":
                draw_gathering(scene, self.show)
            case "answer":
                self.draw_answer(scene)
                return
            case _:
                super().draw_scenery(scene)
                return
        # Cards that are turned up have not yet left the hand, and would be seen twice.
        if not isinstance(self.show.event, TurnedUp | Clashed):
            self.hand.draw(scene)
