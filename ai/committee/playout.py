"""Plays on from a seat's view with nothing written, each member doing what `quick` would."""

from collections.abc import Sequence

from ai.committee import habits, quick
from ai.committee.sight import Sight
from game.committee.actions import Veto
from game.committee.events import Happening
from game.committee.play import Play
from game.committee.rules import PlayRight, View
from game.committee.steps.conflict import Vetoes
from game.committee.world import Roll, Scene
from game.core.contract import Action, Pass
from game.core.dice import Dice

# Work is counted in options weighed, and every decision costs this many besides.
_OVERHEAD = 4


class _Daydream(Sight):
    wordless = True


class Playout(Play):
    """A view hides nothing but the dice to come, so it and fresh dice make a whole state.

    `cares` is how much each seat is taken to mind the story.
    """

    def __init__(self, game: PlayRight, view: View, dice: Dice, cares: Sequence[float]) -> None:
        super().__init__(game.setup, game.content, view.world.copy(), list(view.stack), dice)
        self.game, self.cares, self.work = game, cares, _OVERHEAD

    def emit(self, event: Happening) -> None:
        event.happen(self.world)

    def with_opening(self, scene: Scene) -> Scene:
        return scene

    def with_outcome(self, roll: Roll) -> Roll:
        return roll

    def _guess(self, seat: int) -> Action:
        step = self.stack[-1]
        if isinstance(step, Vetoes):
            self.work += 1
            return Veto() if self.dice.chance(habits.veto_rate(self.world, seat)) else Pass()
        legal = tuple([action for action, ban in step.options(self, seat) if not ban])
        self.work += _OVERHEAD + len(legal)
        view = View(seat, self.world, step, None, legal, ())
        sight = _Daydream(self.game, view, seat, self.dice, self.cares[seat])
        return sight.best(quick.scores(sight)).action

    def advance(self) -> None:
        seat = self.stack[-1].window(self).seats[0]
        self.take(seat, self._guess(seat))

    def to_the_roll(self) -> Roll:
        """Plays until the dice of this scene, or of the next, have been thrown."""
        while (scene := self.world.scene) is None or scene.roll is None:
            self.advance()
        return scene.roll
