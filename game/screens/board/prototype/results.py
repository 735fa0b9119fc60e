"""How a Prototype match ended: which side won, and who shone."""

from pygame import FRect

from game.content.talk import remark
from game.imagination.world import VICTORIES, Ending
from game.screens.board.prototype.words import ENDINGS
from game.screens.board.results import Results
from game.screens.toys import portrait
from game.ui import theme
from game.ui.geometry import around, cut_left, cut_right, inset, rows
from game.ui.widgets import Ui


class PrototypeResults(Results):
    def outcome(self, ending: Ending) -> tuple[str, str, str]:
        side = "The Make-Believers win" if ending in VICTORIES else "The Realist wins"
        title, words = ENDINGS[ending]
        return f"{side}: {title}", words, f"endings/{'cottage' if ending == 'heart' else ending}"

    def _draw_scores(self, ui: Ui, box: FRect, won: bool) -> None:
        world = self.show.world
        team = sorted(world.seats_from(world.realist), key=lambda s: -world.believers[s].points)
        order = [*team, world.realist] if won else [world.realist, *team]
        for seat, row in zip(order, rows(box, len(order), 14, 190), strict=True):
            self._draw_seat(ui, seat, row, won != (seat == world.realist))

    def _draw_seat(self, ui: Ui, index: int, row: FRect, won: bool) -> None:
        canvas, show, world = ui.canvas, self.show, self.show.world
        seat, me, stern = show.seats[index], world.believers[index], index == world.realist
        canvas.panel(row, theme.PAPER if won else theme.MIST)
        face, row = cut_left(inset(row, 10, 6), min(130, row.h - 12), 14)
        if stern:
            portrait(canvas, seat.character, around(face.center, face.w), stern=True)
        else:
            canvas.picture(show.piece(index), face, grey=not me.alive)
        if won:
            canvas.picture("icons/crown", around(face.topleft, 54).move(4, 8), angle=20)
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
