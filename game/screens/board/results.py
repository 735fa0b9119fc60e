"""How the match ended, and who shone."""

from pygame import FRect

from game.content.talk import remark
from game.imagination.world import VICTORIES
from game.imagination.world import Ending as HowItEnded
from game.screens.board.show import Show
from game.screens.board.sidebars import child
from game.screens.board.words import ENDINGS
from game.screens.match.results import Ending
from game.screens.toys import portrait
from game.ui import theme
from game.ui.geometry import (
    around,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    rows,
)
from game.ui.widgets import Ui


class Results(Ending[Show]):
    def update(self, seconds: float) -> None:
        if not self.elapsed and self.show.world.ending in VICTORIES:
            box = self.client.window.canvas.box
            for x in (box.w * 0.2, box.w * 0.8):
                self.client.window.sparkles.burst((x, box.h * 0.15), 90, speed=900)
        super().update(seconds)

    def outcome(self, ending: HowItEnded) -> tuple[str, str, str]:
        """A title, a sentence and a picture."""
        side = "You win together" if ending in VICTORIES else "Reality wins"
        title, words = ENDINGS[ending]
        return f"{side}: {title}", words, f"endings/{ending}"

    def draw(self, ui: Ui) -> None:
        canvas, world = ui.canvas, self.show.world
        assert world.ending
        won, (title, words, scene) = world.ending in VICTORIES, self.outcome(world.ending)
        canvas.quilt()
        head, rest = cut_top(around(canvas.box.center, 1820, 1030), 120, 14)
        style = theme.BANNER if won else theme.BANNER.coloured(theme.MIST)
        canvas.text(title, head, style, "centre")
        foot, rest = cut_bottom(rest, 88, 30)
        story, scores = cut_left(rest, 840, 30)
        canvas.panel(story, radius=26)
        picture, under = cut_top(inset(story, 20), 500, 8)
        canvas.picture(scene, picture)
        facts, line = cut_bottom(under, 112, 6)
        canvas.text(words, line, theme.SCRIPT, "centre")
        self._draw_facts(ui, facts)
        self._draw_scores(ui, scores, won)
        self.draw_choices(ui, foot)

    def _draw_facts(self, ui: Ui, box: FRect) -> None:
        canvas, world = ui.canvas, self.show.world
        facts = (
            (child(world.age, self.show.content.mode.tracks.end), "Age", world.age),
            ("icons/star", "Faith", world.faith),
            ("props/stamp", "Lands Fallen", len(world.fallen)),
        )
        for (picture, name, figure), cell in zip(facts, columns(box, 3, 12), strict=True):
            canvas.panel(cell, theme.WHITE, theme.CARDBOARD, drop=0)
            spot, words = cut_left(inset(cell, 12, 6), 72, 4)
            canvas.picture(picture, spot)
            counting = str(round(figure * self.counted))
            canvas.stack([(counting, theme.HEADING), (name, theme.BODY)], words, "centre")

    def _draw_scores(self, ui: Ui, box: FRect, won: bool) -> None:
        canvas, show, believers = ui.canvas, self.show, self.show.world.believers
        share = self.counted
        you = "That's you!" if len(show.game.setup.people) == 1 else "Well played!"
        best = max(b.points for b in believers), max(b.realist_points for b in believers)
        for index, row in enumerate(rows(box, len(believers), 14, 190)):
            seat, scores = (
                show.seats[index],
                (believers[index].points, believers[index].realist_points),
            )
            canvas.panel(row)
            face, row = cut_left(inset(row, 10, 6), min(130, row.h - 12), 14)
            portrait(canvas, seat.character, around(face.center, face.w))
            tallies, row = cut_right(row, 430, 10)
            name, quip = cut_top(row, row.h * 0.4)
            canvas.text(seat.name, name, theme.HEADING.sized(33))
            said = remark(seat.character, "victory" if won else "defeat", show.game.setup.seed)
            if show.game.setup.mode == "arcade":
                total = f"{round(sum(scores) * share):,} points"
                canvas.text(total, quip, theme.HEADING.coloured(theme.DARK_RED), valign="top")
            else:
                canvas.text(you if seat.is_person else said, quip, valign="top")
            for role, score, top, cell in zip(
                ("Make-Believer", "Realist"), scores, best, columns(tallies, 2, 10), strict=True
            ):
                crowned = score == top > 0 and not self.busy
                canvas.panel(cell, theme.YELLOW if crowned else theme.CARDBOARD, drop=0, line=2)
                figure = f"{round(score * share):,}", theme.HEADING
                label = f"Best {role}" if crowned else role, theme.LABEL.sized(23)
                canvas.stack([figure, label], inset(cell, 6, 3), "centre")
                if crowned:
                    canvas.picture("icons/crown", around(cell.topleft, 54).move(8, 8), angle=20)
