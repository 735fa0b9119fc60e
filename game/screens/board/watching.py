"""The match screen, as anyone watching sees it. On its own it is the replay viewer."""

from pathlib import Path

from pygame import FRect

from game.core.saves import Match
from game.screens.board import effects
from game.screens.board.dossier import Dossier, Dossiers, Inspection
from game.screens.board.guide import BoardGuide
from game.screens.board.hand import Hand
from game.screens.board.map import draw_map
from game.screens.board.menu import Menu
from game.screens.board.notes import draw_notes
from game.screens.board.results import Results
from game.screens.board.scene import Fittings, Scene
from game.screens.board.show import Show
from game.screens.board.sidebars import draw_seats, draw_tracks
from game.screens.board.stage import Stage, has_verdict, on_stage
from game.screens.client import Client
from game.screens.match.controls import draw_buttons, draw_tools
from game.screens.match.viewer import Viewer
from game.screens.toys import portrait
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.geometry import around, columns, cut_top, inset, rows
from game.ui.intents import Intent
from game.ui.widgets import Ui, offer
from game.ui.window import Screen


class Watching(Viewer[Show]):
    playback = Show
    guide = BoardGuide
    dossiers = Dossiers()

    def __init__(self, client: Client, match: Match, path: Path, viewer: int | None = None) -> None:
        super().__init__(client, match, path, viewer)
        self.hand, self.stage = Hand(), Stage()
        self._fittings: Fittings | None = None

    @property
    def setting(self) -> str:
        return "stage" if on_stage(self.show) else "board"

    @property
    def _roaming(self) -> Fittings | None:
        """The fittings, while a board too large to see at once is on screen."""
        fittings = self._fittings
        return fittings if fittings and fittings.camera.roams and not on_stage(self.show) else None

    @property
    def busy(self) -> bool:
        return super().busy or bool(self._roaming and self._roaming.camera.moving)

    def results(self) -> Screen:
        return Results(self)

    def menu(self) -> Menu:
        choices = self.onlooking()
        return Menu(choices.prompt, choices.buttons)

    def intent(self, intent: Intent) -> bool:
        if intent.kind == "scroll" and on_stage(self.show):
            return self.stage.scroller.handle(intent)
        if self._roaming and self._roaming.steering.handle(intent, self.focus):
            return True
        return super().intent(intent)

    def _inspect(self, dossier: Dossier) -> None:
        self.client.push(Inspection(self.client, dossier))

    def draw(self, ui: Ui) -> None:
        if self._fittings is None or self._fittings.canvas is not ui.canvas:
            self._fittings = Fittings(ui.canvas, self.show)
        scene = Scene(ui, self.show, self.menu(), self._fittings, self._inspect, self.dossiers)
        if self.beat_began():
            self.begin_beat(scene)
        if staged := on_stage(self.show):
            self.draw_stage(scene)
        else:
            self.stage.scroller.rewind()
            draw_map(scene)
            self.draw_seats(scene)
            draw_tracks(scene)
            draw_notes(scene)
            self.hand.draw(scene)
        self._draw_controls(scene)
        self._draw_signs(scene)
        effects.draw_bonus(scene)
        if not staged:
            effects.draw_remark(scene)
            self.draw_effects(scene)
            effects.shake(scene)

    def begin_beat(self, scene: Scene) -> None:
        effects.scatter(scene, self.client.window.sparkles)

    def draw_seats(self, scene: Scene) -> None:
        draw_seats(scene)

    def draw_effects(self, scene: Scene) -> None:
        effects.draw_effects(scene)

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

    def _draw_signs(self, scene: Scene) -> None:
        if signs := scene.menu.signs:
            scene.canvas.lift()
            sheet = around(scene.layout.map.center, 900, 470)
            self.focus.cover(sheet)
            scene.canvas.panel(sheet, radius=30, line=5, drop=10)
            head, rest = cut_top(inset(sheet, 30, 24), 80, 16)
            scene.canvas.text("Who wears the tie first?", head, theme.HEADING.sized(48), "centre")
            for (sign, pick), box in zip(signs.items(), columns(rest, 3, 30), strict=True):
                offer(scene.ui, Target(f"sign:{sign}", box, pick.press, rank=5))
                scene.canvas.panel(box, theme.CARDBOARD)
                picture, name = cut_top(inset(box, 16), 220)
                scene.canvas.picture(f"props/{sign}", picture)
                scene.canvas.text(sign.title(), name, theme.HEADING, "centre")
