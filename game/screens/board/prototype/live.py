"""A Prototype match being played."""

from game.imagination.prototype.answer import Explain
from game.imagination.prototype.events import AnswerEnded, Clashed
from game.imagination.rules import View
from game.screens.board.composer import Composer
from game.screens.board.live import LiveMatch
from game.screens.board.prototype.answer import AnswerComposer, answering, draw_answer
from game.screens.board.prototype.menu import PrototypeMenuMaker
from game.screens.board.prototype.prompts import REASONABLE
from game.screens.board.prototype.watching import PrototypeWatching
from game.screens.board.scene import Scene
from game.screens.couch.ballot import Ballot, yes_or_no


class PrototypeLive(LiveMatch, PrototypeWatching):
    no_undo = "Undo stops at a draw, a reveal, a verdict or another's move."
    menu_maker = PrototypeMenuMaker

    def composer_for(self, view: View, card: str) -> Composer | None:
        if not isinstance(view.step, Explain):
            return super().composer_for(view, card)
        task = answering(view.world.staged.space)
        return AnswerComposer(task, view, self.client.minds, self._ways, self.act)

    def draw_answer(self, scene: Scene) -> None:
        draw_answer(scene, self.stage.scroller, self.composer)

    def ballot(self, view: View) -> Ballot:
        if view.world.staged.kind == "answer":
            return yes_or_no(
                f"{REASONABLE} If so, the Land Falls.", view.actions, self.written(view)
            )
        return super().ballot(view)

    def stops_a_skip(self) -> bool:
        """Nor should anybody miss how their own Combat or their own answer went."""
        seats, realist = self.show.seats, self.show.world.realist
        match self.show.event:
            case Clashed(seat):
                return seats[seat].is_person or seats[realist].is_person
            case AnswerEnded():
                return seats[realist].is_person
        return super().stops_a_skip()
