"""The theatre as anyone watching sees it. On its own it is the replay viewer."""

import math
from functools import partial
from pathlib import Path

from game.core.saves import Match
from game.screens.client import Client
from game.screens.match.controls import Pick, Tools, draw_buttons, draw_tools
from game.screens.match.viewer import Viewer
from game.screens.stage import (
    ahead,
    casting,
    company,
    contest,
    desk,
    placards,
    players,
    playhouse,
    weather,
)
from game.screens.stage.dossiers import Dossier, Inspection
from game.screens.stage.guide import StageGuide
from game.screens.stage.layout import lay_out
from game.screens.stage.outline import Outline
from game.screens.stage.pages.page import Page
from game.screens.stage.results import CurtainCall
from game.screens.stage.scene import Scene
from game.screens.stage.show import Show
from game.theatre.events import cuts, stage
from game.theatre.events.casting import RoleTaken
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.chores import Chore
from game.ui.geometry import clamp, rows
from game.ui.still import Still
from game.ui.widgets import Ui
from game.ui.window import Screen

_CASTING_TABLE = "theatre/casting-table"
_TITLE_CARD = 0.6
"""The share of an Act's first beat for which its title hangs on the closed curtain."""


class Watching(Viewer[Show]):
    playback = Show
    guide = StageGuide

    def __init__(self, client: Client, match: Match, path: Path, viewer: int | None = None) -> None:
        super().__init__(client, match, path, viewer)
        self._desk, self._company = Still(), Still()

    @staticmethod
    def prepare(canvas: Canvas) -> list[Chore]:
        return [partial(canvas.backdrop, _CASTING_TABLE)]

    @property
    def setting(self) -> str:
        return "casting" if self.show.casting else "stage"

    def results(self) -> Screen:
        return CurtainCall(self)

    def page(self) -> Page:
        choices = self.onlooking()
        return Page(choices.prompt, choices.buttons)

    def deciding(self) -> int | None:
        return self.show.beat.caption.seat if self.show.beat else None

    def tools(self) -> Tools:
        hint = "The story as it now stands, Act by Act."
        read = Pick(lambda: self.client.push(Outline(self.client, self.show)), hint=hint)
        return {"outline": ("Outline (O)", read), **super().tools()}

    def _inspect(self, dossier: Dossier) -> None:
        self.client.push(Inspection(self.client, self.show, dossier))

    def draw(self, ui: Ui) -> None:
        canvas, show, page = ui.canvas, self.show, self.page()
        layout = lay_out(canvas, len(show.seats), show.casting)
        scene = Scene(ui, show, page, layout, self._inspect, self.deciding())
        if show.casting:
            canvas.backdrop(_CASTING_TABLE)
        else:
            effects, dim = weather.effects(show.world.places), show.stopped or bool(page.heading)
            playhouse.draw_house(canvas, layout.stage, show.world.set, effects, dim)
        if page.heading:
            desk.draw_spread(scene)
        elif show.casting:
            casting.draw_table(scene)
        else:
            self._draw_stage(scene)
        desk.draw_desk(scene, self._desk)
        draw_buttons(ui, rows(layout.buttons, max(3, len(page.buttons)), 14), page.buttons, 29)
        company.draw_company(scene, self._company)
        draw_tools(ui, rows(layout.tools, 4, 12), self.tools())
        self.draw_prompt(ui, layout.prompt, page.prompt)
        if not page.heading:
            company.draw_order(scene)
            contest.draw_cut(scene)
        company.draw_flights(scene)
        if self.beat_began():
            self._sparkle(scene)
            self.chores.plan(ahead.prepare(canvas, show))

    def _closed(self) -> float:
        show = self.show
        if isinstance(show.event, stage.CurtainRose):
            return clamp((1 - show.progress) / (1 - _TITLE_CARD))
        if isinstance(show.event, stage.CurtainFell):
            return clamp(show.progress * 1.4)
        return float(show.curtain_down)

    def _draw_stage(self, scene: Scene) -> None:
        closed = math.ceil(self._closed()) if scene.still else self._closed()
        if closed < 1:
            players.draw_players(scene)
            if "storm" in weather.effects(scene.world.places):
                frozen = scene.still or self.show.stopped
                weather.draw_rain(scene.canvas, scene.layout.stage, 0 if frozen else scene.ui.time)
        moving = isinstance(self.show.event, stage.Entered | stage.Left | stage.Died)
        playhouse.draw_front(scene.canvas, scene.layout.stage, closed, moving)
        placards.draw_heading(scene)
        if not closed:
            players.draw_tags(scene)
            placards.draw_coming(scene)
        if isinstance(self.show.event, stage.CurtainRose):
            if closed == 1:
                placards.draw_title_card(scene)
        else:
            placards.draw_words(scene)

    def _sparkle(self, scene: Scene) -> None:
        sparkles, layout = self.client.window.sparkles, scene.layout
        match self.show.event:
            case RoleTaken(seat) if seat:
                sparkles.burst(layout.seats[seat].center, 30, (theme.YELLOW, theme.WHITE), 320)
            case cuts.Carried(_, forced):
                sparkles.burst(placards.air(scene).center, 90 if forced else 40, speed=760)
            case stage.AmbitionShown(seat, _, True):
                sparkles.burst(layout.seats[seat].center, 80, speed=600)
            case stage.BeatPlayed(_, beat) if beat.kind in ("wed", "crown") and not beat.foiled:
                sparkles.burst(layout.stage.center, 120, speed=900)
