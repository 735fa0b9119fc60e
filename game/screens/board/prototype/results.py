"""How a Prototype match ended: which side won, and who shone."""

from pygame import FRect

from game.content.talk import remark
from game.imagination.world import VICTORIES
from game.screens.board.prototype.words import ENDINGS
from game.screens.board.show import Show
from game.screens.match.results import Ending
from game.screens.toys import portrait
from game.ui import theme
from game.ui.geometry import around, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from game.ui.widgets import Ui


class PrototypeResults(Ending[Show]):
    def draw(self, ui: Ui) -> None:
        canvas, show, world = ui.canvas, self.show, self.show.world
        assert world.ending
        kept, (title, words) = world.ending in VICTORIES, ENDINGS[world.ending]
        canvas.quilt()
        head, rest = cut_top(around(canvas.box.center, 1820, 1030), 120, 14)
        side = "The Make-Believers win" if kept else f"{show.seats[world.realist].name} wins"
        style = theme.BANNER if kept else theme.BANNER.coloured(theme.MIST)
        canvas.text(f"{side}: {title}", head, style, "centre")
        foot, rest = cut_bottom(rest, 88, 30)
        story, scores = cut_left(rest, 840, 30)
        canvas.panel(story, radius=26)
        picture, under = cut_top(inset(story, 20), 500, 8)
        canvas.picture(f"endings/{'cottage' if world.ending == 'heart' else world.ending}", picture)
        facts = (
            f"Age {world.age}. Faith {world.faith}. Lands Fallen: {len(world.fallen)}. "
            f"Creatures banished: {len(world.banished)}."
        )
        canvas.text(f"{words}\n{facts}", under, theme.SCRIPT, "centre")
        team = sorted(world.seats_from(world.realist), key=lambda s: -world.believers[s].points)
        order = [*team, world.realist] if kept else [world.realist, *team]
        for seat, row in zip(order, rows(scores, len(order), 14, 190), strict=True):
            self._draw_seat(ui, seat, row, won=kept != (seat == world.realist))
        self.draw_choices(ui, foot)

    def _draw_seat(self, ui: Ui, index: int, row: FRect, won: bool) -> None:
        canvas, show, world = ui.canvas, self.show, self.show.world
        seat, me, stern = show.seats[index], world.believers[index], index == world.realist
        canvas.panel(row, theme.PAPER if won else theme.MIST)
        face, row = cut_left(inset(row, 10, 6), min(130, row.h - 12), 14)
        if stern:
            portrait(canvas, seat.character, around(face.center, face.w), stern=True)
        else:
            canvas.picture(show.piece(index), face, grey=not me.alive)
        role = "Realist" if stern else show.content.mode.characters[me.character].name
        tally, words = cut_right(row, 200, 10)
        quiet = stern or seat.is_person
        said = (
            ""
            if quiet
            else remark(seat.character, "victory" if won else "defeat", show.game.setup.seed)
        )
        canvas.stack(
            [(f"{seat.name}, the {role}", theme.HEADING.sized(30)), (said, theme.BODY)], words
        )
        best = me.points == max(other.points for other in world.believers) > 0 and not self.busy
        canvas.panel(tally, theme.YELLOW if best else theme.CARDBOARD, drop=0, line=2)
        points = round((me.points + me.realist_points) * self.counted)
        label = "Best Make-Believer" if best else "Points"
        parts = [(str(points), theme.HEADING), (label, theme.LABEL.sized(22))]
        canvas.stack(parts, inset(tally, 6, 3), "centre")
