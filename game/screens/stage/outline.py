"""The story as it now stands: what has been played, what is to come, and how it ends."""

from functools import partial

from pygame import FRect

from game.core.text import shortened
from game.screens.client import Client
from game.screens.overlay import Overlay
from game.screens.stage import props, words
from game.screens.stage.scene import Scene
from game.screens.stage.show import Show
from game.theatre import ambitions, applause, wording
from game.theatre.script import ACTS
from game.theatre.world import PLAYWRIGHT
from game.ui import art, theme
from game.ui.focus import Target
from game.ui.geometry import around, columns, cut_left, cut_right, cut_top, inset, rows
from game.ui.intents import Intent
from game.ui.theme import Style
from game.ui.widgets import Ui, button

_CAPTION = theme.BUTTON.sized(24).coloured(props.WINE)


def _ending(show: Show, room: int) -> list[tuple[str, Style]]:
    world = show.world
    heading = (
        "The promised ending" if world.promised == world.foreseen else "The ending, as things stand"
    )
    fates = shortened(words.some(wording.fates(world, world.foreseen), room), room + 12)
    return [(heading, _CAPTION), (fates, theme.VERSE.sized(29))]


def _aim(show: Show) -> list[tuple[str, Style]]:
    world, wish = show.world, show.ambition
    if show.viewer == PLAYWRIGHT:
        stars = f"Stars so far: {applause.stars(show.play, world)}. A hit needs {applause.HIT}"
        aim = "Applause earns them. Keep your beats, yet accept a lively Edit or two each Act."
        return [(stars, _CAPTION), (aim, theme.VERSE.sized(29))]
    if wish is None:
        return []
    state = "on course" if ambitions.met(wish, world.foreseen) else "needs an Edit"
    if state != "on course" and any(world.has("dead", who) for who in (wish.who, wish.whom)):
        state = "lost"
    return [
        (f"Your ambition: {state}", _CAPTION),
        (wording.wish(world, wish), theme.VERSE.sized(29)),
    ]


def draw_outlook(scene: Scene, box: FRect) -> None:
    """On the desk: how the play will end unless somebody acts, and what the viewer wants."""
    canvas, show = scene.canvas, scene.show
    canvas.panel(box)
    page, aim = inset(box, 20, 8), _aim(show)
    if box.w < 1000:
        canvas.stack(_ending(show, 130) + aim, page)
        return
    halves = [(f"theatre/{show.play.genre}", _ending(show, 220))]
    halves += [("theatre/ambition", aim)] * bool(aim)
    for (picture, parts), half in zip(halves, columns(page, len(halves), 24), strict=True):
        icon, half = cut_left(half, 96, 14)
        canvas.picture(picture, icon)
        canvas.stack(parts, half)


class Outline(Overlay):
    size = (1760.0, 1020.0)

    def __init__(self, client: Client, show: Show) -> None:
        super().__init__(client)
        self.title, self._show = show.play.title, show
        self._act = max(1, show.world.act)
        self.focus.id = f"act:{self._act}"

    def intent(self, intent: Intent) -> bool:
        return super().intent(intent._replace(kind="back") if intent.kind == "outline" else intent)

    def fill(self, ui: Ui, box: FRect) -> None:
        canvas, show = ui.canvas, self._show
        ending, box = cut_right(box, 480, 24)
        canvas.stack(_ending(show, 400) + _aim(show), props.parchment(canvas, ending), "centre")
        tabs, box = cut_top(box, 60, 12)
        if ui.focus.id.startswith("act:"):
            self._act = int(ui.focus.id.removeprefix("act:"))
        for act, tab in enumerate(columns(tabs, ACTS, 18), 1):
            target = Target(f"act:{act}", tab, partial(setattr, self, "_act", act))
            colour = theme.YELLOW if act == self._act else theme.CARDBOARD
            button(ui, target, f"Act {wording.NUMERALS[act]}", colour)
        title, box = cut_top(box, 54, 6)
        style = theme.BILLING.sized(38).coloured(props.WINE)
        canvas.text(show.play.acts[self._act - 1].title, title, style, "centre")
        slots = show.play.slots_in(self._act)
        for slot, row in zip(slots, rows(box, len(slots), 8, 150), strict=True):
            self._draw_beat(ui, slot, row)

    def _draw_beat(self, ui: Ui, slot: int, row: FRect) -> None:
        canvas, world, written = ui.canvas, self._show.world, self._show.written[slot]
        beat, past = world.course[slot], slot < world.slot
        now = slot == world.slot and world.in_beat
        fill = art.blend(theme.YELLOW, theme.WHITE, 0.5) if now else theme.WHITE
        canvas.panel(row, theme.CARDBOARD if past else fill, line=2, drop=0)
        icon, page = cut_left(inset(row, 12, 3), 76, 12)
        state, page = cut_right(page, 110, 8)
        when = "Played" if past else "Coming" if now else ""
        canvas.text(when, state, theme.LABEL.sized(24).coloured(props.SEPIA), "centre")
        if beat:
            canvas.picture(f"emblems/{beat.kind}", around(icon.center, min(icon.size)), beat.foiled)
        changed = written and not written.same_as(beat)
        was = f"As written: {wording.gist(world, written)}" if written and changed else ""
        gist = wording.gist(world, beat) if beat else "This beat can no longer happen."
        note = theme.BODY.sized(24).coloured(props.WINE)
        canvas.stack([(gist, theme.BILLING.sized(32)), (was, note)], page)
