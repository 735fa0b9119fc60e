"""The match screen, as anyone watching sees it. On its own it is the replay viewer."""

from collections.abc import Callable
from pathlib import Path

from pygame import FRect

from game.core.saves import Match
from game.core.text import shortened
from game.screens.board import effects
from game.screens.board.dossier import Dossier, Inspection
from game.screens.board.hand import Hand
from game.screens.board.logbook import Logbook
from game.screens.board.map import draw_map
from game.screens.board.menu import Button, Menu, Pick
from game.screens.board.results import Results
from game.screens.board.scene import Fittings, Scene
from game.screens.board.show import Beat, Show
from game.screens.board.sidebars import draw_latest, draw_seats, draw_tracks
from game.screens.board.stage import Stage, has_verdict, on_stage
from game.screens.client import Client
from game.screens.pause import Pause
from game.screens.toys import portrait
from game.ui import theme
from game.ui.focus import Target
from game.ui.geometry import around, columns, cut_left, cut_right, cut_top, inset, rows
from game.ui.intents import Intent
from game.ui.widgets import Ui, button, offer
from game.ui.window import Screen


class Watching(Screen):
    def __init__(self, client: Client, match: Match, path: Path, viewer: int | None = None) -> None:
        super().__init__()
        self.client, self.match, self.path = client, match, path
        self.show = Show(match, viewer)
        self.hand, self.stage = Hand(), Stage()
        self._fittings: Fittings | None = None
        self._scattered: Beat | None = None

    @property
    def busy(self) -> bool:
        return True

    @property
    def moment(self) -> str:
        where = "stage" if on_stage(self.show) else "board"
        event = self.show.event
        return f"{where}-{event.__struct_config__.tag}" if event else where

    def update(self, seconds: float) -> None:
        self.show.advance(seconds * self.client.settings.pace)
        if self.show.idle and self.show.world.ending:
            self.client.over_title(Results(self.client, self.show, self.path, self.rematch()))

    def rematch(self) -> Callable[[], object] | None:
        return None

    def menu(self) -> Menu:
        if self.show.idle:
            leave = Button("Back to the title", Pick(self.client.over_title))
            return Menu("The saved match goes no further.", buttons=[leave])
        return Menu(buttons=[Button("Next (Enter)", Pick(self.show.skip_beat), theme.PAPER)])

    def tools(self) -> dict[str, tuple[str, Pick]]:
        """By the intent that is their shortcut."""
        client = self.client
        return {
            "log": ("Log (L)", Pick(lambda: client.push(Logbook(client, self.show)))),
            "back": ("Menu (Esc)", Pick(lambda: client.push(Pause(client)))),
        }

    def intent(self, intent: Intent) -> bool:
        if intent.kind == "scroll" and on_stage(self.show):
            return self.stage.scroller.handle(intent)
        if intent.kind not in (tools := self.tools()):
            return False
        pick = tools[intent.kind][1]
        if pick.barred:
            self.client.window.notify(pick.barred)
        else:
            pick.press()
        return True

    def _inspect(self, dossier: Dossier) -> None:
        self.client.push(Inspection(self.client, dossier))

    def draw(self, ui: Ui) -> None:
        if self._fittings is None or self._fittings.canvas is not ui.canvas:
            self._fittings = Fittings(ui.canvas, self.show)
        scene = Scene(ui, self.show, self.menu(), self._fittings, self._inspect)
        if self.show.beat is not self._scattered:
            self._scattered = self.show.beat
            effects.scatter(scene, self.client.window.sparkles)
        if staged := on_stage(self.show):
            self.draw_stage(scene)
        else:
            self.stage.scroller.rewind()
            draw_map(scene)
            draw_seats(scene)
            draw_tracks(scene)
            draw_latest(scene)
            self.hand.draw(scene)
        self._draw_controls(scene)
        self._draw_signs(scene)
        if not staged:
            effects.draw_remark(scene)
            effects.draw_effects(scene)
            effects.shake(scene)

    def draw_stage(self, scene: Scene, hide_word: bool = False) -> None:
        self.stage.draw(scene, None, 0, hide_word)
        if not has_verdict(self.show):
            self.hand.draw(scene)

    def seconds_left(self) -> float | None:
        return None

    def _draw_controls(self, scene: Scene) -> None:
        layout, buttons = scene.layout, scene.menu.buttons
        tools, icons = self.tools(), {"back": "pause"}
        for (name, (label, pick)), box in zip(
            tools.items(), rows(layout.tools, 3, 13), strict=False
        ):
            target = Target(name, box, pick.press, pick.barred, pick.hint, rank=0)
            button(
                scene.ui,
                target,
                label,
                theme.CARDBOARD,
                icons.get(name, name),
                theme.STRONG.sized(26),
            )
        places = rows(layout.buttons, max(3, len(buttons)), 14, 88)
        for each in buttons:
            box = places.pop(-1 if each.low else 0)
            press, barred, hint = each.pick
            target = Target(f"button:{each.label}", box, press, barred, hint, rank=each.rank)
            button(scene.ui, target, each.label, each.colour, each.icon, theme.BUTTON.sized(31))
        self._draw_prompt(scene, layout.prompt)

    def _draw_prompt(self, scene: Scene, box: FRect) -> None:
        """What to do, or what is happening; under it, a word on the focus or the AI's reason."""
        canvas, show, asking = scene.canvas, self.show, scene.menu.prompt
        canvas.panel(box, theme.YELLOW if asking else theme.PAPER)
        last = show.log[-1] if show.log else None
        seat = show.viewer if asking else last.seat if last else None
        face, box = cut_left(inset(box, 10, 4), 76, 12)
        if seat is not None:
            portrait(
                canvas,
                show.seats[seat].character,
                around(face.center, 76),
                seat == show.world.realist,
            )
        if (left := self.seconds_left()) is not None:
            clock, box = cut_right(box, 150, 8)
            icon, figure = cut_left(clock, 44, 4)
            canvas.picture("icons/clock", icon)
            style = theme.BUTTON.sized(32).coloured(theme.DARK_RED if left < 10 else theme.INK)
            canvas.text("{}:{:02}".format(*divmod(int(left + 0.99), 60)), figure, style)
        focused = self.focus.target
        note = (focused.barred or focused.hint) if focused else ""
        if not asking and last and last.reason and not note:
            note = f"“{last.reason}”"
        headline = asking or shortened(last.text if last else "", 96)
        top, under = cut_top(box, box.h * 0.54) if note else (box, box)
        canvas.text(headline, top, theme.STRONG.sized(31))
        colour = theme.DARK_RED if focused and focused.barred else "#514768"
        canvas.text(note, under, theme.BODY.coloured(colour))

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
