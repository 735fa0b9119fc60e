"""How the match ended, and who shone."""

from pygame import FRect

from game.content.talk import remark
from game.imagination.world import VICTORIES
from game.screens.board.show import Show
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
    def draw(self, ui: Ui) -> None:
        canvas, world = ui.canvas, self.show.world
        assert world.ending
        won, (title, words) = world.ending in VICTORIES, ENDINGS[world.ending]
        canvas.quilt()
        head, rest = cut_top(around(canvas.box.center, 1820, 1030), 120, 14)
        side = "You win together" if won else "Reality wins"
        style = theme.BANNER if won else theme.BANNER.coloured(theme.MIST)
        canvas.text(f"{side}: {title}", head, style, "centre")
        foot, rest = cut_bottom(rest, 88, 30)
        story, scores = cut_left(rest, 840, 30)
        canvas.panel(story, radius=26)
        picture, under = cut_top(inset(story, 20), 500, 8)
        canvas.picture(f"endings/{world.ending}", picture)
        facts = f"Age {world.age}. Faith {world.faith}. Lands Fallen: {len(world.fallen)}."
        canvas.text(f"{words}\n{facts}", under, theme.SCRIPT, "centre")
        self._draw_scores(ui, scores, won)
        self.draw_choices(ui, foot)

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
            tallies, row = cut_right(row, 400, 10)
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
                figure, label = cut_top(inset(cell, 6, 3), cell.h * 0.46)
                canvas.text(str(round(score * share)), figure, theme.HEADING, "centre")
                canvas.text(
                    f"Best {role}" if crowned else role, label, theme.LABEL.sized(24), "centre"
                )
