"""The committee's table, as anyone watching sees it. On its own it is the replay viewer."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.committee import events
from game.committee.world import Card
from game.core.saves import Match
from game.screens.cards import ahead, effects, recess, speech, tray
from game.screens.cards.dossier import Dossier
from game.screens.cards.felt import Felt
from game.screens.cards.frame import Frame, Menu
from game.screens.cards.guide import CardsGuide
from game.screens.cards.layout import lay_out
from game.screens.cards.members import Members
from game.screens.cards.reckoning import draw_reckoning
from game.screens.cards.results import Results
from game.screens.cards.room import draw_room
from game.screens.cards.show import Show
from game.screens.cards.tug import Tug
from game.screens.client import Client
from game.screens.match.controls import draw_buttons, draw_tools
from game.screens.match.viewer import Viewer
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.chores import Chore
from game.ui.focus import Target
from game.ui.geometry import columns
from game.ui.intents import Intent
from game.ui.widgets import Ui, button
from game.ui.window import Screen


class Watching(Viewer[Show]):
    playback = Show
    guide = CardsGuide

    def __init__(self, client: Client, match: Match, path: Path, viewer: int | None = None) -> None:
        super().__init__(client, match, path, viewer)
        self.felt, self._tug, self._members = Felt(), Tug(), Members()
        self._sitting, self._seconds_sat = 0, 0.0

    @staticmethod
    def prepare(canvas: Canvas) -> list[Chore]:
        return [partial(draw_room, canvas, lay_out(canvas, 0).table)]

    def results(self) -> Screen:
        return Results(self)

    @property
    def setting(self) -> str:
        return "opening" if self.show.opening else "scene" if self.show.world.scene else "table"

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._seconds_sat += seconds
        if self._sitting != self.show.world.sitting or self.show.in_recess:
            self._sitting, self._seconds_sat = self.show.world.sitting, 0

    def intent(self, intent: Intent) -> bool:
        if intent.kind == "scroll":
            self.felt.turn(1 if intent.amount > 0 else -1)
            return True
        return super().intent(intent)

    def menu(self) -> Menu:
        choices = self.onlooking()
        return Menu(choices.prompt, choices.buttons)

    def acting(self) -> int | None:
        """Whose nameplate is lit."""
        return self.show.log[-1].seat if self.show.log else None

    def _inspect(self, card: Card) -> None:
        self.client.push(Dossier(self.client, self.show, card))

    def draw(self, ui: Ui) -> None:
        show, layout = self.show, lay_out(ui.canvas, len(self.tools()))
        frame = Frame(ui, show, layout, self.menu(), self._inspect)
        sheet, aloft = self.sheet(frame), show.line.card if show.line else frame.menu.held
        self.felt.draw(frame, aloft, covered=bool(sheet) and not show.proposal)
        self._members.draw(frame, self.acting(), int(self._seconds_sat // 60))
        if show.world.scene:
            self._tug.draw(frame, show.world.scene)
        if sheet:
            sheet()
        self._draw_controls(frame, paged=len(self.felt.pages) > 1 and not sheet)
        self.draw_prompt(ui, layout.prompt, frame.menu.prompt)
        self.felt.draw_focus(frame)
        if self.beat_began():
            effects.sparkle(frame, self.felt, self.client.window.sparkles)
            self.chores.plan(ahead.prepare(ui.canvas, layout, show))
        effects.draw_effects(frame, self.felt)

    def sheet(self, frame: Frame) -> Callable[[], None] | None:
        """How to draw whatever lies over the cards."""
        show, event = self.show, self.show.event
        if show.opening:
            return partial(recess.draw_call_to_order, frame)
        if show.in_recess:
            return partial(recess.draw_recess, frame)
        if show.beat and isinstance(event, events.Rolled):
            return partial(tray.draw_tray, frame, event.roll, show.beat.elapsed)
        if isinstance(event, events.SceneOpened) and event.scene.opening:
            return partial(speech.draw_opening, frame, event.scene)
        if isinstance(event, events.Scored):
            return partial(draw_reckoning, frame, show.world.staged, len(event.beads))
        if show.line:
            return partial(speech.draw_line, frame, self.felt, show.line)
        return partial(speech.draw_proposal, frame, show.proposal) if show.proposal else None

    def _draw_controls(self, frame: Frame, paged: bool) -> None:
        ui, layout, buttons = frame.ui, frame.layout, frame.menu.buttons
        row = layout.buttons if paged else layout.buttons.union(layout.pager)
        places = columns(row, len(buttons), 14, 340)
        shift = row.right - places[-1].right if places else 0
        draw_buttons(ui, [place.move(shift, 0) for place in places], buttons, 29)
        if paged:
            label = f"More cards {self.felt.page + 1}/{len(self.felt.pages)}"
            hint = "See the rest of the table. The wheel and Page Down do too."
            target = Target("pager", layout.pager, self.felt.turn, hint=hint, rank=0)
            button(ui, target, label, theme.SKY, "right", theme.STRONG)
        tools = self.tools()
        draw_tools(ui, columns(layout.tools, len(tools), 12), tools)
