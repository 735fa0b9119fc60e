"""Playing a match on without words: nothing is performed, and each verdict is sampled."""

from collections.abc import Callable
from typing import cast

from ai.imagination import scorers
from ai.imagination.odds import pass_odds
from ai.imagination.sight import Sight
from game.core.contract import Action, Pass
from game.core.dice import Dice
from game.core.improv import Verdict
from game.core.seats import JUDGE
from game.imagination.actions import AnyAction, Assess, Say
from game.imagination.prototype.answer import Explain
from game.imagination.rules import ImagiNation, State, View
from game.imagination.steps.challenge import NameWord
from game.imagination.steps.performance import Speech
from game.imagination.steps.verdict import Assessment
from game.imagination.world import World

Verdicts = Callable[[World], bool]
"""Whether the piece on the stage passes."""

_ANY_WORD, _SILENCE = Say("rhubarb"), Pass()
_VERDICTS = {passed: Assess(Verdict(passed)) for passed in (False, True)}


def sampled(dice: Dice) -> Verdicts:
    return lambda world: dice.chance(pass_odds(world.prompt))


class Playout:
    """`game` must seat no person, since nobody is there to overrule or to vote."""

    def __init__(self, game: ImagiNation, state: State, dice: Dice, verdicts: Verdicts) -> None:
        self.game = game
        self.state = state
        self.play = game.machine(state)
        self.dice = dice
        self.verdicts = verdicts
        self.work = 0
        """Options looked at so far, which is what takes the time."""

    def considered(self, seat: int) -> tuple[Action, ...]:
        options = self.play.stack[-1].options(self.play, seat)
        legal = tuple([action for action, ban in options if not ban])
        self.work += 2 + len(legal)
        return legal

    def choose(self, seat: int) -> Action:
        """As `quick` would. It is shown the true world, of which it reads only its own part."""
        play, legal = self.play, cast("tuple[AnyAction, ...]", self.considered(seat))
        if len(legal) == 1:
            return legal[0]
        view = View(seat, play.world, play.stack[-1], None, legal, ())
        sight = Sight(self.game, view, seat, self.dice)
        return sight.best(scorers.scores(sight)).action

    def take(self, seat: int, action: Action) -> None:
        """One action, and any performance that follows it."""
        play = self.play
        play.take(seat, action)
        while play.stack:
            step = play.stack[-1]
            if isinstance(step, Assessment):
                play.take(JUDGE, _VERDICTS[self.verdicts(play.world)])
            elif isinstance(step, Speech):
                words = _ANY_WORD if isinstance(step, Explain) else _SILENCE
                play.take(step.speaker(play.world), words)
            elif isinstance(step, NameWord):
                play.take(step.seat, _ANY_WORD)
            else:
                return

    def asked(self) -> int:
        seat: int = self.play.stack[-1].window(self.play).seats[0]
        return seat

    def advance(self) -> None:
        seat = self.asked()
        self.take(seat, self.choose(seat))

    def finish(self) -> World:
        while not self.play.over:
            self.advance()
        return self.play.world
