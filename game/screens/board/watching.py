"""The match screen, as anyone watching sees it. On its own it is the replay viewer."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import ClassVar

from pygame import FRect

from game.core.saves import Match
from game.screens.board import ahead, effects
from game.screens.board.dossier import Dossier, Dossiers, Inspection
from game.screens.board.guide import BoardGuide
from game.screens.board.hand import Hand
from game.screens.board.map import draw_map
from game.screens.board.menu import Menu
from game.screens.board.notes import draw_notes
from game.screens.board.prologue import draw_prologue, draw_signs
from game.screens.board.results import Results
from game.screens.board.scene import Fittings, Scene
from game.screens.board.show import Show
from game.screens.board.sidebars import draw_seats, draw_tracks
from game.screens.board.stage import BACKDROP, Stage, has_verdict, on_stage
from game.screens.client import Client
from game.screens.guide import Guide
from game.screens.match.controls import draw_buttons, draw_tools
from game.screens.match.viewer import Viewer
from game.screens.toys import portrait
from game.ui.canvas import Canvas
from game.ui.chores import Chore
from game.ui.geometry import rows
from game.ui.intents import Intent
from game.ui.widgets import Ui
from game.ui.window import Screen


class Watching(Viewer[Show]):
    playback = Show
    guide: ClassVar[type[Guide]] = BoardGuide
    dossiers = Dossiers()

    def __init__(self, client: Client, match: Match, path: Path, viewer: int | None = None) -> None:
        super().__init__(client, match, path, viewer)
        self.hand, self.stage = Hand(), Stage()
        self._fittings: Fittings | None = None

    @property
    def setting(self) -> str:
        return "stage" if on_stage(self.show) else "board"

    @property
    def _staged(self) -> bool:
        """Whether some other scene has taken the place of the map."""
        return self.setting != "board"

    @property
    def _roaming(self) -> Fittings | None:
        """The fittings, while a board too large to see at once is on screen."""
        fittings = self._fittings
        return fittings if fittings and fittings.camera.roams and not self._staged else None

    @property
    def busy(self) -> bool:
        return super().busy or bool(self._roaming and self._roaming.camera.moving)

    @staticmethod
    def prepare(canvas: Canvas) -> list[Chore]:
        return [canvas.quilt, partial(canvas.backdrop, BACKDROP)]

    def results(self) -> Screen:
        return Results(self)

    def menu(self) -> Menu:
        choices = self.onlooking()
        return Menu(choices.prompt, choices.buttons)

    def intent(self, intent: Intent) -> bool:
        if intent.kind == "scroll" and self._staged:
            return self.stage.scroller.handle(intent)
        return super().intent(intent)

    def intercept(self, intent: Intent) -> bool:
        """Before a person's question, which takes every press that is not on a target."""
        return bool(self._roaming and self._roaming.steering.handle(intent, self.focus))

    def _inspect(self, dossier: Dossier) -> None:
        self.client.push(Inspection(self.client, dossier))

    def draw(self, ui: Ui) -> None:
        fitted = self._fittings
        if self._fittings is None or self._fittings.canvas is not ui.canvas:
            self._fittings = Fittings(ui.canvas, self.show)
        scene = Scene(ui, self.show, self.menu(), self._fittings, self._inspect, self.dossiers)
        if began := self.beat_began():
            self.begin_beat(scene)
        if began or self._fittings is not fitted:
            self.chores.plan(self.look_ahead(scene))
        if staged := self._staged:
            self.draw_scenery(scene)
        else:
            self.stage.scroller.rewind()
            draw_map(scene)
            self.draw_seats(scene)
            if scene.world.realist < 0:
                scene.still("prologue", None, partial(draw_prologue, scene))
            else:
                draw_tracks(scene)
                draw_notes(scene)
            (draw_signs if scene.menu.signs else self.hand.draw)(scene)
        self._draw_controls(scene)
        effects.draw_bonus(scene)
        if not staged:
            self.draw_effects(scene)
            effects.draw_remark(scene)
            effects.shake(scene)

    def look_ahead(self, scene: Scene) -> Iterator[Chore]:
        return ahead.prepare(scene)

    def begin_beat(self, scene: Scene) -> None:
        effects.scatter(scene, self.client.window.sparkles)

    def draw_seats(self, scene: Scene) -> None:
        draw_seats(scene)

    def draw_effects(self, scene: Scene) -> None:
        effects.draw_effects(scene)

    def draw_scenery(self, scene: Scene) -> None:
        self.draw_stage(scene)

    def draw_stage(self, scene: Scene, hide_word: bool = False) -> None:
        self.stage.draw(scene, None, 0, hide_word)
        if not has_verdict(self.show):
            self.hand.draw(scene)

    def draw_face(self, canvas: Canvas, seat: int, box: FRect) -> None:
        portrait(canvas, self.show.seats[seat].character, box, seat == self.show.world.realist)

    def _draw_controls(self, scene: Scene) -> None:
        ui, layout, buttons = scene.ui, scene.layout, scene.menu.buttons
        draw_tools(ui, rows(layout.tools, 3, 13), self.tools())
        draw_buttons(ui, rows(layout.buttons, max(3, len(buttons)), 14, 88), buttons)
        self.draw_prompt(ui, layout.prompt, scene.menu.prompt)
