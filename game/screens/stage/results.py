"""The curtain call: the company's bows and Applause, and the morning's review."""

import math

from pygame import FRect

from game.core.text import counted, listed, shortened
from game.screens.match.results import Ending
from game.screens.match.viewer import Viewer
from game.screens.stage import dossiers, playhouse, props, puppets, weather
from game.screens.stage.show import Show
from game.screens.stage.words import SOURCES
from game.screens.toys import portrait
from game.theatre import ambitions, applause, wording
from game.theatre.review import review
from game.theatre.world import PLAYWRIGHT
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.geometry import (
    around,
    clamp,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    grid,
    hop,
    inset,
)
from game.ui.widgets import Ui, offer

_STARS = 5


class CurtainCall(Ending[Show]):
    keepsake = "script"
    keep = "Save the script"
    formats = (".html", ".fountain")
    count_seconds = 2.4

    def __init__(self, viewer: Viewer[Show]) -> None:
        super().__init__(viewer)
        play, world = self.show.play, self.show.world
        self._review, self._winners = review(play, world), applause.winners(play, world)
        self._cheered = False

    def draw(self, ui: Ui) -> None:
        canvas = ui.canvas
        foot, rest = cut_bottom(inset(canvas.box, 16, 14), 80, 18)
        scores, rest = cut_bottom(rest, 262, 14)
        paper, stage = cut_right(rest, 640, 12)
        world = self.show.world
        playhouse.draw_house(canvas, stage, world.set, weather.effects(world.places))
        self._draw_bows(canvas, stage)
        self._draw_review(canvas, paper)
        for seat, box in enumerate(columns(scores, len(self.show.seats), 16, 460)):
            self._draw_score(ui, seat, box)
        self.draw_choices(ui, foot)
        if not self.busy and not self._cheered:
            self._cheered = True
            self.client.window.sparkles.burst(stage.center, 200, speed=1000)

    def _draw_bows(self, canvas: Canvas, stage: FRect) -> None:
        """The dead get up for it, as they always do."""
        world, floor = self.show.world, playhouse.floor(stage)
        moved = math.inf if self.client.settings.reduced_motion else self.elapsed
        places = columns(inset(stage, 130, 0), len(world.actors), 0, 260)
        for (seat, actor), place in zip(world.actors.items(), places, strict=True):
            if seat in self._winners and not self.busy:
                playhouse.draw_spotlight(canvas, stage, place.centerx)
            bow = math.sin(math.pi * clamp(moved - 0.25 * seat))
            puppet, flipped = (
                puppets.dress(world, world.roles[actor.role]),
                place.centerx > stage.centerx,
            )
            lean = round(24 * bow) * (1 if flipped else -1)
            puppets.stand(canvas, puppet, "glad", (place.centerx, floor), 370, flipped, lean)
        playhouse.draw_front(canvas, stage)
        roses = 2 * self._review.stars
        for number in range(2 * _STARS):
            x = stage.x + 130 + (number * 7 % 10) * (stage.w - 260) / 9
            flight = (moved - 0.12 * number) / 0.9
            at = hop((stage.centerx, stage.bottom + 60), (x, floor + 14), flight, 300)
            if flight > 0 and (number < roses or self._review.stars < 3):
                canvas.picture(
                    "theatre/rose" if number < roses else "theatre/tomato", around(at, 60)
                )
        stars = [self.show.seats[seat].name for seat in self._winners if seat != PLAYWRIGHT]
        words = (
            "Curtain call"
            if self.busy
            else f"{listed(stars)} {'steal' if stars[1:] else 'steals'} the show!"
        )
        page = props.scroll(canvas, around((stage.centerx, stage.y + 150), stage.w - 220, 124))
        canvas.text(words, page, theme.HEADING.sized(42).coloured(props.WINE), "centre")

    def _draw_review(self, canvas: Canvas, box: FRect) -> None:
        head, page = cut_top(props.parchment(canvas, box), 90)
        canvas.text(
            self._review.headline, head, theme.BILLING.sized(40).coloured(props.WINE), "centre"
        )
        stars, page = cut_top(page, 52, 4)
        for number, cell in enumerate(columns(stars, _STARS, 6, 52)):
            canvas.picture("icons/star", cell, grey=number >= self._review.stars * self.counted)
        canvas.stack([(text, theme.VERSE.sized(28)) for text in self._review.paragraphs], page)

    def _draw_score(self, ui: Ui, seat: int, box: FRect) -> None:
        canvas, world, sitter = ui.canvas, self.show.world, self.show.seats[seat]

        def inspect() -> None:
            self.client.push(
                dossiers.Inspection(self.client, self.show, dossiers.of_seat(self.show, seat))
            )

        offer(ui, Target(f"seat:{seat}", box, inspect=inspect))
        canvas.panel(box, theme.YELLOW if seat in self._winners and not self.busy else theme.PAPER)
        head, page = cut_top(inset(box, 12, 6), 78, 2)
        face, head = cut_left(head, 76, 6)
        portrait(canvas, sitter.character, face)
        name, total = cut_top(head, 38)
        canvas.text(sitter.name, name, theme.HEADING.sized(30))
        props.tally(canvas, "theatre/applause", round(world.total(seat) * self.counted), total)
        if seat == PLAYWRIGHT:
            verdict = "A hit!" if seat in self._winners else f"A hit needs {applause.HIT}."
            deed = f"Playwright: {counted(self._review.stars, 'star')}. {verdict}"
        else:
            wish = world.actors[seat].ambition
            assert wish and world.ending
            result = "Got" if ambitions.met(wish, world.ending) else "Missed"
            deed = shortened(f"{result}: {wording.wish(world, wish)}", 60)
        tallies, page = cut_bottom(page, 96, 2)
        canvas.text(deed, page, theme.BILLING.sized(27))
        earned = [(source, amount) for source, amount in world.applause[seat].items() if amount]
        style = theme.BODY.coloured(props.SEPIA)
        for (source, amount), cell in zip(earned, grid(tallies, 2, 3, 0), strict=False):
            canvas.text(f"{SOURCES[source]} {amount}", cell, style)
